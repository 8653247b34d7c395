import { Bug, DatabaseZap, KeyRound, ScanSearch, SlidersHorizontal, Waypoints } from 'lucide';
import type { IconPoint } from '../shapes.ts';

/** Shown on the home page and on the partner page. */
export const risks: IconPoint[] = [
  {
    icon: Bug,
    title: 'Malware',
    text: 'Web shell, miner, dan backdoor di disk mana pun, termasuk pada mesin yang dimatikan atau tidak pernah dipasangi agent.',
  },
  {
    icon: ScanSearch,
    title: 'Penemuan Kerentanan',
    text: 'Celah pada sistem operasi, paket, dan library, dicocokkan dengan 20+ sumber data kerentanan dan diurutkan menurut eksposur.',
  },
  {
    icon: SlidersHorizontal,
    title: 'Konfigurasi Tidak Aman',
    text: 'Bucket publik, port terbuka, dan log yang dinonaktifkan, dideteksi oleh 1.300+ kontrol dan ditelusuri hingga pengaturan yang perlu diubah.',
  },
  {
    icon: KeyRound,
    title: 'Risiko Autentikasi',
    text: 'Kata sandi yang lemah atau bocor, administrator tanpa MFA, dan kunci akses yang tetap aktif setelah pembuatnya pergi.',
  },
  {
    icon: DatabaseZap,
    title: 'Eksposur Data Sensitif',
    text: 'Data pribadi dan pembayaran di database, bucket, dan cadangan yang terlupakan, lengkap dengan siapa yang dapat mengaksesnya.',
  },
  {
    icon: Waypoints,
    title: 'Penangkalan Pergerakan Lateral',
    text: 'Kunci tersimpan dan role tepercaya yang memungkinkan penyusup berpindah dari satu host yang dibobol ke host berikutnya.',
  },
];
