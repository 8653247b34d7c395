import type { Point } from '../shapes.ts';

export const eventsTeaser = {
  eyebrow: 'Acara',
  title: 'Belajar bersama kami, di Jakarta atau online',
  lead: 'Workshop, sesi paparan, dan webinar. Semuanya gratis dan tanpa perlu akun.',
};

export const eventsPage = {
  title: 'Acara',
  description:
    'Workshop, sesi paparan, dan webinar keamanan cloud gratis di Jakarta dan online. Lihat jadwal mendatang dan pesan kursi Anda.',
  heading: 'Pelajari keamanan cloud lewat praktik langsung',
  lead: 'Workshop, sesi paparan, dan webinar bagi Anda yang mengelola dan melindungi lingkungan cloud. Semua acara gratis.',
  activeTitle: 'Acara Mendatang',
  closedTitle: 'Segera berlangsung, pendaftaran sudah ditutup',
  pastTitle: 'Acara sebelumnya',
  steps: [
    { title: 'Pesan kursi', text: 'Formulir singkat, tanpa perlu membuat akun.' },
    { title: 'Konfirmasi lewat email', text: 'Buka tautan dari kami agar kursi tetap milik Anda.' },
    { title: 'Terima detailnya', text: 'Waktu dan lokasi acara kami kirim melalui email.' },
  ] satisfies Point[],
  contact: {
    title: 'Ingin melihatnya langsung di cloud Anda?',
    text: 'Jadwalkan demo dan bawa pertanyaan Anda, atau diskusikan dengan kami cara menawarkan solusi ini kepada pelanggan Anda.',
    demo: 'Jadwalkan Demo',
    partner: 'Jadi Mitra',
  },
  why: {
    title: 'Mengapa Perlu Hadir',
    lead: 'Tinggalkan antrean peringatan beberapa jam untuk mempelajari cara memangkasnya.',
    knowledge: {
      title: 'Wawasan Pakar',
      text: 'Lihat bagaimana serangan cloud berlangsung, dari kunci yang bocor hingga data yang dijangkaunya, serta perbaikan mana yang paling cepat memutus rantainya. Anda pulang dengan daftar pemeriksaan untuk akun Anda sendiri.',
    } satisfies Point,
    networking: {
      title: 'Jejaring',
      text: 'Temui pimpinan keamanan, engineer platform, dan auditor yang diawasi regulator yang sama dengan Anda, lalu bandingkan apa yang berhasil dan apa yang tidak.',
    } satisfies Point,
  },
};
