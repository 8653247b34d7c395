import { Gift, Repeat, ShieldCheck, TrendingUp, Wrench } from 'lucide';
import type { Block, IconPoint, Intro, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Menjadi Mitra',
  description:
    'Jadilah reseller keamanan cloud agentless di Indonesia, dengan pendapatan berulang, sarana penjualan, program bonus, dan dukungan engineer di Jakarta.',
};

const opening: Opening = {
  eyebrow: 'Program reseller',
  title: 'Menjadi Mitra',
  text: 'Pelanggan Anda sedang beralih ke cloud dan bertanya siapa yang akan mengamankannya. Anda membawa relasinya. Kami menyediakan produk, engineer, dan dukungannya.',
  picture:
    'Peta Indonesia dengan garis dari Jakarta ke kota-kota di berbagai pulau, di samping grafik pendapatan berulang.',
};

const apply = 'Ajukan sekarang';

const benefits: Block<IconPoint> = {
  eyebrow: 'Manfaat bagi mitra',
  title: 'Bangun bisnis keamanan cloud tanpa memulai dari nol',
  items: [
    {
      icon: TrendingUp,
      title: 'Pasar Indonesia yang Tumbuh Pesat',
      text: 'Penyedia cloud besar kini mengoperasikan region di dalam negeri, dan Undang-Undang Pelindungan Data Pribadi menjadikan keamanan urusan direksi. Organisasi dari segala skala membutuhkan pemasok yang sudah mereka percayai.',
    },
    {
      icon: ShieldCheck,
      title: 'Solusi Kelas Atas',
      text: 'Tawarkan Orca Security dan WithSecure Elements Cloud, didukung konsultasi, layanan terkelola, dan pelatihan dari kami.',
    },
    {
      icon: Repeat,
      title: 'Pendapatan Berulang',
      text: 'Langganan diperpanjang, dan nilainya tumbuh seiring cloud pelanggan Anda.',
    },
    {
      icon: Wrench,
      title: 'Sarana Mitra',
      text: 'Dukungan demo, materi penjualan, dan pelatihan teknis untuk tim Anda.',
    },
    {
      icon: Gift,
      title: 'Program Bonus',
      text: 'Raih imbalan di luar margin Anda saat mencapai target yang kita sepakati.',
    },
  ],
};

const differences: Block<Point> & { picture: string } = {
  eyebrow: 'Lebih mudah dijual',
  title: 'Yang Membedakan Kami',
  picture:
    'Uji coba tujuh hari: hubungkan akun, temukan risikonya, tinjau bersama engineer kami, lalu ajukan penawaran.',
  text: 'Penjualan solusi keamanan tersendat oleh uji coba yang panjang dan penerapan yang rumit. Produk agentless bebas dari keduanya.',
  items: [
    {
      title: 'Uji coba menjadi buktinya',
      text: 'Calon pelanggan menghubungkan akun cloud dan melihat risikonya sendiri selama uji coba gratis 7 hari. Yang Anda bahas adalah temuan mereka, bukan slide Anda.',
    },
    {
      title: 'Tanpa tim khusus penerapan',
      text: 'Tanpa agent yang perlu dipasang atau diperbarui, tim kecil dapat melayani banyak pelanggan dan mencurahkan waktunya untuk konsultasi.',
    },
    {
      title: 'Engineer di zona waktu Anda',
      text: 'Tim kami di Jakarta mendampingi demo Anda, membantu penyiapan, dan menjawab pertanyaan yang sulit.',
    },
  ],
};

const risksCovered: Intro = {
  eyebrow: 'Yang dapat Anda janjikan',
  title: 'Risiko yang Dicakup',
  text: 'Satu langganan mencakup enam jenis risiko, sehingga pelanggan Anda cukup membeli satu produk dan menuntaskan satu daftar.',
};

const application: Block<Point> = {
  eyebrow: 'Pengajuan',
  title: 'Ceritakan bisnis Anda',
  items: [
    { title: 'Kirim pengajuan', text: 'Sampaikan siapa pelanggan Anda dan apa yang Anda jual kepada mereka saat ini.' },
    { title: 'Temui tim kami', text: 'Kita membahas produk, ketentuan, dan peluang kerja sama.' },
    {
      title: 'Raih penjualan pertama bersama kami',
      text: 'Kami melatih tim Anda dan mendampingi pertemuan awal dengan pelanggan.',
    },
  ],
};

export const partner = { meta, opening, apply, benefits, differences, risksCovered, application };
