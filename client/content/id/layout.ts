import type { NavigationLink } from '../shapes.ts';

const home: NavigationLink = { url: '/', title: 'Beranda' };
const bookDemo: NavigationLink = { url: '/#demo-form', title: 'Minta Demo' };

const services: readonly (NavigationLink & { summary: string })[] = [
  {
    url: '/advisory-consultancy',
    title: 'Konsultasi & Advisory',
    summary: 'Asesmen, uji penetrasi, dan peta jalan untuk menutup kesenjangan.',
  },
  {
    url: '/managed-security-service-provider',
    title: 'Managed Security Service Provider (MSSP)',
    summary: 'Pemantauan sepanjang waktu, forensik, dan respons insiden.',
  },
  {
    url: '/training-certification',
    title: 'Pelatihan & Sertifikasi',
    summary: 'Program dan jalur sertifikasi, dari tingkat dasar hingga manajemen.',
  },
];

const company: readonly NavigationLink[] = [
  { url: '/become-partner', title: 'Kemitraan' },
  { url: '/news', title: 'Berita' },
  { url: '/events', title: 'Acara' },
];

/** The header and the footer. */
export const layout = {
  home,
  bookDemo,
  services,
  company,
  headings: { solutions: 'Solusi', services: 'Layanan', company: 'Perusahaan' },
  about: 'Keamanan cloud agentless, didukung konsultasi, layanan terkelola, dan pelatihan untuk menerapkannya.',
  copyright: '© {year} {brand}. Hak cipta dilindungi.',
  privacy: 'Privasi',
  skip: 'Langsung ke konten',
  /** For screen readers. */
  labels: { main: 'Utama', menu: 'Menu', footer: 'Kaki halaman', backToTop: 'Kembali ke atas' },
};
