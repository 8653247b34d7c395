import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudDetectionAndResponse: SolutionPage = {
  url: 'cloud-detection-and-response',
  title: 'Cloud Detection and Response',
  desc: 'Kenali penyusup dari log audit cloud Anda, ikuti jejaknya dalam satu kronologi, dan bendung serangan dengan mengetahui persis apa yang dipertaruhkan.',
  heroAlt:
    'Sapuan radar menangkap satu ancaman, di samping peristiwa login baru, pembuatan kunci, dan pengunduhan massal.',
  highlights: ['Analisis log berkelanjutan', 'Peringatan dengan konteks aset', '20+ integrasi respons'],
  challenge: 'Penyusup cloud masuk seperti pengguna biasa',
  challenge_desc:
    'Dengan kunci curian, serangan hanyalah serangkaian panggilan API yang sah. Tidak ada malware yang dapat ditangkap alat endpoint, dan setiap panggilan tampak wajar, kecuali jika Anda mengenal identitas itu, kebiasaannya, dan jangkauan aksesnya.',
  partner_info: [
    {
      title: 'Sinyal tenggelam dalam volume',
      description: 'Otomatisasi memenuhi log audit dengan peristiwa, dan yang berbahaya tampak serupa.',
    },
    {
      title: 'Peringatan tanpa gambaran dampak',
      description:
        '“Panggilan API tidak lazim” tidak menjelaskan apakah role itu dapat membaca database pelanggan Anda.',
    },
    {
      title: 'Bukti yang lenyap',
      description: 'Container yang terlibat mungkin sudah hilang sebelum analis membuka tiket.',
    },
  ],
  features: [
    {
      image: 'anomaly',
      alt: 'Pembacaan penyimpanan oleh sebuah role berada dalam rentang biasanya, lalu melonjak jauh di atasnya.',
      title: 'Deteksi perilaku yang tidak lazim',
      description: `
        <p>Aturan menangkap teknik yang sudah dikenal, dan baseline perilaku menangkap selebihnya. Keduanya bekerja pada log audit dan feed ancaman dari penyedia Anda.</p>
        <ul>
          <li>Login dan panggilan dari lokasi yang tidak dikenal</li>
          <li>Log dimatikan atau snapshot dibagikan ke luar</li>
          <li>Pembacaan massal dan lonjakan mesin baru yang mendadak</li>
        </ul>`,
    },
    {
      image: 'timeline',
      alt: 'Kronologi empat peristiwa: kunci yang bocor dipakai, daftar role dibaca, role admin diambil, dan data disalin.',
      title: 'Pahami serangan sebagai satu rangkaian',
      description: `
        <p>Peristiwa yang berkaitan dirangkai menjadi kronologi dan dicocokkan dengan apa yang sudah diketahui platform tentang setiap aset dan identitas.</p>
        <ul>
          <li>Setiap langkah dipetakan ke MITRE ATT&amp;CK</li>
          <li>Kelemahan yang menjadi jalan masuk penyusup</li>
          <li>Apa yang dapat dijangkaunya kemudian</li>
        </ul>`,
    },
    {
      image: 'containment',
      alt: 'Server yang dibobol diisolasi dari jaringan, kuncinya dicabut, disk diamankan, dan engineer yang bertugas dipanggil.',
      title: 'Bendung dengan alat yang sudah Anda pakai',
      description: `
        <p>20+ integrasi meneruskan insiden ke SIEM, SOAR, dan sistem on-call Anda, dengan detail yang dibutuhkan playbook untuk bertindak.</p>
        <ul>
          <li>Cabut kunci atau isolasi mesin</li>
          <li>Otomatis untuk kasus yang jelas, selebihnya dengan persetujuan</li>
          <li>Panduan untuk menutup celah asalnya</li>
        </ul>`,
    },
  ],
  invitation: 'Telusuri serangan cloud dari awal hingga dibendung',
  faqs: [
    {
      question: 'Kami sudah memiliki SIEM. Apa nilai tambahnya?',
      answer:
        '<p>SIEM menyimpan peristiwa. Solusi ini menambahkan kondisi cloud di sekitarnya, seperti eksposur, izin, dan data, lalu mengirim peringatan yang lebih sedikit dan lebih bermakna ke SIEM Anda.</p>',
    },
    {
      question: 'Seberapa cepat suatu peristiwa terdeteksi?',
      answer:
        '<p>Peristiwa dianalisis begitu penyedia Anda mengirimkan log, biasanya dalam hitungan menit. Jedanya berbeda-beda menurut penyedia dan jenis log.</p>',
    },
    {
      question: 'Siapa yang merespons di luar jam kerja?',
      answer:
        '<p>Tim on-call Anda sendiri, atau <a href="/id/managed-security-service-provider">pusat operasi keamanan 24/7</a> kami, yang bekerja menurut playbook yang disepakati bersama Anda.</p>',
    },
  ],
  related: [
    'cloud-infrastructure-entitlement-management',
    'cloud-workload-protection-platform',
    'ai-driven-cloud-security',
  ],
};
