import type { SolutionPage } from '#client/content/solutions/solution-page.ts';

export const agentlessSidescanning: SolutionPage = {
  url: 'agentless-sidescanning',
  title: 'Agentless SideScanning',
  desc: 'Baca setiap workload dari snapshot disk. Tidak ada yang perlu dipasang, sistem produksi tidak terbebani, dan tidak ada mesin yang terlewat.',
  heroAlt:
    'Workload yang sedang berjalan disalin menjadi snapshot, lalu dibaca oleh sinar pemindai sementara workload tetap berjalan tanpa gangguan.',
  highlights: ['Tanpa instalasi', 'Tanpa membebani workload', 'Aset baru tercakup otomatis'],
  challenge: 'Agent hanya melindungi mesin tempatnya dipasang',
  challenge_desc:
    'Setiap agent harus disetujui, dipasang, diperbarui, dan dijaga tetap aktif di setiap sistem. Penerapannya tidak pernah benar-benar selesai, dan mesin yang terlewat tidak tampak di konsol alat yang belum terpasang di sana.',
  partner_info: [
    {
      title: 'Penerapan tanpa akhir',
      description: 'Setiap tim harus menjadwalkan instalasi, sementara mesin baru muncul lebih cepat.',
    },
    {
      title: 'Sistem yang tidak dapat dipasangi',
      description: 'Appliance, sistem operasi lama, dan mesin nonaktif tetap tidak terpantau.',
    },
    {
      title: 'Beban di setiap host',
      description: 'Agent menyita waktu prosesor dan memori dari pekerjaan yang Anda biayai.',
    },
    {
      title: 'Kode berhak istimewa di mana-mana',
      description: 'Pembaruan yang cacat atau disusupi berjalan dengan hak penuh di seluruh mesin Anda.',
    },
  ],
  features: [
    {
      image: 'steps',
      alt: 'Empat langkah berurutan: hubungkan akun, buat snapshot disk, analisis salinannya, lalu hapus snapshot.',
      title: 'Hubungkan sekali, pindai dari samping',
      description: `
        <p>SideScanning, teknik dari Orca Security, bekerja melalui lapisan penyimpanan penyedia cloud Anda. Teknik ini membuat snapshot setiap disk, menyusun ulang sistem berkas dalam mode hanya-baca, memeriksanya, lalu menghapus snapshot tersebut.</p>
        <ul>
          <li>Satu role untuk satu akun atau seluruh organisasi</li>
          <li>Tanpa kata sandi mesin Anda dan tanpa port terbuka</li>
          <li>Temuan dipadukan dengan konfigurasi cloud Anda</li>
        </ul>`,
    },
    {
      image: 'coverage',
      alt: 'Dua kumpulan mesin. Dengan agent, beberapa mesin terlewat. Dengan snapshot, semuanya tercakup.',
      title: 'Jangkau yang terlewat oleh agent',
      description: `
        <p>Daftar workload diambil dari API cloud itu sendiri, sehingga cakupan tidak bergantung pada ingatan seseorang untuk mendaftarkannya.</p>
        <ul>
          <li>Mesin yang nonaktif, idle, dan terlupakan</li>
          <li>Sistem lama yang tidak dapat diubah lagi</li>
          <li>Workload baru, mulai pemindaian berikutnya</li>
        </ul>`,
    },
    {
      image: 'no-load',
      alt: 'Dua sketsa beban prosesor. Pemindaian di host menimbulkan lonjakan, sedangkan pemindaian snapshot membuat beban tetap stabil.',
      title: 'Sistem produksi tidak terganggu',
      description: `
        <p>Analisis berjalan di mesin terpisah. Workload Anda tidak menjalankan kode tambahan, tidak menerima lalu lintas pemindaian, dan tidak perlu restart.</p>
        <ul>
          <li>Tidak perlu merundingkan jadwal pemeliharaan</li>
          <li>Tidak ada konflik dengan kernel atau aplikasi</li>
          <li>Di luar jangkauan malware pada host</li>
        </ul>`,
    },
  ],
  invitation: 'Hubungkan satu akun dan lihat hasil pertamanya',
  faqs: [
    {
      question: 'Akses apa yang diperlukan?',
      answer:
        '<p>Sebuah role yang dapat membaca konfigurasi Anda, serta membuat, membaca, dan menghapus snapshot miliknya sendiri. Role ini tidak masuk ke mesin Anda. Anda dapat meninjau template role tersebut sebelum menerapkannya.</p>',
    },
    {
      question: 'Apakah disk terenkripsi dapat dibaca?',
      answer:
        '<p>Ya, untuk disk yang dienkripsi dengan layanan kunci penyedia Anda, setelah role diizinkan memakai kuncinya. Disk yang dienkripsi di dalam guest OS dengan kunci yang hanya Anda pegang tidak dapat dibaca.</p>',
    },
    {
      question: 'Apa yang tidak terlihat dari snapshot?',
      answer:
        '<p>Snapshot menunjukkan isi disk pada satu saat, sehingga aktivitas yang hanya ada di memori atau terjadi di antara pemindaian tidak terlihat. <a href="/id/solutions/cloud-detection-and-response">Cloud Detection and Response</a> memantau log di sela-selanya, dan host kritis dapat dilengkapi sensor runtime.</p>',
    },
    {
      question: 'Dapatkah pemindaian tetap berlangsung di dalam akun kami?',
      answer:
        '<p>Ya. Pemindai dapat berjalan di akun Anda, sehingga isi disk tetap di sana dan hanya temuan yang dikirim ke platform. Kami membantu Anda memilih mode yang sesuai dengan aturan residensi data Anda.</p>',
    },
  ],
  related: [
    'cloud-native-application-protection-platform',
    'cloud-workload-protection-platform',
    'vulnerability-management',
  ],
};
