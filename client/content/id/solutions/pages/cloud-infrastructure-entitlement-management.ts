import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudInfrastructureEntitlementManagement: SolutionPage = {
  url: 'cloud-infrastructure-entitlement-management',
  title: 'Cloud Infrastructure Entitlement Management',
  desc: 'Bandingkan izin setiap pengguna, role, dan service account dengan aktivitasnya selama 90 hari, lalu cabut kelebihannya tanpa mengganggu apa pun.',
  heroAlt:
    'Sebuah role terhubung ke lima layanan. Dua dipakai, dua tidak pernah dipakai, dan satu berupa izin admin yang berisiko.',
  highlights: ['Riwayat penggunaan 90 hari', 'Manusia maupun mesin', 'Draf kebijakan least privilege'],
  challenge: 'Izin mudah diberikan, tetapi tak ada yang berani mencabutnya',
  challenge_desc:
    'Akses diperluas demi sebuah rilis, lalu tetap luas karena tidak ada yang dapat membuktikan bahwa akses itu tidak terpakai. Saat salah satu identitas tersebut dicuri, penyusup mewarisi semua izin yang pernah diberikan kepadanya.',
  partner_info: [
    {
      title: 'Mesin lebih banyak daripada manusia',
      description:
        'Pipeline, fungsi, dan layanan sama-sama memegang role, dan tidak satu pun melalui proses offboarding.',
    },
    {
      title: 'Kebijakan tumpang-tindih',
      description:
        'Grup, kebijakan sumber daya, dan aturan organisasi saling memengaruhi, sehingga tidak ada satu dokumen yang menyatakan apa yang diizinkan.',
    },
    {
      title: 'Administrator tersembunyi',
      description:
        'Role yang dapat mengubah kebijakan atau meneruskan role lain dapat menjadikan dirinya administrator.',
    },
    {
      title: 'Kontrak usai, akses tetap ada',
      description: 'Akun mantan pemasok sering kali masih dapat memakai role di akun Anda.',
    },
  ],
  features: [
    {
      image: 'effective-access',
      alt: 'Tiga lingkaran beririsan untuk kebijakan identitas, batas izin, dan aturan organisasi. Hanya irisannya yang menjadi akses efektif.',
      title: 'Ketahui siapa sebenarnya dapat melakukan apa',
      description: `
        <p>Platform mengevaluasi setiap kebijakan yang berlaku bagi suatu identitas, serta role yang dapat dipakainya, untuk menentukan izin efektifnya.</p>
        <ul>
          <li>Tanyakan siapa yang dapat membaca bucket, atau apa yang terjangkau oleh role</li>
          <li>Jalur eskalasi hak akses ditampilkan langkah demi langkah</li>
          <li>Akses dari luar organisasi Anda dicantumkan terpisah</li>
        </ul>`,
    },
    {
      image: 'usage-window',
      alt: 'Aktivitas empat izin selama 90 hari: dua rutin dipakai, dan dua tidak pernah dipakai.',
      title: 'Bandingkan izin dengan pemakaiannya',
      description: `
        <p>Log audit selama 90 hari menunjukkan izin mana yang dipakai setiap identitas. Rentang ini cukup untuk mencakup proses akhir bulan dan sebagian besar proses triwulanan.</p>
        <ul>
          <li>Pengguna, role, dan kunci akses yang dorman</li>
          <li>Izin tak terpakai pada identitas yang masih aktif</li>
          <li>Pengguna berhak istimewa tanpa autentikasi multifaktor</li>
        </ul>`,
    },
    {
      image: 'right-size',
      alt: 'Perubahan kebijakan mengganti aksi wildcard pada semua sumber daya dengan dua aksi pada bucket faktur.',
      title: 'Ganti wildcard dengan kebijakan yang tepat',
      description: `
        <p>Untuk setiap identitas dengan hak akses berlebih, Anda mendapat kebijakan lebih sempit yang tetap mengizinkan aktivitasnya yang tercatat. Tinjau perbedaannya, lalu terapkan melalui proses perubahan Anda yang biasa.</p>
        <ul>
          <li>Dokumen kebijakan siap pakai</li>
          <li>Perubahan yang paling menurunkan risiko didahulukan</li>
          <li>Pemantauan berkelanjutan agar akses tidak meluas kembali</li>
        </ul>`,
    },
  ],
  invitation: 'Ketahui izin mana yang tidak pernah Anda pakai',
  faqs: [
    {
      question: 'Apa bedanya dengan penyedia identitas kami?',
      answer:
        '<p>Penyedia identitas menentukan siapa yang boleh masuk. Pengelolaan hak akses memeriksa apa yang dapat mereka lakukan di cloud setelahnya, dan mencakup identitas mesin yang tidak pernah melewati halaman login Anda.</p>',
    },
    {
      question: 'Bagaimana dengan izin yang diperlukan setahun sekali?',
      answer:
        '<p>Izin itu akan tampak tidak terpakai dalam rentang 90 hari. Karena itu, perubahan diajukan untuk ditinjau. Tempatkan akses pemulihan bencana dan akses darurat dalam role terpisah, lalu tandai sebagai pengecualian.</p>',
    },
    {
      question: 'Log apa yang diperlukan?',
      answer:
        '<p>Log audit dari penyedia Anda, seperti AWS CloudTrail, log aktivitas Azure, dan Google Cloud Audit Logs. Penggunaan hanya dapat dinilai untuk periode dan aksi yang tercatat.</p>',
    },
  ],
  related: ['data-security-posture-management', 'cloud-detection-and-response', 'cloud-security-posture-management'],
};
