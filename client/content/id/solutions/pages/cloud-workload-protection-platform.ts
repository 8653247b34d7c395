import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const cloudWorkloadProtectionPlatform: SolutionPage = {
  url: 'cloud-workload-protection-platform',
  title: 'Cloud Workload Protection Platform',
  desc: 'Temukan kerentanan, malware, dan secret yang tercecer di dalam mesin virtual, container, dan fungsi serverless, tanpa perlu memasang agent.',
  heroAlt: 'Mesin virtual, tumpukan container, dan fungsi serverless berada bersama di bawah satu kubah pelindung.',
  highlights: ['VM, container, dan fungsi', 'Termasuk mesin nonaktif', 'Deteksi malware dan secret'],
  challenge: 'Workload paling berisiko adalah yang tidak pernah didaftarkan',
  challenge_desc:
    'Pengaturan cloud tidak menunjukkan isi disk. Untuk melihatnya, biasanya diperlukan agent di setiap mesin. Padahal, mesin tanpa agent cenderung merupakan mesin lama yang terlupakan dan tanpa patch, yang justru dicari penyerang.',
  partner_info: [
    {
      title: 'Berumur pendek',
      description: 'Mesin dan container hasil autoscaling muncul dan hilang di antara dua jadwal pemindaian.',
    },
    {
      title: 'Server terbengkalai',
      description:
        'Sistem yang masa dukungannya habis tetap berjalan karena tidak ada yang tahu pasti apa yang bergantung padanya.',
    },
    {
      title: 'Kunci tertinggal di disk',
      description: 'Riwayat shell, berkas konfigurasi, dan cadangan lama menyimpan kredensial ke sistem lain.',
    },
    {
      title: 'Lain runtime, lain alat',
      description: 'Server, container, dan fungsi dilindungi oleh produk yang berbeda-beda, atau tidak sama sekali.',
    },
  ],
  features: [
    {
      image: 'inside',
      alt: 'Workload diurai menjadi empat lapisan: berkas, aplikasi, paket, dan sistem operasi, masing-masing dengan satu temuan.',
      title: 'Lihat isi setiap workload',
      description: `
        <p>Platform membaca sistem berkas setiap workload dan mencatat isi sebenarnya: sistem operasi, paketnya, aplikasi Anda, beserta library yang dipakai.</p>
        <ul>
          <li>Mesin Linux dan Windows, aktif maupun nonaktif</li>
          <li>Sistem tanpa dukungan dan patch yang terlewat ditandai</li>
          <li>Pengaturan host diperiksa berdasarkan benchmark CIS</li>
        </ul>`,
    },
    {
      image: 'malware',
      alt: 'Sebuah berkas melalui pemeriksaan signature, heuristik, dan perilaku, lalu dikenali sebagai cryptominer.',
      title: 'Temukan malware yang bersembunyi dari host',
      description: `
        <p>Berkas diperiksa di luar mesin yang menyimpannya, sehingga rootkit tidak dapat bersembunyi atau mematikan pemindai, dan analisis mendalam tidak membebani aplikasi Anda.</p>
        <ul>
          <li>Signature untuk keluarga malware yang dikenal, heuristik untuk variannya</li>
          <li>Web shell, cryptominer, dan backdoor</li>
          <li>Path dan hash setiap berkas, untuk tim respons Anda</li>
        </ul>`,
    },
    {
      image: 'stray-keys',
      alt: 'Kunci SSH yang ditemukan di server build dapat membuka server database dan server pencadangan.',
      title: 'Ketahui apa yang dapat dibuka kunci yang tercecer',
      description: `
        <p>Kunci privat di disk dicocokkan dengan mesin yang menerimanya. Anda melihat sejauh mana serangan dapat menyebar dari satu workload yang dibobol, dan kredensial mana yang harus diganti lebih dahulu.</p>
        <ul>
          <li>Kunci SSH, kunci akses cloud, dan token</li>
          <li>Kata sandi yang lemah dan dipakai berulang</li>
          <li>Pergerakan lateral digambarkan dari sumber ke sasaran</li>
        </ul>`,
    },
  ],
  invitation: 'Lihat isi disk di setiap workload Anda',
  faqs: [
    {
      question: 'Apakah solusi ini menggantikan endpoint detection and response?',
      answer:
        '<p>Fungsi keduanya berbeda. Pemindaian snapshot menemukan kelemahan dan berkas berbahaya di setiap workload, tetapi tidak menghentikan proses yang sedang berjalan. Tetap gunakan sensor runtime pada sistem yang membutuhkannya.</p>',
    },
    {
      question: 'Bagaimana fungsi serverless dipindai?',
      answer:
        '<p>Platform mengambil paket kode dan pengaturan setiap fungsi melalui API penyedia, lalu memeriksa dependensi, variabel lingkungan, dan role eksekusinya.</p>',
    },
    {
      question: 'Apakah pemindaian memperlambat aplikasi kami?',
      answer:
        '<p>Tidak ada kode yang dijalankan di workload Anda. <a href="/id/solutions/agentless-sidescanning">SideScanning</a> membaca snapshot disk di mesin terpisah.</p>',
    },
  ],
  related: ['vulnerability-management', 'container-and-kubernetes-security', 'agentless-sidescanning'],
};
