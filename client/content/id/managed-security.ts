import { Binoculars, Fingerprint, Fish, Globe, Handshake, Radar, ScanSearch, Siren } from 'lucide';
import type { Block, IconPoint, Invitation, Opening, PageMeta, Point } from '../shapes.ts';

const meta: PageMeta = {
  title: 'Layanan Keamanan Terkelola (MSSP)',
  description:
    'Pusat operasi keamanan 24/7, threat intelligence, dan manajemen kerentanan, dengan forensik digital dan respons insiden saat Anda membutuhkannya.',
};

const opening: Opening = {
  eyebrow: 'Dipantau sepanjang waktu',
  title: 'Managed Security Service Provider',
  text: 'Penyerang menyukai malam hari, akhir pekan, dan libur panjang. Kami tetap memantau sistem Anda pada saat-saat itu, menyelidiki setiap kejanggalan, dan mendampingi hingga tuntas.',
  picture: 'Radar 24 jam menangkap sebuah ancaman, yang lalu diselidiki dan dibendung hingga sistem pulih.',
};

const operationsCenter: IconPoint & { duties: string[] } = {
  icon: Radar,
  title: 'Pusat Operasi Keamanan (SOC) 24/7',
  text: 'Analis memantau sinyal dari cloud, endpoint, jaringan, dan penyedia identitas Anda. Saat menghubungi Anda, kami sudah tahu apa yang terjadi dan apa langkah berikutnya.',
  duties: [
    'Log dikumpulkan dan dikorelasikan di satu tempat',
    'Triase peringatan oleh analis, siang dan malam',
    'Pembendungan sesuai dengan playbook yang Anda setujui',
    'Laporan berkala tentang insiden dan tren',
  ],
};

const monitor: Block<IconPoint> = {
  eyebrow: 'Setiap hari',
  title: 'Pantau & Deteksi',
  text: 'Pengawasan berkelanjutan atas sistem Anda, juga atas pemasok dan situs tiruan yang berada di luar kendali Anda.',
  items: [
    {
      icon: Binoculars,
      title: 'Threat Intelligence',
      text: 'Kampanye serangan terhadap sektor Anda dan kredensial yang bocor dari domain Anda, diolah menjadi deteksi dan peringatan.',
    },
    {
      icon: ScanSearch,
      title: 'Manajemen Kerentanan Tingkat Lanjut',
      text: 'Pemindaian berkala, diurutkan menurut apa yang terekspos dan sedang dieksploitasi. Setiap perbaikan dikawal hingga terverifikasi.',
    },
    {
      icon: Fish,
      title: 'Anti-Phishing dan Perlindungan Merek',
      text: 'Kami mencari domain, aplikasi, dan akun media sosial yang mengatasnamakan Anda, lalu mengupayakan penutupannya.',
    },
    {
      icon: Handshake,
      title: 'Manajemen Risiko Pihak Ketiga',
      text: 'Pemasok dinilai menurut akses yang dimilikinya, dan eksposurnya dipantau di antara dua tinjauan.',
    },
    {
      icon: Fingerprint,
      title: 'Compromise Assessment',
      text: 'Penelusuran host dan log untuk menjawab satu pertanyaan: adakah penyusup di dalam sistem, kini atau sebelumnya?',
    },
    {
      icon: Globe,
      title: 'Uji Penetrasi Jarak Jauh',
      text: 'Serangan berizin terhadap sistem Anda dari luar, secara terjadwal atau menjelang rilis, tanpa kunjungan ke lokasi.',
    },
    {
      icon: Siren,
      title: 'Latihan Respons Insiden',
      text: 'Simulasi tabletop dan latihan teknis yang menunjukkan apakah rencana, daftar kontak, dan cadangan benar-benar berfungsi.',
    },
  ],
};

const respond: Block<Point> & { picture: string } = {
  eyebrow: 'Saat krisis terjadi',
  title: 'Tanggapi & Tangani',
  picture: 'Tiga alur kerja berjalan berdampingan sejak peringatan pertama: respons, manajemen krisis, dan forensik.',
  text: 'Insiden adalah masalah teknis, krisis bisnis, sekaligus kumpulan bukti. Kami menangani ketiganya bersamaan.',
  items: [
    {
      title: 'Respons Insiden Menyeluruh',
      text: 'Satu tim memetakan luas penyusupan, membendungnya, mencabut akses penyerang, dan memulihkan layanan dalam urutan yang aman.',
    },
    {
      title: 'Manajemen Krisis Siber',
      text: 'Kami membantu pimpinan Anda mengambil keputusan saat fakta belum lengkap, serta menyiapkan keterangan bagi regulator, pelanggan, dan karyawan.',
    },
    {
      title: 'Forensik Digital',
      text: 'Disk, memori, dan log cloud diamankan dengan chain of custody, lalu digunakan untuk memastikan cara penyerang masuk dan apa yang diambilnya.',
    },
  ],
};

const invitation: Invitation = {
  title: 'Siapa yang berjaga malam ini?',
  text: 'Sampaikan sistem yang Anda jalankan dan jam jaga tim Anda. Kami akan mengusulkan layanan untuk mengisi selebihnya.',
  action: 'Diskusikan cakupan',
};

export const managedSecurity = { meta, opening, operationsCenter, monitor, respond, invitation };
