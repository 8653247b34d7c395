import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const shiftLeftSecurity: SolutionPage = {
  url: 'shift-left-security',
  title: 'Shift Left Security',
  desc: 'Hentikan secret yang bocor, template infrastruktur tidak aman, dan image rentan di pull request, selagi perbaikannya cukup dengan mengubah satu baris.',
  heroAlt:
    'Pipeline berjalan dari commit ke build, lalu ke gerbang kebijakan. Perubahan yang aman berlanjut ke deployment, dan yang tidak aman dikembalikan kepada pembuatnya.',
  highlights: [
    'Pemeriksaan di setiap pull request',
    'Satu kebijakan untuk kode dan cloud',
    'Peringatan dilacak ke sumbernya',
  ],
  challenge: 'Perbaikan di konsol tertimpa oleh deployment berikutnya',
  challenge_desc:
    'Sebagian besar sumber daya cloud dibuat dari kode. Jika suatu kesalahan baru diketahui setelah masuk produksi, pembuatnya sudah beralih ke pekerjaan lain, template sudah disalin, dan pipeline terus mengembalikan kesalahan itu.',
  partner_info: [
    {
      title: 'Umpan balik terlambat',
      description: 'Tiket tiba berminggu-minggu setelah perubahan, saat tidak ada lagi yang ingat alasannya.',
    },
    {
      title: 'Secret dalam riwayat',
      description: 'Kunci yang dihapus dari berkas tetap ada di setiap salinan repositori.',
    },
    {
      title: 'Dua set aturan',
      description: 'Pipeline meloloskan apa yang kemudian ditolak oleh pemantauan produksi.',
    },
    {
      title: 'Gerbang yang akhirnya dimatikan',
      description: 'Pemeriksaan yang menahan rilis karena temuan lama yang tidak terkait tidak akan bertahan.',
    },
  ],
  features: [
    {
      image: 'template-review',
      alt: 'Perubahan Terraform mengatur bucket menjadi public-read, dan komentar tinjauan menyarankan agar dijadikan privat.',
      title: 'Tinjau infrastruktur sebelum dibuat',
      description: `
        <p>Template diperiksa pada setiap pull request dengan kebijakan yang juga mengawasi produksi. Komentar muncul tepat di baris yang bermasalah dan menyarankan koreksinya.</p>
        <ul>
          <li>Terraform, CloudFormation, dan manifes Kubernetes</li>
          <li>Dependensi dan image container dalam proses yang sama</li>
          <li>Peringatkan atau blokir, menurut keparahan dan proyek</li>
        </ul>`,
    },
    {
      image: 'secrets',
      alt: 'Deretan commit tempat sebuah kunci ditambahkan lalu dihapus, tetapi tetap ada dalam riwayat dan harus diganti.',
      title: 'Temukan secret, bahkan yang sudah dihapus',
      description: `
        <p>Commit beserta riwayatnya dipindai untuk mencari kunci, token, dan kata sandi. Pre-commit hook menghentikan secret baru di komputer pengembang.</p>
        <ul>
          <li>Commit dan berkas tempat setiap secret muncul</li>
          <li>Kunci cloud, kunci privat, dan token layanan</li>
          <li>Panduan mengganti secret yang bocor</li>
        </ul>`,
    },
    {
      image: 'cloud-to-code',
      alt: 'Peringatan pada layanan yang berjalan ditelusuri melalui image hingga ke satu baris Dockerfile, lalu diperbaiki dengan pull request.',
      title: 'Telusuri dari produksi hingga baris kode',
      description: `
        <p>Aset yang berjalan dikaitkan dengan image, template, dan repositori asalnya, sehingga perbaikan dilakukan di sumbernya dan tidak tertimpa lagi.</p>
        <ul>
          <li>Repositori dan pemilik pada setiap peringatan</li>
          <li>Perbaikan diajukan sebagai pull request</li>
          <li>Banyak peringatan selesai dengan satu perubahan</li>
        </ul>`,
    },
  ],
  invitation: 'Coba pemeriksaannya pada salah satu repositori Anda',
  faqs: [
    {
      question: 'Alat apa saja yang didukung?',
      answer:
        '<p>Solusi ini terhubung ke GitHub, GitLab, dan layanan repositori umum lainnya. Pemindai baris perintahnya berjalan di sistem CI mana pun yang dapat menjalankan program.</p>',
    },
    {
      question: 'Apakah rilis kami akan terhambat?',
      answer:
        '<p>Hanya pada bagian yang Anda tentukan. Sebagai awal, beri peringatan untuk semua temuan dan blokir secret baru, lalu perketat kebijakan seiring berkurangnya backlog.</p>',
    },
    {
      question: 'Jika kodenya bersih, mengapa produksi perlu dipindai?',
      answer:
        '<p>Karena orang melakukan perubahan manual, dan celah baru ditemukan pada perangkat lunak yang sudah dirilis. <a href="/id/solutions/cloud-security-posture-management">Manajemen postur</a> mencakup apa yang terjadi setelah merge.</p>',
    },
  ],
  related: ['container-and-kubernetes-security', 'vulnerability-management', 'cloud-security-posture-management'],
};
