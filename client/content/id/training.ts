import { BriefcaseBusiness, MapPinned, UsersRound } from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Pelatihan dan Sertifikasi',
  description:
    'Program keamanan siber untuk profesional non-TI dan umum, lab praktik keamanan cloud, serta tiga jalur sertifikasi dari tingkat dasar hingga manajemen.',
};

const opening: Opening = {
  eyebrow: 'Keahlian yang melekat pada tim Anda',
  title: 'Pelatihan dan Sertifikasi',
  text: 'Pelajari keamanan dengan mempraktikkannya. Program kami membimbing peserta dari mengenali pesan phishing pertama hingga memimpin pengujian, investigasi, atau seluruh fungsi keamanan.',
  picture: 'Tiga anak tangga, yaitu dasar, profesional, dan manajemen, menuju sebuah sertifikat.',
};

const programs: Block<IconPoint & { audience: string; includes: string[] }> = {
  eyebrow: 'Program',
  title: 'Tiga cara untuk memulai',
  items: [
    {
      icon: BriefcaseBusiness,
      audience: 'Untuk tim non-TI',
      title: 'Keamanan Siber untuk Profesional',
      text: 'Bagi staf keuangan, SDM, hukum, dan operasional, yang mengelola uang dan data incaran penyerang. Tidak perlu latar belakang teknis.',
      includes: [
        'Mengenali phishing dan penipuan pembayaran',
        'Menangani data pribadi dengan aman',
        'Melaporkan insiden sejak dini',
      ],
    },
    {
      icon: UsersRound,
      audience: 'Terbuka untuk semua',
      title: 'Keamanan Siber untuk Umum',
      text: 'Bagi pelajar, mereka yang beralih karier, dan siapa pun yang ingin melindungi akun dan perangkatnya, sekaligus bertemu para profesional di bidang ini.',
      includes: [
        'Perlindungan sehari-hari, dipraktikkan di kelas',
        'Akses komunitas seumur hidup',
        'Malam temu jejaring',
      ],
    },
    {
      icon: MapPinned,
      audience: 'Untuk kelompok',
      title: 'Pelatihan + Kunjungan Lapangan',
      text: 'Pelatihan di kelas yang dilanjutkan dengan kunjungan terpandu, untuk melihat penerapan kontrol yang baru Anda pelajari di fasilitas yang beroperasi.',
      includes: ['Sesi bersama instruktur', 'Kunjungan lapangan terpandu', 'Tanya jawab dengan praktisi'],
    },
  ],
};

const tools: Block<Point & { href: string }> & { picture: string } = {
  eyebrow: 'Alat keamanan cloud',
  picture:
    'Latihan lab dalam empat langkah, yang mempersempit akses baca sebuah bucket penyimpanan dari semua orang menjadi satu aplikasi.',
  title: 'Coba langsung alat yang dipakai para praktisi',
  text: 'Pelajari apa yang terlihat dan terlewat oleh setiap jenis alat, serta cara menindaklanjuti temuannya.',
  items: [
    {
      title: 'CSPM',
      text: 'Temukan dan perbaiki kesalahan konfigurasi layanan cloud.',
      href: '/solutions/cloud-security-posture-management',
    },
    {
      title: 'CIEM',
      text: 'Pangkas izin hingga sebatas yang benar-benar dipakai.',
      href: '/solutions/cloud-infrastructure-entitlement-management',
    },
    {
      title: 'CWPP',
      text: 'Periksa celah dan malware pada mesin, container, dan fungsi.',
      href: '/solutions/cloud-workload-protection-platform',
    },
    {
      title: 'KSPM',
      text: 'Perkuat cluster, role, dan pod Kubernetes.',
      href: '/solutions/container-and-kubernetes-security',
    },
    {
      title: 'Keamanan Data Cloud',
      text: 'Temukan data sensitif dan batasi siapa yang dapat membacanya.',
      href: '/solutions/data-security-posture-management',
    },
    {
      title: 'CDR',
      text: 'Deteksi serangan dari log cloud, lalu bendung.',
      href: '/solutions/cloud-detection-and-response',
    },
    {
      title: 'Keamanan Jaringan dan API',
      text: 'Petakan apa yang terekspos dan tutup yang tidak semestinya terbuka.',
      href: '/solutions/api-security',
    },
  ],
};

const tracks: Block<Point> = {
  eyebrow: 'Jalur sertifikasi',
  title: 'Satu jalur untuk setiap jenjang karier',
  items: [
    {
      title: 'Dasar-Dasar Keamanan',
      text: 'Istilah dan kebiasaan di bidang ini: jaringan, serangan yang umum, serta dasar pertahanan dan pembuktian.',
    },
    {
      title: 'Peretasan atau Forensik Profesional',
      text: 'Pilih peran Anda dalam sebuah insiden. Tembus sistem dengan izin, atau rekonstruksi cara pihak lain menembusnya.',
    },
    {
      title: 'Manajemen Keamanan Siber',
      text: 'Tetapkan strategi, kelola risiko, atur anggaran, dan jelaskan ketiganya kepada direksi.',
    },
  ],
};

const subjects: Block<Point & { topics: string[] }> = {
  eyebrow: 'Kelompok kursus',
  title: 'Temukan kursus yang sesuai dengan peran Anda',
  text: 'Tujuh kelompok materi. Hubungi kami untuk mengetahui jadwal terbaru dan ujian yang menjadi sasaran setiap kursus.',
  items: [
    {
      title: 'Dasar/Esensial',
      text: 'Kursus pertama bagi pemula dan staf TI yang mulai mengemban tugas keamanan.',
      topics: [
        'Penggunaan komputer yang aman',
        'Dasar pertahanan jaringan',
        'Dasar ethical hacking',
        'Dasar forensik digital',
      ],
    },
    {
      title: 'VAPT',
      text: 'Asesmen kerentanan dan uji penetrasi, dari menyepakati ruang lingkup hingga menulis laporan yang ditindaklanjuti.',
      topics: ['Pengintaian', 'Eksploitasi jaringan dan web', 'Eskalasi hak akses', 'Pelaporan'],
    },
    {
      title: 'Forensik dan Respons Insiden',
      text: 'Bagi mereka yang pertama kali dihubungi, dan yang kemudian harus membuktikan apa yang terjadi.',
      topics: ['Penanganan insiden', 'Forensik disk dan memori', 'Triase malware', 'Chain of custody'],
    },
    {
      title: 'Pertahanan dan Operasi Jaringan',
      text: 'Bagi administrator dan analis SOC yang mengawasi sistem yang sedang beroperasi.',
      topics: ['Segmentasi dan firewall', 'Analisis log', 'Triase peringatan', 'Threat intelligence'],
    },
    {
      title: 'Keamanan Perangkat Lunak dan Aplikasi',
      text: 'Bagi pengembang dan penguji yang memilih mencegah celah daripada menambalnya.',
      topics: ['Secure coding', 'Pemodelan ancaman', 'Pengujian API', 'DevSecOps'],
    },
    {
      title: 'GRC',
      text: 'Tata kelola, risiko, dan kepatuhan bagi manajer, auditor, dan pejabat pelindungan data.',
      topics: ['ISO 27001', 'Asesmen risiko', 'Pelindungan data', 'Kelangsungan bisnis'],
    },
    {
      title: 'Spesialis dan Teknis',
      text: 'Pendalaman bagi praktisi berpengalaman yang menekuni satu bidang yang menantang.',
      topics: ['Keamanan cloud', 'Sistem kontrol industri', 'Kriptografi terapan', 'Keamanan seluler dan IoT'],
    },
  ],
};

const invitation: Invitation = {
  title: 'Melatih satu orang atau seluruh tim?',
  text: 'Sampaikan peran mereka dan kemampuan yang Anda harapkan setelah pelatihan. Kami akan merekomendasikan program dan mengirimkan jadwalnya.',
  action: 'Rencanakan pelatihan',
};

export const training = { meta, opening, programs, tools, tracks, subjects, invitation };
