import type { Block, Comparison, Intro, PageMeta, Point, Slide, Statistic } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Keamanan Cloud Agentless, Konsultasi, dan Pelatihan',
  description:
    'Lihat setiap risiko cloud tanpa memasang agent, dan perbaiki yang mengarah ke data Anda. Keamanan cloud, layanan terkelola, dan pelatihan dari Jakarta.',
};

const headline = 'Keamanan cloud agentless, dari Jakarta';
const offer = 'Mulai dari US$2.000, termasuk Uji Coba Gratis 7 Hari';

const slidesLabel = 'Sorotan';
const slides: Slide[] = [
  {
    name: 'exposure',
    title: 'Satu aset terbuka,',
    emphasis: 'seribu jalan masuk.',
    text: 'Di 13% organisasi, satu aset cloud membuka lebih dari 1.000 jalur serangan. Temukan aset itu sebelum didahului pihak lain.',
    more: { label: 'Lihat datanya', href: '#statistics' },
    picture:
      'Jalur serangan dari internet, melalui server yang belum diberi patch dan role dengan hak akses berlebih, menuju data pelanggan.',
  },
  {
    name: 'misconfiguration',
    title: 'Peretasan bisa dipicu',
    emphasis: 'satu pengaturan.',
    text: 'Bucket publik, port terbuka, admin tanpa MFA. Temukan kesalahan konfigurasi cloud selagi masih sebatas kekeliruan.',
    more: { label: 'Periksa postur', href: '/solutions/cloud-security-posture-management' },
    picture:
      'Empat pengaturan akun cloud: bucket publik, port SSH terbuka, dan ketiadaan MFA dinyatakan gagal, sedangkan enkripsi disk lolos.',
  },
  {
    name: 'solution',
    title: 'Semua cloud Anda,',
    emphasis: 'satu daftar risiko.',
    text: 'Satu solusi keamanan cloud agentless untuk workload, identitas, data, dan kode, dengan risiko terberat selalu di urutan teratas.',
    more: { label: 'Lihat platform', href: '#platform' },
    picture: 'Tiga cloud terhubung melalui akses hanya-baca ke satu daftar risiko yang diurutkan menurut prioritas.',
  },
  {
    name: 'visibility',
    title: 'Visibilitas penuh,',
    emphasis: 'tanpa perlu agent.',
    text: 'Workload dipindai dari snapshot disk: tanpa instalasi, tanpa restart, dan tanpa membebani sistem produksi.',
    more: { label: 'Cara kerjanya', href: '/solutions/agentless-sidescanning' },
    picture:
      'Server tetap berjalan sementara snapshot disk yang bersifat hanya-baca dipindai dan sebuah celah ditemukan.',
  },
];

const coverage: Point[] = [
  { title: '150+', text: 'framework kepatuhan' },
  { title: '1.300+', text: 'kontrol konfigurasi' },
  { title: '20+', text: 'sumber data kerentanan' },
  { title: '50+', text: 'alat AI terdeteksi' },
];

const challenges: Block<Point> & { picture: string } = {
  eyebrow: 'Tantangan keamanan cloud',
  title: 'Cloud berubah terlalu cepat untuk ditinjau siapa pun',
  text: 'Sebagian besar tim keamanan memiliki lebih banyak temuan daripada waktu. Yang belum mereka miliki adalah cara mengetahui temuan mana yang dapat dimanfaatkan penyerang hari ini.',
  picture:
    'Sebuah corong menyaring banyak peringatan menjadi beberapa saja, berdasarkan apa yang dapat dijangkau dan apa yang ada di baliknya.',
  items: [
    {
      title: 'Aset yang luput dari pantauan',
      text: 'Server uji dari tahun lalu tidak memiliki agent maupun pemilik, tetapi masih memiliki alamat publik dan jalur ke sistem produksi.',
    },
    {
      title: 'Peringatan tanpa konteks',
      text: 'Celah yang sama dinilai “kritis” pada mesin build yang terisolasi dan pada payment gateway Anda. Hanya satu yang benar-benar darurat.',
    },
    {
      title: 'Lain masalah, lain konsol',
      text: 'Satu alat melihat port terbuka, alat kedua melihat kunci yang dicuri, alat ketiga melihat database. Tidak satu pun melihat jalur yang menghubungkan ketiganya.',
    },
    {
      title: 'Audit yang selalu mulai dari nol',
      text: 'Bukti dikumpulkan secara manual, akun demi akun, dan sudah usang sebelum dibaca auditor.',
    },
  ],
};

const statistics: Block<Statistic> & { source: { label: string; publisher: string; report: string } } = {
  eyebrow: 'Kondisi keamanan cloud',
  title: 'Potret lingkungan cloud yang sebenarnya, dilihat dari dalam',
  source: { label: 'Sumber:', publisher: 'Orca Security', report: '2025 State of Cloud Security Report' },
  items: [
    { value: 13, unit: 'percent', text: 'organisasi memiliki satu aset yang membuka lebih dari 1.000 jalur serangan' },
    {
      value: 38,
      unit: 'percent',
      text: 'organisasi dengan data sensitif di database mendapati database itu terekspos ke publik',
    },
    { value: 115, unit: 'count', text: 'kerentanan rata-rata terdapat pada setiap aset cloud' },
    { value: 58, unit: 'percent', text: 'organisasi memiliki kerentanan berusia lebih dari 20 tahun' },
    {
      value: 32,
      unit: 'percent',
      text: 'aset terbengkalai: sistemnya tidak lagi didukung, atau tanpa patch selama 180 hari',
    },
    { value: 76, unit: 'percent', text: 'organisasi memiliki aset publik yang memungkinkan pergerakan lateral' },
    { value: 85, unit: 'percent', text: 'organisasi menyimpan secret tanpa enkripsi di repositori kode sumber' },
    { value: 93, unit: 'percent', text: 'organisasi memiliki service account Kubernetes dengan hak akses istimewa' },
  ],
};

const differentiators: Block<Comparison> & { topic: string; usual: string; ours: string } = {
  eyebrow: 'Yang membedakan kami',
  title: 'Lebih sedikit yang dipasang, lebih banyak yang diperbaiki',
  topic: 'Aspek',
  usual: 'Agent dan alat terpisah',
  ours: 'Bersama {brand}',
  items: [
    {
      topic: 'Penerapan',
      usual: 'Perangkat lunak di setiap host, masing-masing dengan permintaan perubahan',
      ours: 'Satu role per akun cloud, tanpa apa pun di host Anda',
    },
    {
      topic: 'Cakupan',
      usual: 'Hanya mesin yang sempat didaftarkan',
      ours: 'Workload baru, idle, dan nonaktif ditemukan otomatis',
    },
    {
      topic: 'Kinerja',
      usual: 'Pemindaian berebut CPU dengan aplikasi Anda',
      ours: 'Pemindaian berjalan pada snapshot, di luar sistem produksi',
    },
    {
      topic: 'Prioritas',
      usual: 'Skor keparahan yang mengabaikan lingkungan Anda',
      ours: 'Diurutkan menurut eksposur, hak akses, dan data yang dipertaruhkan',
    },
    {
      topic: 'Dukungan',
      usual: 'Kunci lisensi dan antrean tiket',
      ours: 'Tim di Jakarta yang juga memberi saran, memantau, dan melatih',
    },
  ],
};

const riskIntro: Intro = {
  eyebrow: 'Kategori risiko',
  title: 'Enam jenis risiko, ditemukan dalam satu pemindaian',
  text: 'Penyerang merangkai kelemahan-kelemahan kecil. Rantai itu hanya terlihat jika semuanya diperiksa sekaligus.',
};

const platform: Block<Point> & { picture: string } = {
  eyebrow: 'Platform',
  title: 'Setiap lapisan cloud Anda dalam satu model',
  text: 'Kami menyediakan, menyiapkan, dan mendukung platform Orca Security. Platform ini membaca konfigurasi, workload, identitas, dan data sekaligus, sehingga temuan yang terpisah terangkai menjadi satu jalur serangan.',
  picture:
    'Empat lapisan bertumpuk, yaitu konfigurasi, workload, identitas, dan data, dengan satu jalur serangan yang menembus semuanya.',
  items: [
    {
      title: 'Hubungkan',
      text: 'Berikan satu role di AWS, Azure, atau Google Cloud. Semua aset dalam akun akan ditemukan.',
    },
    { title: 'Pindai', text: 'Snapshot disk dan API cloud mengungkap perangkat lunak, secret, izin, dan data.' },
    {
      title: 'Prioritaskan',
      text: 'Temuan dirangkai menjadi jalur serangan dan diurutkan menurut apa yang dapat dijangkaunya.',
    },
    {
      title: 'Perbaiki',
      text: 'Pemilik aset menerima tiket berisi penyebab dan solusinya. Pemindaian berikutnya memastikan hasilnya.',
    },
  ],
};

const catalogueIntro: Intro & { expand: string; loadMore: string } = {
  eyebrow: 'Solusi',
  title: 'Mulailah dari risiko yang paling Anda khawatirkan',
  text: 'Dari commit pertama hingga workload yang berjalan. Semua solusi memakai pemindaian yang sama, sehingga solusi berikutnya tidak memerlukan penerapan baru.',
  expand: 'Selengkapnya',
  loadMore: 'Muat Lagi',
};

const services: Block<Point & { href: string }> = {
  eyebrow: 'Layanan',
  title: 'Didukung tim yang siap menerapkannya',
  text: 'Platform menemukan risikonya. Konsultan, analis, dan instruktur kami membantu Anda menanganinya.',
  items: [
    {
      title: 'Konsultasi & Advisory',
      text: 'Uji penetrasi, asesmen maturitas, dan peta jalan yang dapat dipahami auditor maupun direksi Anda.',
      href: '/advisory-consultancy',
    },
    {
      title: 'Keamanan Terkelola',
      text: 'Pusat operasi keamanan 24/7, dengan forensik dan respons insiden pada saat genting.',
      href: '/managed-security-service-provider',
    },
    {
      title: 'Pelatihan & Sertifikasi',
      text: 'Kursus praktis untuk semua, dari staf keuangan hingga red team.',
      href: '/training-certification',
    },
  ],
};

const demo: Block<Point> = {
  eyebrow: 'Jadwalkan demo',
  title: 'Lihat apa yang akan ditemukan penyerang di cloud Anda',
  text: `${offer}.`,
  items: [
    {
      title: 'Ceritakan sistem Anda',
      text: 'Kami menghubungi Anda untuk memahami cloud, tenggat, dan kekhawatiran Anda.',
    },
    {
      title: 'Ikuti demo terpandu',
      text: 'Engineer kami memandu Anda mengenal produk melalui kasus yang relevan bagi Anda.',
    },
    { title: 'Coba selama 7 hari', text: 'Hubungkan akun Anda sendiri dan nilailah dari temuannya.' },
  ],
};

export const home = {
  meta,
  headline,
  offer,
  slidesLabel,
  slides,
  coverage,
  challenges,
  statistics,
  differentiators,
  riskIntro,
  platform,
  catalogueIntro,
  services,
  demo,
};
