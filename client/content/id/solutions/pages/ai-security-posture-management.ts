import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const aiSecurityPostureManagement: SolutionPage = {
  url: 'ai-security-posture-management',
  title: 'AI Security Posture Management',
  desc: 'Temukan 50+ alat dan layanan AI di seluruh cloud Anda, serta lindungi model, kunci akses, dan data latih yang digunakan tim Anda.',
  heroAlt:
    'Jaringan saraf tiruan di dalam batas pelindung, terhubung ke data latih, sebuah kunci API, dan sebuah endpoint.',
  highlights: ['50+ alat AI dikenali', 'Model, kunci, dan data tercakup', 'Shadow AI terungkap'],
  challenge: 'Proyek AI masuk produksi sebelum diketahui tim keamanan',
  challenge_desc:
    'Notebook, endpoint model, dan salinan data pelanggan dapat disiapkan dalam setengah hari. Eksperimen itu lalu menjadi produk, dengan tetap membawa jaringan terbuka, role yang luas, dan kunci yang ditempelkan sejak awal.',
  partner_info: [
    {
      title: 'Shadow AI',
      description: 'Tidak ada yang memiliki daftar model yang dipakai, atau data yang diberikan kepadanya.',
    },
    {
      title: 'Pengaturan bawaan untuk eksperimen',
      description: 'Notebook sering kali langsung memiliki akses internet dan hak akses yang jauh melebihi kebutuhan.',
    },
    {
      title: 'Kunci yang menguras anggaran',
      description:
        'Kunci API model yang bocor memungkinkan pihak luar membengkakkan tagihan dan membaca berkas yang Anda simpan.',
    },
    {
      title: 'Data yang diingat model',
      description: 'Data pribadi yang dipakai dalam pelatihan dapat muncul kemudian dalam jawabannya.',
    },
  ],
  features: [
    {
      image: 'inventory',
      alt: 'Inventaris AI berisi model, notebook, vector store, library, dataset, dan endpoint, dua di antaranya belum disetujui.',
      title: 'Ketahui AI apa yang Anda jalankan',
      description: `
        <p>Platform mengenali 50+ alat AI, dari layanan terkelola hingga library yang terpasang di satu mesin, dan mencatatnya dalam AI bill of materials.</p>
        <ul>
          <li>Amazon Bedrock dan SageMaker, Azure OpenAI, serta Vertex AI</li>
          <li>Framework seperti PyTorch dan TensorFlow</li>
          <li>Akun dan pemilik setiap proyek</li>
        </ul>`,
    },
    {
      image: 'settings',
      alt: 'Pengaturan endpoint model: enkripsi dan pencatatan log aktif, tetapi akses publik juga aktif, dan kunci API ditemukan di sebuah notebook.',
      title: 'Amankan model dan kuncinya',
      description: `
        <p>Layanan AI diperiksa dari sisi eksposur jaringan, enkripsi, pencatatan log, dan akses. Disk dan repositori ditelusuri untuk mencari kunci yang dapat membukanya.</p>
        <ul>
          <li>Endpoint dan notebook publik</li>
          <li>Role eksekusi dengan hak akses berlebih</li>
          <li>Celah yang sudah dikenal pada paket machine learning</li>
        </ul>`,
    },
    {
      image: 'training-data',
      alt: 'Data latih mengalir ke sebuah model. Data pribadi ditandai di dalamnya, dan pihak luar memiliki akses tulis ke data itu.',
      title: 'Lindungi sumber belajar model Anda',
      description: `
        <p>Data latih dan sumber retrieval diklasifikasikan seperti data lainnya. Anda diberi tahu jika isinya memuat data sensitif, atau jika pihak luar dapat mengubahnya.</p>
        <ul>
          <li>Data pribadi ditemukan sebelum pelatihan dimulai</li>
          <li>Bucket yang dapat ditulisi dan rawan data poisoning</li>
          <li>Berkas model yang rawan dicuri</li>
        </ul>`,
    },
  ],
  invitation: 'Dapatkan inventaris AI di cloud Anda',
  faqs: [
    {
      question: 'Apakah solusi ini mencegah prompt injection?',
      answer:
        '<p>Tidak. Solusi ini tidak berada di antara pengguna dan model Anda. Solusi ini membatasi dampak injeksi dengan menunjukkan data dan izin yang dimiliki aplikasi tetapi tidak dibutuhkannya.</p>',
    },
    {
      question: 'Apakah penggunaan chatbot publik oleh karyawan terlihat?',
      answer:
        '<p>Tidak. Cakupannya adalah AI yang dibangun atau dijalankan di akun cloud dan repositori Anda. Penggunaan situs web dari laptop merupakan ranah kontrol browser atau jaringan.</p>',
    },
    {
      question: 'Apa bedanya dengan AI-Driven Cloud Security?',
      answer:
        '<p>Halaman ini membahas pengamanan AI yang Anda bangun. <a href="/id/solutions/ai-driven-cloud-security">AI-Driven Cloud Security</a> menggunakan AI untuk membantu tim Anda mengamankan semua hal lainnya.</p>',
    },
  ],
  related: ['data-security-posture-management', 'ai-driven-cloud-security', 'api-security'],
};
