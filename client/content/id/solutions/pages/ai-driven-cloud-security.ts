import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const aiDrivenCloudSecurity: SolutionPage = {
  url: 'ai-driven-cloud-security',
  title: 'AI-Driven Cloud Security',
  desc: 'Tanyakan kondisi cloud Anda dalam bahasa sehari-hari, pahami setiap peringatan, dan dapatkan draf perbaikan untuk ditinjau dan diterapkan engineer Anda.',
  heroAlt: 'Sebuah asisten mengolah tumpukan peringatan menjadi tiga hasil: jawaban, penjelasan, dan draf perbaikan.',
  highlights: ['Cari dengan bahasa sehari-hari', 'Draf perbaikan siap ditinjau', 'Setiap perubahan disetujui manusia'],
  challenge: 'Peringatan lebih banyak daripada orang yang memahaminya',
  challenge_desc:
    'Menyelesaikan satu temuan dapat menuntut penguasaan atas penyedia cloud, bahasa kueri, dan alat deployment. Hanya sedikit orang yang menguasai ketiganya, sehingga pertanyaan sederhana pun harus menunggu spesialis yang sama, yang sudah kewalahan.',
  partner_info: [
    {
      title: 'Keahlian yang langka',
      description: 'Engineer yang mendalami beberapa cloud sulit direkrut, dan lebih sulit lagi dipertahankan.',
    },
    {
      title: 'Lain pertanyaan, lain sintaksis',
      description: 'Tahu apa yang harus ditanyakan belum cukup jika setiap alat memiliki bahasa kueri sendiri.',
    },
    {
      title: 'Saran yang terlalu umum',
      description: 'Saran “batasi akses” membuat pengembang harus mencari sendiri perintah yang tepat.',
    },
  ],
  features: [
    {
      image: 'ask',
      alt: 'Pertanyaan “Bucket publik mana yang menyimpan data pribadi?” diubah menjadi tiga filter dan daftar bucket yang cocok.',
      title: 'Bertanyalah dengan kata-kata sendiri',
      description: `
        <p>Ketik pertanyaan, dan asisten mengubahnya menjadi kueri atas inventaris Anda. Kueri ditampilkan bersama hasilnya agar Anda dapat memeriksa apa yang ditanyakan.</p>
        <ul>
          <li>Tidak perlu menghafal skema atau istilah penyedia</li>
          <li>Hasil diambil dari aset Anda sendiri</li>
          <li>Pertanyaan yang berguna disimpan sebagai peringatan</li>
        </ul>`,
    },
    {
      image: 'explain',
      alt: 'Dokumen kebijakan yang rumit diringkas dalam tiga baris: apa yang salah, mengapa penting, dan apa yang harus dilakukan.',
      title: 'Dapatkan penjelasan atas peringatan',
      description: `
        <p>Kebijakan yang rumit dan jalur serangan yang panjang diringkas bagi orang yang harus bertindak: apa yang salah, mengapa hal itu penting di sini, dan apa langkah berikutnya.</p>
        <ul>
          <li>Analis junior lebih cepat mulai bekerja</li>
          <li>Ringkasan yang siap dimasukkan ke tiket</li>
          <li>Bukti pendukung tersedia dalam satu klik</li>
        </ul>`,
    },
    {
      image: 'drafted-fix',
      alt: 'Draf perubahan mempersempit aturan firewall dari seluruh internet menjadi rentang alamat privat, lalu menunggu persetujuan.',
      title: 'Mulailah dari draf perbaikan',
      description: `
        <p>Langkah perbaikan ditulis untuk sumber daya yang terdampak, dalam format yang dipakai tim Anda. Engineer membaca, menguji, lalu memutuskan apakah akan menerapkannya.</p>
        <ul>
          <li>Baris perintah, Terraform, atau langkah di konsol</li>
          <li>Pertanyaan lanjutan untuk menyesuaikan draf</li>
          <li>Pemindaian ulang untuk memastikan risiko teratasi</li>
        </ul>`,
    },
  ],
  invitation: 'Bawa pertanyaan tentang cloud Anda, dan ajukan langsung',
  faqs: [],
  related: [
    'cloud-native-application-protection-platform',
    'cloud-detection-and-response',
    'ai-security-posture-management',
  ],
};
