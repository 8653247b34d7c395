import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const dataSecurityPostureManagement: SolutionPage = {
  url: 'data-security-posture-management',
  title: 'Data Security Posture Management',
  desc: 'Temukan data pribadi, pembayaran, dan kesehatan di seluruh cloud Anda, termasuk salinan yang terlupakan, dan lihat setiap jalur untuk menjangkaunya.',
  heroAlt:
    'Kaca pembesar menemukan sidik jari di salah satu dari tiga database, yang berlabel data pembayaran, pribadi, dan kesehatan.',
  highlights: ['Data terkelola dan shadow data', 'Diklasifikasikan menurut isi', 'Setiap jalur ke data terpetakan'],
  challenge: 'Database Anda dijaga. Siapa yang menjaga salinannya?',
  challenge_desc:
    'Data produksi diekspor untuk analisis, dipulihkan ke lingkungan uji, dan tertinggal di snapshot. Setiap salinan sama sensitifnya dengan aslinya, tetapi hanya sedikit yang tetap terlindungi. Menurut Undang-Undang Pelindungan Data Pribadi, Anda bertanggung jawab atas semuanya.',
  partner_info: [
    {
      title: 'Shadow data',
      description:
        'Dump dan database yang dikelola sendiri tersimpan di disk yang tidak tercatat dalam katalog data mana pun.',
    },
    {
      title: 'Label yang menyesatkan',
      description: 'Bucket bernama “temp” bisa saja berisi data pelanggan, apa pun tag yang tertera.',
    },
    {
      title: 'Akses tidak langsung',
      description: 'Penyimpanan privat tetap terekspos jika kuncinya ada di server publik.',
    },
  ],
  features: [
    {
      image: 'shadow-data',
      alt: 'Database produksi yang terlindungi memiliki tiga salinan di luar batasnya: hasil pemulihan untuk uji, snapshot lama, dan ekspor CSV publik.',
      title: 'Temukan salinan yang tidak tercatat',
      description: `
        <p>Penelusuran mencakup database terkelola dan object storage, juga berkas dan database di dalam mesin virtual dan container.</p>
        <ul>
          <li>Snapshot, hasil ekspor, dan cadangan yang terbengkalai</li>
          <li>Data produksi di akun pengembangan</li>
          <li>Region tempat setiap penyimpanan berada</li>
        </ul>`,
    },
    {
      image: 'classification',
      alt: 'Tabel berisi nilai yang disamarkan, dengan kolom yang diklasifikasikan sebagai data pribadi, identitas, dan pembayaran.',
      title: 'Klasifikasikan data menurut isinya',
      description: `
        <p>Sampel isi dicocokkan dengan pola informasi pribadi, keuangan, dan kesehatan. Temuan menampilkan sampel yang disamarkan, sehingga peninjau dapat memverifikasinya tanpa membaca datanya.</p>
        <ul>
          <li>Alamat email, nomor kartu, dan kredensial</li>
          <li>Pola Anda sendiri, seperti NIK atau nomor pelanggan</li>
          <li>Penyimpanan diurutkan menurut jenis dan jumlah data</li>
        </ul>`,
    },
    {
      image: 'routes',
      alt: 'Data pelanggan berada di pusat dua lingkaran. Tautan publik, role mitra, dan kunci curian masing-masing menjangkaunya dari luar.',
      title: 'Tutup setiap jalur menuju data',
      description: `
        <p>Setiap penyimpanan sensitif ditampilkan bersama identitas, jaringan, dan workload yang dapat menjangkaunya, secara langsung maupun bertahap.</p>
        <ul>
          <li>Akses berbagi ke publik dan lintas akun</li>
          <li>Ketiadaan enkripsi, log, atau cadangan</li>
          <li>Jalur serangan yang berujung pada data pribadi</li>
        </ul>`,
    },
  ],
  invitation: 'Ketahui di mana data sensitif Anda sebenarnya berada',
  faqs: [
    {
      question: 'Apakah ini sama dengan data loss prevention?',
      answer:
        '<p>Tidak. Data loss prevention mengawasi data yang bergerak melalui email, browser, dan perangkat. Manajemen postur menemukan data di tempatnya tersimpan di cloud dan mengurangi eksposurnya sejak awal.</p>',
    },
    {
      question: 'Apakah solusi ini membantu kepatuhan pada UU PDP?',
      answer:
        '<p>Solusi ini menyediakan fakta yang perlu Anda ketahui menurut UU No. 27 Tahun 2022: di mana data pribadi disimpan, siapa yang dapat mengaksesnya, dan bagaimana data itu dilindungi. Dasar pemrosesan, pemberitahuan, dan retensi tetap menjadi keputusan Anda, dan <a href="/id/advisory-consultancy">konsultan tata kelola data</a> kami dapat membantu.</p>',
    },
    {
      question: 'Perlukah kami mendata penyimpanan lebih dahulu?',
      answer:
        '<p>Tidak. Penyimpanan data ditemukan dari akun cloud yang Anda hubungkan. Dengan cara itulah penyimpanan yang tidak tercatat terungkap.</p>',
    },
  ],
  related: ['cloud-infrastructure-entitlement-management', 'multi-cloud-compliance', 'ai-security-posture-management'],
};
