import type { certificateMessages as english } from '../certificates.ts';

/** The page behind a guest's join link, the page that verifies a certificate, and its file. */
export const certificateMessages: typeof english = {
  join: {
    meta: { title: 'Bergabung online', description: 'Tautan pribadi Anda untuk acara online.' },
    title: 'Bergabung online',
    timing: {
      early:
        'Acara belum dimulai, sehingga bergabung sekarang belum dihitung sebagai kehadiran. Kehadiran dihitung mulai {time}.',
      now: 'Tombol ini membawa Anda ke ruang pertemuan dan mencatat kehadiran Anda.',
      late: 'Waktu acara telah berlalu, sehingga bergabung sekarang tidak dihitung sebagai kehadiran.',
    },
    attended: 'Kehadiran Anda telah tercatat.',
    button: 'Bergabung ke acara',
    personal: 'Tautan ini khusus untuk Anda. Mohon tidak meneruskannya.',
    leavingTitle: 'Membuka ruang pertemuan',
    leaving: 'Jika tidak terjadi apa-apa, silakan gunakan tombol ini.',
    open: 'Buka ruang pertemuan',
    notRecorded:
      'Kehadiran Anda belum dapat kami catat. Anda tetap dapat bergabung. Silakan coba tautan ini lagi nanti.',
    notOnlineTitle: 'Acara ini tidak lagi diadakan online',
    notOnline: 'Kursi Anda tetap terkonfirmasi, di lokasi acara.',
    endedTitle: 'Tautan ini sudah tidak berlaku',
    invalidTitle: 'Tautan ini tidak berfungsi',
    invalid:
      'Tautan mungkin terpotong, atau pendaftarannya tidak lagi kami simpan. Silakan gunakan tautan di email terbaru kami.',
    failedTitle: 'Halaman ini tidak dapat dibuka',
    failed: 'Silakan coba beberapa saat lagi.',
  },
  certificate: {
    meta: { title: 'Verifikasi sertifikat', description: 'Periksa keaslian sertifikat kehadiran.' },
    validTitle: 'Sertifikat ini asli',
    valid:
      'Sertifikat kehadiran ini diterbitkan oleh {issuer}. Silakan bandingkan dengan yang ditunjukkan kepada Anda.',
    name: 'Nama',
    event: 'Acara',
    date: 'Tanggal',
    hours: 'Durasi',
    issuer: 'Diterbitkan oleh',
    issued: 'Tanggal terbit',
    days: '{first} s.d. {last}',
    hourCount: '{hours} {count|jam|jam}',
    withdrawnTitle: 'Sertifikat ini tidak lagi berlaku',
    withdrawn: 'Kami pernah menerbitkan sertifikat di alamat ini, dan telah menariknya.',
    unknownTitle: 'Sertifikat ini tidak dapat kami verifikasi',
    unknown: 'Tidak ada sertifikat di alamat ini. Alamatnya mungkin salah ketik, atau datanya telah dihapus.',
    failedTitle: 'Halaman ini tidak dapat dibuka',
    failed: 'Hal ini tidak berkaitan dengan keaslian sertifikat. Silakan coba beberapa saat lagi.',
    fileName: 'sertifikat.pdf',
  },
  papers: {
    ticket: 'Tiket Anda',
    show: 'Tunjukkan di pintu masuk.',
    picture: 'Kode QR tiket Anda',
    certificate: 'Sertifikat Anda',
    download: 'Unduh PDF',
    verify: 'Lihat halaman verifikasinya',
  },
};
