import {
  ChartNoAxesCombined,
  Crosshair,
  FileCheck,
  Fish,
  GraduationCap,
  Landmark,
  Megaphone,
  Route,
  Scale,
  Terminal,
  Users,
} from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Konsultasi dan Advisory',
  description:
    'Uji penetrasi, asesmen risiko dan maturitas, konsultasi ISO 27001, SWIFT, dan RMiT, serta pelatihan untuk menutup kesenjangan yang ditemukan.',
};

const opening: Opening = {
  eyebrow: 'Ketahui posisi Anda',
  title: 'Konsultasi dan Advisory',
  text: 'Kami menguji pertahanan Anda layaknya penyerang, mengukurnya layaknya auditor, lalu menyerahkan rencana dengan urutan yang paling cepat menurunkan risiko.',
  picture:
    'Grafik maturitas keamanan saat ini dibandingkan dengan target di enam bidang, dengan kesenjangan terbesar pada respons.',
};

const prepare: Block<IconPoint & { services: Point[] }> = {
  eyebrow: 'Sebelum insiden',
  title: 'Siapkan & Lindungi',
  text: 'Pilih satu layanan untuk menjawab satu pertanyaan, atau gabungkan menjadi sebuah program.',
  items: [
    {
      icon: Crosshair,
      title: 'Uji pertahanan Anda',
      text: 'Bukti tentang apa yang dapat ditembus, dan caranya.',
      services: [
        {
          title: 'Asesmen Kerentanan dan Uji Penetrasi',
          text: 'Kami memindai jaringan, aplikasi, dan API Anda, lalu mencoba mengeksploitasi temuannya. Setiap temuan disertai bukti dan cara perbaikan.',
        },
        {
          title: 'Uji Penetrasi Teknologi Operasional',
          text: 'Pengujian jaringan dan pengendali industri, direncanakan bersama engineer pabrik Anda agar keselamatan dan kelangsungan operasi tetap diutamakan.',
        },
        {
          title: 'Layanan Keamanan Cloud',
          text: 'Tinjauan atas struktur akun, identitas, jaringan, dan pencatatan log Anda, disertai langkah penguatan untuk setiap penyedia.',
        },
        {
          title: 'Siklus Pengembangan yang Aman',
          text: 'Pemodelan ancaman, tinjauan kode, dan pemeriksaan otomatis, dipadukan ke dalam pipeline yang sudah dipakai pengembang Anda.',
        },
        {
          title: 'ScopeX',
          text: 'Penentuan ruang lingkup untuk memastikan sistem, data, dan pemasok mana yang harus dicakup asesmen, sebelum Anda menetapkan anggaran.',
        },
      ],
    },
    {
      icon: Route,
      title: 'Rencanakan penanganan risiko',
      text: 'Keputusan yang dapat didanai dan dipantau pimpinan.',
      services: [
        {
          title: 'Asesmen Postur dan Maturitas',
          text: 'SDM, proses, dan teknologi Anda dinilai berdasarkan framework yang diakui, sebagai titik awal untuk mengukur kemajuan.',
        },
        {
          title: 'Analisis Kesenjangan dan Peta Jalan',
          text: 'Jarak antara kondisi saat ini dan target Anda, dijabarkan menjadi proyek dengan urutan, penanggung jawab, dan perkiraan beban kerja.',
        },
        {
          title: 'Konsultasi Manajemen Risiko',
          text: 'Register risiko dalam bahasa bisnis: apa yang dapat terjadi, berapa kerugiannya, dan siapa yang menerima atau menanganinya.',
        },
        {
          title: 'Kelangsungan Bisnis dan Pemulihan Bencana',
          text: 'Target pemulihan berdasarkan dampak bisnis, rencana untuk mencapainya, dan simulasi untuk membuktikannya.',
        },
      ],
    },
    {
      icon: Landmark,
      title: 'Penuhi ketentuan regulator',
      text: 'Kontrol dan dokumentasi yang teruji saat diaudit.',
      services: [
        {
          title: 'Konsultasi ISO 27001',
          text: 'Dari ruang lingkup dan asesmen risiko hingga Statement of Applicability dan audit internal, siap diajukan kepada lembaga sertifikasi Anda.',
        },
        {
          title: 'Asesmen SWIFT dan RENTAS',
          text: 'Tinjauan independen atas sistem pembayaran Anda berdasarkan SWIFT Customer Security Controls Framework dan persyaratan RENTAS.',
        },
        {
          title: 'Konsultasi Kepatuhan RMiT',
          text: 'Kontrol Anda dipetakan terhadap kebijakan Risk Management in Technology dari Bank Negara Malaysia, disertai rencana untuk setiap kekurangan.',
        },
        {
          title: 'Tata Kelola Data',
          text: 'Inventaris data yang Anda simpan, beserta pemilik, klasifikasi, dan aturan retensi yang mendukung kepatuhan pada Undang-Undang Pelindungan Data Pribadi.',
        },
      ],
    },
  ],
};

const remediate: Block<IconPoint> = {
  eyebrow: 'Setelah ada temuan',
  title: 'Perbaiki & Benahi',
  text: 'Patch menutup satu celah. Perubahan cara kerja mencegah celah yang sama terbuka kembali.',
  items: [
    {
      icon: GraduationCap,
      title: 'Sertifikasi dan Pelatihan',
      text: 'Kursus terstruktur dan persiapan ujian bagi para penanggung jawab kontrol Anda.',
    },
    {
      icon: Megaphone,
      title: 'Pelatihan Kesadaran Keamanan',
      text: 'Sesi singkat bagi seluruh karyawan tentang penipuan yang benar-benar mereka temui di email, chat, dan telepon.',
    },
    {
      icon: Terminal,
      title: 'Pelatihan Keterampilan',
      text: 'Lab praktik bagi engineer, disusun berdasarkan kelemahan yang terungkap dalam asesmen Anda.',
    },
    {
      icon: Fish,
      title: 'Simulasi Phishing',
      text: 'Kampanye realistis yang tidak berbahaya, untuk melihat siapa yang mengeklik, siapa yang melapor, dan perubahannya dari waktu ke waktu.',
    },
  ],
};

const reasonsTitle = 'Mengapa Memilih {brand}';
const reasons: IconPoint[] = [
  {
    icon: FileCheck,
    title: 'Temuan yang dapat diuji ulang',
    text: 'Setiap masalah disertai bukti dan langkahnya, sehingga engineer Anda dapat memastikan temuan maupun perbaikannya.',
  },
  {
    icon: ChartNoAxesCombined,
    title: 'Diurutkan menurut dampak bisnis',
    text: 'Anda menerima daftar singkat tentang apa yang perlu didahulukan, beserta alasan untuk mempertahankannya dalam rapat anggaran.',
  },
  {
    icon: Scale,
    title: 'Memahami kawasan ini',
    text: 'Kami berbasis di Jakarta dan terbiasa dengan peraturan yang berlaku bagi organisasi di Indonesia dan Malaysia.',
  },
  {
    icon: Users,
    title: 'Tidak berhenti pada laporan',
    text: 'Kami juga dapat melatih tim Anda, menjalankan pemantauan, dan merespons saat terjadi masalah.',
  },
];

const invitation: Invitation = {
  title: 'Belum yakin asesmen mana yang Anda perlukan?',
  text: 'Sampaikan latar belakangnya: audit, peluncuran, atau insiden yang nyaris terjadi. Kami akan menyarankan layanan paling ringkas yang dapat menjawabnya.',
  action: 'Hubungi konsultan',
};

export const advisory = { meta, opening, prepare, remediate, reasonsTitle, reasons, invitation };
