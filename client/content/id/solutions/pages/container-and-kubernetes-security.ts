import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const containerAndKubernetesSecurity: SolutionPage = {
  url: 'container-and-kubernetes-security',
  title: 'Container and Kubernetes Security',
  desc: 'Amankan image, pod, cluster, dan akun cloud yang menopangnya sebagai satu sistem, dari registry hingga produksi.',
  heroAlt: 'Control plane Kubernetes mengelola tiga node berisi pod. Satu pod ditandai berhak istimewa.',
  highlights: ['Dari registry hingga pod aktif', 'Cluster terkelola dan mandiri', 'RBAC dikaitkan dengan role cloud'],
  challenge: 'Cluster adalah cloud di dalam cloud Anda',
  challenge_desc:
    'Kubernetes memiliki identitas, jaringan, dan secret sendiri, dan pengaturan bawaannya mengutamakan kemudahan memulai. Kelemahan di satu container dapat merambat ke node, ke cluster, lalu ke akun tempatnya berjalan.',
  partner_info: [
    {
      title: 'Celah turunan',
      description:
        'Satu base image yang usang membawa kerentanan yang sama ke setiap layanan yang dibangun di atasnya.',
    },
    {
      title: 'Pod berhak istimewa',
      description:
        'Host mount dan capability tambahan menghilangkan sekat antara container dan node tempatnya berjalan.',
    },
    {
      title: 'Service account terlalu longgar',
      description: 'Chart sering meminta hak atas seluruh cluster, dan dipasang tanpa diperiksa ulang.',
    },
    {
      title: 'Jaringan tanpa sekat',
      description: 'Selama tidak dibatasi network policy, setiap pod dapat berkomunikasi dengan pod mana pun.',
    },
    {
      title: 'Cluster yang tidak terdaftar',
      description: 'Sebuah tim dapat membuatnya dalam hitungan menit, jauh sebelum terjangkau alat keamanan.',
    },
  ],
  features: [
    {
      image: 'image-layers',
      alt: 'Image container dengan empat lapisan. Paket OpenSSL yang rentan berada di lapisan dasar, yang dipakai bersama oleh tiga layanan.',
      title: 'Telusuri setiap celah hingga lapisannya',
      description: `
        <p>Image dipindai di pipeline, di registry, dan di tempatnya berjalan. Anda mengetahui lapisan asal suatu paket, sehingga satu build ulang dapat memperbaiki banyak layanan.</p>
        <ul>
          <li>Paket sistem operasi dan library aplikasi</li>
          <li>Secret dan malware yang tertanam dalam lapisan</li>
          <li>Image yang berjalan didahulukan daripada yang hanya disimpan</li>
        </ul>`,
    },
    {
      image: 'cluster-checks',
      alt: 'Pemeriksaan cluster: server API privat dan secret terenkripsi lolos, sedangkan host mount dan network policy gagal.',
      title: 'Perkuat cluster itu sendiri',
      description: `
        <p>Pengaturan control plane, node, dan workload dibandingkan dengan CIS Kubernetes Benchmark dan Pod Security Standards.</p>
        <ul>
          <li>Amazon EKS, Azure AKS, Google GKE, dan cluster Anda sendiri</li>
          <li>Server API dan dasbor yang dapat dijangkau publik</li>
          <li>Namespace tanpa network policy</li>
        </ul>`,
    },
    {
      image: 'escape-route',
      alt: 'Batas berlapis menunjukkan pod yang menjangkau service account di cluster, lalu dari sana menjangkau role penyimpanan di akun cloud.',
      title: 'Telusuri hak akses pod hingga ke cloud',
      description: `
        <p>Service account dikaitkan dengan binding RBAC dan role cloud yang dapat dipakainya. Anda melihat dampaknya jika salah satu pod dibobol.</p>
        <ul>
          <li>Binding ke cluster-admin dan verb wildcard</li>
          <li>Token yang terpasang di pod yang tidak membutuhkannya</li>
          <li>Jalur dari ingress ke data di luar cluster</li>
        </ul>`,
    },
  ],
  invitation: 'Lihat cluster Anda dari sudut pandang penyusup',
  faqs: [
    {
      question: 'Apakah kami memerlukan DaemonSet atau sidecar?',
      answer:
        '<p>Tidak untuk pemindaian. Container dibaca dari snapshot disk node, dan pengaturan cluster dibaca melalui API Kubernetes. Cluster dengan endpoint API privat memerlukan rute jaringan atau konektor kecil.</p>',
    },
    {
      question: 'Cluster kami terkelola. Bukankah sudah diamankan penyedia?',
      answer:
        '<p>Penyedia menjalankan control plane dan memasang patch untuknya. Image, RBAC, pengaturan pod, network policy, dan secret tetap menjadi tanggung jawab Anda.</p>',
    },
    {
      question: 'Dapatkah kami mencegah deployment image yang tidak aman?',
      answer:
        '<p>Ya. Jalankan kebijakan yang sama <a href="/id/solutions/shift-left-security">di pipeline Anda</a> dan gagalkan build sebelum image dikirim ke registry.</p>',
    },
  ],
  related: ['shift-left-security', 'cloud-workload-protection-platform', 'vulnerability-management'],
};
