import type { optOutMessages as english } from '../opt-out.ts';

/** The page on which a guest stops our messages. */
export const optOutMessages: typeof english = {
  optOut: {
    meta: { title: 'Pesan tentang acara', description: 'Pilih apakah Anda ingin menerima pesan tentang acara kami.' },
    address: 'Email',
    title: 'Hentikan pesan dari kami?',
    prompt: 'Tim kami tidak akan lagi mengirim pesan tentang acara apa pun ke alamat ini.',
    stop: 'Hentikan pesan',
    stoppedTitle: 'Anda tidak akan menerima pesan lagi',
    stopped: 'Tim kami tidak mengirim pesan tentang acara apa pun ke alamat ini.',
    undo: 'Urungkan, terima pesan lagi',
    resumedTitle: 'Anda akan kembali menerima pesan kami',
    resumed: 'Tim kami dapat mengirim pesan ke alamat ini tentang acara yang Anda ikuti.',
    seatMail: 'Pendaftaran Anda tidak berubah. Anda tetap menerima konfirmasi, pengingat, dan pemberitahuan perubahan.',
    invalidTitle: 'Tautan ini tidak berfungsi',
    invalid:
      'Tautan mungkin terpotong, berasal dari pesan uji coba, atau terkait dengan pendaftaran yang tidak lagi kami simpan. Gunakan tautan dalam pesan yang lebih baru, atau hubungi kami.',
    failedTitle: 'Halaman ini tidak dapat dibuka',
    failed: 'Tidak ada yang berubah. Silakan coba beberapa saat lagi.',
  },
};
