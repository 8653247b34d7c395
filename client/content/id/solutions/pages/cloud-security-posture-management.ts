import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudSecurityPostureManagement: SolutionPage = {
  url: 'cloud-security-posture-management',
  title: 'Cloud Security Posture Management',
  desc: 'Periksa setiap akun cloud dengan 1.300+ kontrol, ketahui kesalahan konfigurasi yang benar-benar menimbulkan eksposur, dan temukan yang muncul kembali.',
  heroAlt: 'Indikator postur di samping tiga pemeriksaan: enkripsi dan log audit lolos, sedangkan bucket publik gagal.',
  highlights: ['1.300+ kontrol konfigurasi', 'Prioritas menurut eksposur nyata', 'Penyimpangan segera terdeteksi'],
  challenge: 'Satu pengaturan keliru dapat membuka database ke publik',
  challenge_desc:
    'Penyedia Anda mengamankan pusat data, tetapi pengaturannya menjadi tanggung jawab Anda. Pengaturan itu tersebar di banyak layanan, diubah setiap hari oleh banyak orang, dan berbeda nama di setiap cloud. Tinjauan triwulanan menggambarkan cloud yang sudah tidak ada lagi.',
  partner_info: [
    {
      title: 'Pengaturan praktis yang tertinggal',
      description:
        'Port yang dibuka untuk debug rilis pada hari Jumat masih terbuka lama setelah semua orang lupa alasannya.',
    },
    {
      title: 'Akun terus bertambah',
      description:
        'Setiap proyek membawa akun atau langganannya sendiri, dan sebagian tidak pernah mengikuti baseline Anda.',
    },
    {
      title: 'Semua kegagalan tampak mendesak',
      description:
        'Alat yang hanya membaca pengaturan tidak dapat membedakan bucket publik yang kosong dari yang penuh berisi kartu identitas.',
    },
  ],
  features: [
    {
      image: 'controls',
      alt: 'Matriks pemeriksaan penyimpanan, jaringan, identitas, database, dan log, dengan beberapa sel yang gagal.',
      title: 'Uji setiap pengaturan di setiap akun',
      description: `
        <p>Platform membaca konfigurasi Anda melalui API setiap penyedia dan mengujinya dengan 1.300+ kontrol, dari akses penyimpanan dan enkripsi hingga pencatatan log dan aturan jaringan.</p>
        <ul>
          <li>Akun baru di organisasi Anda tercakup secara otomatis</li>
          <li>Setiap kegagalan disertai langkah di konsol dan baris perintah</li>
          <li>Aturan Anda sendiri berjalan bersama aturan bawaan</li>
        </ul>`,
    },
    {
      image: 'context',
      alt: 'Port terbuka yang sama berprioritas rendah di server uji terisolasi, tetapi kritis di server publik yang menjangkau data pelanggan.',
      title: 'Ukur kesalahan dari apa yang terekspos',
      description: `
        <p>Karena juga melihat isi workload dan penyimpanan data, platform mengetahui apakah aset yang salah konfigurasi dapat dijangkau dan apa yang akan ditemukan penyusup di sana.</p>
        <ul>
          <li>Eksposur internet ditentukan dari rute, gateway, dan firewall</li>
          <li>Prioritas naik jika ada data sensitif atau role berwenang luas di baliknya</li>
          <li>Risiko yang diterima dicatat beserta alasannya</li>
        </ul>`,
    },
    {
      image: 'drift',
      alt: 'Grafik postur turun saat sebuah bucket dijadikan publik, lalu pulih setelah perubahan dibatalkan.',
      title: 'Temukan penyimpangan sebelum berlarut',
      description: `
        <p>Saat perubahan membuat aset menyimpang dari baseline Anda, pemiliknya diberi tahu apa yang berubah. Tren setiap akun menunjukkan apakah postur membaik atau sekadar bertahan.</p>
        <ul>
          <li>Peringatan untuk sumber daya yang baru menjadi publik atau tak terenkripsi</li>
          <li>Perbaikan otomatis untuk aturan yang Anda pilih</li>
          <li>Riwayat postur untuk laporan manajemen</li>
        </ul>`,
    },
  ],
  invitation: 'Ketahui apa yang terekspos oleh pengaturan Anda hari ini',
  faqs: [
    {
      question: 'Penyedia kami sudah memiliki alat postur. Mengapa perlu yang lain?',
      answer:
        '<p>Alat bawaan adalah awal yang baik, dan paling mendalam untuk cloud penyedia itu sendiri. Solusi ini menerapkan satu kebijakan pada semua penyedia Anda, dan mengurutkan setiap kegagalan menurut apa yang terpasang dan tersimpan pada aset.</p>',
    },
    {
      question: 'Apakah konfigurasi kami akan diubah?',
      answer:
        '<p>Tidak, kecuali jika Anda memintanya. Asesmen hanya membaca pengaturan. Perbaikan otomatis memerlukan izin terpisah, dan Anda mengaktifkannya per aturan.</p>',
    },
    {
      question: 'Apa perbedaan manajemen postur dan kepatuhan?',
      answer:
        '<p>Manajemen postur menilai apakah suatu pengaturan aman. <a href="/id/solutions/multi-cloud-compliance">Kepatuhan</a> memetakan hasil yang sama ke klausul suatu standar dan menyimpan buktinya untuk auditor.</p>',
    },
  ],
  related: ['multi-cloud-compliance', 'cloud-infrastructure-entitlement-management', 'shift-left-security'],
};
