import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const apiSecurity: SolutionPage = {
  url: 'api-security',
  title: 'API Security',
  desc: 'Miliki inventaris terkini API yang diekspos cloud Anda, temukan yang terlupakan atau tidak terlindungi, dan ketahui saat ada yang berubah.',
  heroAlt:
    'Permintaan dari internet melewati gateway menuju tiga endpoint, sedangkan endpoint keempat, sebuah endpoint ekspor lama, tidak melewatinya.',
  highlights: ['API terkelola dan shadow API', 'Tanpa proxy di jalur permintaan', 'Perubahan terus terlacak'],
  challenge: 'Gateway Anda hanya mengenal API yang didaftarkan',
  challenge_desc:
    'Tim merilis endpoint lebih cepat daripada mendokumentasikannya. Versi lama tetap aktif demi satu klien terakhir, dan layanan uji mendapat alamat publik. Masing-masing menjadi pintu ke data Anda yang luput dari aturan gateway.',
  partner_info: [
    {
      title: 'Shadow endpoint',
      description:
        'Layanan yang diekspos langsung dari load balancer luput dari autentikasi terpusat dan pembatasan laju.',
    },
    {
      title: 'Versi yang tak kunjung dihentikan',
      description: 'Celah yang sudah Anda perbaiki di versi baru masih terbuka di versi lama.',
    },
    {
      title: 'Dokumentasi usang',
      description: 'Deskripsi API memuat apa yang direncanakan, bukan apa yang berjalan.',
    },
    {
      title: 'Sistem di baliknya tidak terlihat',
      description:
        'Pemantau lalu lintas melihat permintaan, tetapi tidak melihat server rentan atau database yang menjawabnya.',
    },
  ],
  features: [
    {
      image: 'inventory',
      alt: 'Diagram pohon endpoint dalam satu domain, berlabel terkelola, usang, atau shadow.',
      title: 'Catat setiap API yang Anda ekspos',
      description: `
        <p>Domain dan endpoint ditemukan dari gateway, load balancer, dan konfigurasi server web Anda, lalu dikaitkan dengan workload yang melayaninya.</p>
        <ul>
          <li>Endpoint yang tidak melewati gateway</li>
          <li>Versi usang yang masih merespons</li>
          <li>Akun dan pemilik setiap endpoint</li>
        </ul>`,
    },
    {
      image: 'exposure',
      alt: 'Permintaan tanpa token mendapat respons 200 OK yang berisi nama dan nomor kartu.',
      title: 'Perbaiki API yang mengarah ke data',
      description: `
        <p>Kelemahan dipetakan ke OWASP API Security Top 10, dan diurutkan menurut apa yang dapat dijangkau workload di balik endpoint.</p>
        <ul>
          <li>Rute tanpa konfigurasi autentikasi</li>
          <li>TLS yang lemah dan sertifikat yang hampir kedaluwarsa</li>
          <li>Endpoint publik yang mengarah ke data pribadi</li>
        </ul>`,
    },
    {
      image: 'changes',
      alt: 'Daftar endpoint kemarin dan hari ini berdampingan, dengan sorotan pada sebuah endpoint debug baru.',
      title: 'Ketahui saat permukaan serangan berubah',
      description: `
        <p>Setiap pemindaian dibandingkan dengan yang sebelumnya. Domain dan path yang baru terekspos disampaikan untuk Anda tinjau, tanpa perlu ada yang melaporkannya.</p>
        <ul>
          <li>Endpoint yang ditambahkan dan dihapus</li>
          <li>Layanan internal yang menjadi publik</li>
          <li>Peringatan diteruskan kepada tim pemiliknya</li>
        </ul>`,
    },
  ],
  invitation: 'Temukan API yang tanpa Anda sadari terbuka ke publik',
  faqs: [
    {
      question: 'Apakah solusi ini menggantikan web application firewall?',
      answer:
        '<p>Tidak. Firewall menyaring permintaan ke API yang ditempatkan di belakangnya. Solusi ini menemukan API yang berada di luarnya, serta kelemahan yang tidak dapat diatasi dengan penyaringan.</p>',
    },
    {
      question: 'Apakah latensi akan bertambah?',
      answer:
        '<p>Tidak. API ditemukan dengan membaca konfigurasi cloud dan snapshot workload. Tidak ada yang ditempatkan di antara klien dan layanan Anda.</p>',
    },
    {
      question: 'Dapatkah celah dalam logika otorisasi kami ditemukan?',
      answer:
        '<p>Tidak selalu. Dapat tidaknya seorang pelanggan membaca data pelanggan lain bergantung pada kode Anda, dan perlu diuji. Inventaris ini menunjukkan bagian yang perlu diperiksa penguji Anda.</p>',
    },
  ],
  related: ['data-security-posture-management', 'cloud-detection-and-response', 'vulnerability-management'],
};
