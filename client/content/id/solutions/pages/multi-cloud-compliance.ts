import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const multiCloudCompliance: SolutionPage = {
  url: 'multi-cloud-compliance',
  title: 'Multi-Cloud Compliance',
  desc: 'Ukur setiap cloud secara berkelanjutan terhadap 150+ framework, sesuaikan 100+ template dengan aturan Anda, dan siapkan bukti untuk audit apa pun.',
  heroAlt: 'Tiga cloud mengisi satu laporan bersegel, dengan pemeriksaan ISO 27001, PCI DSS, dan SOC 2 yang lolos.',
  highlights: ['150+ framework kepatuhan', '100+ template siap disesuaikan', 'Bukti secara terjadwal'],
  challenge: 'Audit memotret satu hari, padahal Anda bertanggung jawab setiap hari',
  challenge_desc:
    'Setiap standar mengajukan pertanyaan yang hampir sama dengan rumusan berbeda, dan setiap cloud menjawabnya di konsol yang berbeda. Tim menghabiskan waktu berminggu-minggu untuk mengumpulkan tangkapan layar yang sudah usang sebelum dibaca auditor.',
  partner_info: [
    {
      title: 'Pekerjaan yang sama, berulang',
      description:
        'Enkripsi dibuktikan sekali untuk ISO 27001, sekali lagi untuk PCI DSS, dan sekali lagi untuk regulator.',
    },
    {
      title: 'Setiap penyedia berbeda',
      description: 'Satu persyaratan menjadi pengaturan yang berbeda di AWS, Azure, dan Google Cloud.',
    },
    {
      title: 'Celah di antara audit',
      description:
        'Kontrol yang berhenti berfungsi sepekan setelah sertifikasi dapat luput dari perhatian selama setahun.',
    },
    {
      title: 'Aturan lokal tidak tercakup',
      description: 'Alat global jarang mengenal regulasi sektor Anda atau kebijakan internal Anda.',
    },
  ],
  features: [
    {
      image: 'frameworks',
      alt: 'Lingkaran kemajuan untuk ISO 27001, PCI DSS, SOC 2, NIST CSF, CIS, dan GDPR.',
      title: 'Pantau 150+ framework sekaligus',
      description: `
        <p>Pilih standar yang berlaku bagi Anda dan lihat statusnya per akun, penyedia, atau unit bisnis. Selain pengaturan cloud, pemeriksaan mencakup workload, identitas, dan data.</p>
        <ul>
          <li>ISO 27001, PCI DSS, SOC 2, NIST, dan benchmark CIS</li>
          <li>Dari klausul hingga aset yang tidak memenuhinya</li>
          <li>Hasil diperbarui pada setiap pemindaian</li>
        </ul>`,
    },
    {
      image: 'map-once',
      alt: 'Satu pemeriksaan, yaitu enkripsi data tersimpan, memenuhi persyaratan ISO 27001, PCI DSS, dan kebijakan internal.',
      title: 'Satu perbaikan memenuhi banyak persyaratan',
      description: `
        <p>Setiap pemeriksaan dipetakan ke semua persyaratan yang didukungnya. Mulailah dari 100+ template kepatuhan dan gabungkan kontrolnya menjadi framework Anda sendiri.</p>
        <ul>
          <li>Nama dan nomor bagian mengikuti kebijakan Anda</li>
          <li>Pemeriksaan khusus di samping pemeriksaan standar</li>
          <li>Perbaikan yang memenuhi persyaratan terbanyak didahulukan</li>
        </ul>`,
    },
    {
      image: 'evidence',
      alt: 'Jadwal bulanan menghasilkan setumpuk laporan bertanggal yang dikirim kepada auditor.',
      title: 'Serahkan bukti, bukan tangkapan layar',
      description: `
        <p>Laporan memuat apa yang diuji, kapan, dan hasilnya. Dengan menjadwalkannya, Anda memiliki catatan bahwa kontrol berfungsi sepanjang periode audit.</p>
        <ul>
          <li>Ringkasan untuk manajemen dan detail untuk auditor</li>
          <li>Ekspor untuk alat tata kelola Anda</li>
          <li>Peringatan saat kontrol yang semula lolos mulai gagal</li>
        </ul>`,
    },
  ],
  invitation: 'Ketahui posisi Anda sebelum auditor mengetahuinya',
  faqs: [
    {
      question: 'Apakah skor penuh berarti kami tersertifikasi?',
      answer:
        '<p>Tidak. Hanya lembaga terakreditasi atau asesor berkualifikasi yang dapat menyatakannya, dan standar juga mencakup manusia serta proses yang tidak terlihat oleh pemindai. Platform menguji kontrol teknis dan menyimpan buktinya.</p>',
    },
    {
      question: 'Dapatkah kami memantau ketentuan OJK atau Bank Indonesia?',
      answer:
        '<p>Anda dapat memetakan persyaratan teknisnya ke pemeriksaan dalam framework khusus. <a href="/id/advisory-consultancy">Tim konsultan</a> kami dapat menyusun pemetaan itu bersama Anda.</p>',
    },
    {
      question: 'Dapatkah framework dibatasi pada akun tertentu?',
      answer:
        '<p>Ya. Batasi cakupannya pada akun yang diaturnya, sehingga PCI DSS, misalnya, hanya diukur pada lingkungan data pemegang kartu Anda.</p>',
    },
  ],
  related: [
    'cloud-security-posture-management',
    'data-security-posture-management',
    'cloud-infrastructure-entitlement-management',
  ],
};
