import type { guestPageMessages as english } from '../guest-pages.ts';

/** The guest's own page, and the page of an invitation. */
export const guestPageMessages: typeof english = {
  personalLink: {
    invalidTitle: 'Tautan Ini Tidak Berfungsi',
    invalid:
      'Tautan mungkin terpotong, atau berasal dari pendaftaran yang sudah tidak ada. Silakan buka tautan dalam email terbaru kami.',
    failedTitle: 'Halaman Anda Tidak Dapat Dibuka',
    failed: 'Terjadi kesalahan pada sistem kami. Silakan coba beberapa saat lagi.',
    sendAgain: 'Kirim ulang',
    notSent: 'Pengiriman tidak berhasil.',
    until: 'hingga {end}',
    map: 'Buka peta',
    joinOnline: 'Ikuti secara online',
    venueLater: 'Dikirim kepada peserta setelah disetujui',
    joinLater: 'Online. Tautan ditampilkan setelah kursi Anda terkonfirmasi.',
    company: 'Perusahaan/Organisasi',
  },
  guest: {
    meta: { title: 'Pendaftaran Anda', description: 'Lihat, ubah, atau batalkan pendaftaran Anda.' },
    manage: 'Pendaftaran Anda',
    keepPrivate:
      'Siapa pun yang mengetahui alamat halaman ini dapat mengubah pendaftaran Anda. Mohon jangan membagikannya.',
    heldUntil: 'Buka tautan konfirmasi dalam email kami paling lambat {time} agar kursi tetap menjadi milik Anda.',
    materials: { title: 'Materi acara', lead: 'Terima kasih atas kehadiran Anda.' },
    details: {
      title: 'Ubah data Anda',
      withAnswers: 'Ubah data dan jawaban Anda',
      address: 'Kami menghubungi Anda di {email}. Untuk mengubah alamat tersebut, hubungi tim dukungan kami.',
      save: 'Simpan perubahan',
      saved: 'Data Anda telah disimpan.',
    },
    consents: {
      title: 'Persetujuan Anda',
      given: 'Diberikan pada {time}',
      withdrawn: 'Ditarik pada {time}',
      withdraw: 'Tarik persetujuan ini',
      done: 'Persetujuan Anda telah ditarik dan tidak kami gunakan lagi. Pendaftaran Anda tidak terpengaruh.',
    },
    pass: {
      title: 'Alihkan kursi kepada rekan',
      lead: 'Kami akan mengirim tautan ke email rekan Anda. Kursi tetap milik Anda sampai ia menerimanya dan, jika acara memerlukan peninjauan, disetujui. Setelah itu, pendaftaran Anda berakhir.',
      email: 'Email kantor rekan Anda',
      send: 'Tawarkan kursi saya',
      offeredTitle: 'Kursi Anda sedang ditawarkan',
      offered: 'Anda telah menawarkan kursi kepada {email}. Kursi tetap milik Anda sampai ia mengambil alihnya.',
      sent: 'Tawaran Anda telah dibuat. Mintalah rekan Anda memeriksa email dari kami.',
      takeBack: 'Tarik tawaran',
      kept: 'Tawaran telah berakhir, dan kursi tetap milik Anda.',
    },
    leave: {
      seat: {
        title: 'Batalkan pendaftaran Anda',
        prompt:
          'Kursi Anda akan diberikan kepada orang lain dan mungkin tidak dapat Anda peroleh kembali. Apakah Anda yakin ingin membatalkan?',
        button: 'Ya, lepaskan kursi',
      },
      place: {
        title: 'Keluar dari daftar tunggu',
        prompt: 'Anda akan kehilangan posisi antrean. Apakah Anda yakin ingin keluar?',
        button: 'Ya, keluar dari daftar',
      },
      request: {
        title: 'Tarik permohonan Anda',
        prompt: 'Kami tidak akan lagi mempertimbangkan permohonan kursi Anda. Apakah Anda yakin ingin menariknya?',
        button: 'Ya, tarik permohonan',
      },
    },
  },
  invitation: {
    meta: { title: 'Undangan Anda', description: 'Terima atau tolak undangan pribadi Anda.' },
    fromUs: '{brand} mengundang Anda ke {event}. Kursi belum dicadangkan sebelum Anda menerima undangan ini.',
    fromColleague: '{colleague} ingin mengalihkan kursinya di {event} kepada Anda.',
    acceptBy: 'Mohon jawab paling lambat {time}.',
    formTitle: 'Data Anda',
    onlyFor: 'Undangan ini ditujukan kepada {email}.',
    needsApproval: 'Kami meninjau setiap permohonan untuk acara ini dan akan mengirim jawaban melalui email.',
    onlyInLine: 'Acara ini sudah penuh. Jika menerima undangan, Anda akan masuk daftar tunggu.',
    privacy: 'Cara kami menggunakan data Anda dijelaskan dalam',
    accept: 'Terima undangan',
    acceptSeat: 'Terima kursi',
    ownPage: 'Buka halaman Anda',
    ownPageLead: 'Di sana Anda dapat melihat detail, mengubah jawaban, atau membatalkan pendaftaran.',
    turnDown: {
      title: 'Saya tidak dapat hadir',
      prompt: 'Undangan akan berakhir dan tautannya tidak berlaku lagi.',
      button: 'Tolak undangan',
      doneTitle: 'Terima Kasih atas Kabar Anda',
      done: 'Anda telah menolak undangan ke {event}. Semoga kita dapat bertemu pada kesempatan lain.',
    },
  },
};
