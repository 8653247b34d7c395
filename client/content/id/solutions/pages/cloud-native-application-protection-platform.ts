import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudNativeApplicationProtectionPlatform: SolutionPage = {
  url: 'cloud-native-application-protection-platform',
  title: 'Cloud-Native Application Protection Platform',
  desc: 'Satu platform membaca konfigurasi, workload, identitas, dan data Anda sekaligus, lalu menunjukkan gabungan risiko yang membuka jalan ke aset penting.',
  heroAlt:
    'Empat lapisan bertumpuk berlabel konfigurasi, workload, identitas, dan data, dengan satu jalur serangan yang menembus semuanya dari atas ke bawah.',
  highlights: ['Satu model untuk semua cloud', 'Prioritas menurut jalur serangan', '50+ integrasi'],
  challenge: 'Penyerang melintasi batas di antara alat-alat Anda',
  challenge_desc:
    'Pembobolan jarang disebabkan oleh satu kesalahan. Awalnya port terbuka, lalu paket tanpa patch, lalu role dengan akses berlebih. Jika masing-masing dipantau oleh produk yang berbeda, semuanya melaporkan temuan tingkat sedang dan tidak ada yang melihat rantainya.',
  partner_info: [
    {
      title: 'Lain lapisan, lain konsol',
      description:
        'Alat postur, workload, identitas, dan data memiliki inventaris masing-masing, dan isinya tidak saling cocok.',
    },
    {
      title: 'Tingkat keparahan tanpa konteks',
      description:
        'Celah pada mesin uji yang terisolasi mendapat skor yang sama dengan celah itu pada payment gateway Anda.',
    },
    {
      title: 'Korelasi lewat spreadsheet',
      description:
        'Waktu analis habis untuk menggabungkan hasil ekspor secara manual demi mengetahui apakah dua peringatan menyangkut aset yang sama.',
    },
    {
      title: 'Temuan tanpa penanggung jawab',
      description:
        'Peringatan yang tidak menyebutkan tim dan cara perbaikannya tertahan di antrean sampai ada yang mengeksploitasinya.',
    },
  ],
  features: [
    {
      image: 'one-model',
      alt: 'Tiga cloud mengisi satu inventaris yang memuat workload, identitas, penyimpanan data, dan jaringan.',
      title: 'Satukan semua cloud dalam satu model',
      description: `
        <p>Hubungkan AWS, Azure, dan Google Cloud, lalu platform menyusun satu graf tentang apa yang Anda jalankan dan keterkaitannya. Aset baru masuk ke dalamnya begitu dibuat.</p>
        <ul>
          <li>Workload, identitas, penyimpanan data, dan jaringan dalam satu inventaris</li>
          <li>Satu bahasa kueri dan satu set kebijakan untuk semua penyedia</li>
          <li>Tampilan per unit bisnis, agar setiap tim melihat asetnya sendiri</li>
        </ul>`,
    },
    {
      image: 'attack-path',
      alt: 'Jalur serangan dari internet melalui server web dan role admin menuju data pelanggan. Sebuah penanda menunjukkan bahwa patch pada server memutus jalur itu.',
      title: 'Lihat jalurnya, lalu putuskan rantainya',
      description: `
        <p>Temuan dirangkai menjadi jalur yang dapat ditempuh penyusup dari internet ke aset Anda yang paling berharga. Setiap jalur diurutkan menurut kemudahannya dan apa yang ada di ujungnya.</p>
        <ul>
          <li>Setiap langkah ditampilkan beserta buktinya</li>
          <li>Perbaikan yang menutup jalur terbanyak didahulukan</li>
          <li>Aset kritis pilihan Anda ditandai sebagai sasaran</li>
        </ul>`,
    },
    {
      image: 'integrations',
      alt: 'Satu peringatan diteruskan ke tiket, kanal chat, SIEM, dan pager petugas on-call.',
      title: 'Kirim setiap perbaikan kepada tim pemiliknya',
      description: `
        <p>Dengan 50+ integrasi, temuan tiba di alat kerja penanggung jawabnya, lengkap dengan aset yang terdampak, alasan pentingnya, dan langkah perbaikannya.</p>
        <ul>
          <li>Penerusan menurut akun, tag, atau jenis risiko</li>
          <li>Tiket ditutup saat pemindaian ulang memastikan perbaikan</li>
          <li>API untuk alur kerja khusus Anda</li>
        </ul>`,
    },
  ],
  invitation: 'Lihat jalur serangan di cloud Anda sendiri',
  faqs: [
    {
      question: 'Apa itu CNAPP?',
      answer:
        '<p>Cloud-native application protection platform menggabungkan <a href="/id/solutions/cloud-security-posture-management">manajemen postur</a>, <a href="/id/solutions/cloud-workload-protection-platform">perlindungan workload</a>, <a href="/id/solutions/cloud-infrastructure-entitlement-management">pengelolaan hak akses</a>, dan keamanan data dalam satu produk. Karena semuanya memakai satu model data, temuan di satu lapisan dapat dinilai berdasarkan kondisi lapisan lainnya.</p>',
    },
    {
      question: 'Haruskah kami langsung mengganti alat yang sudah ada?',
      answer:
        '<p>Tidak. Platform tidak memasang apa pun di workload Anda, sehingga dapat berjalan berdampingan dengan alat yang ada. Bandingkan temuannya, lalu hentikan alat yang tumpang-tindih saat kontraknya berakhir.</p>',
    },
    {
      question: 'Siapa pembuat platform ini?',
      answer:
        '<p>Platform ini dibuat oleh Orca Security. Kami menjadi reseller di Indonesia, membantu penyiapannya, dan dapat mengoperasikannya untuk Anda sebagai <a href="/id/managed-security-service-provider">layanan terkelola</a>.</p>',
    },
  ],
  related: ['agentless-sidescanning', 'cloud-security-posture-management', 'cloud-workload-protection-platform'],
};
