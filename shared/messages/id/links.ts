import type { linkMessages as english } from '../links.ts';

/** What a mailed link says of its person and event. Apart, because core alone needs it. */
export const linkMessages: typeof english = {
  reasons: {
    confirmed: 'Kursi Anda di {event} telah terkonfirmasi.',
    seat_held: 'Satu kursi di {event} dicadangkan untuk Anda, tetapi belum dikonfirmasi.',
    unverified:
      'Belum ada kursi yang dicadangkan untuk Anda di {event}. Buka tautan pertama dalam email kami untuk mendapatkan kursi atau posisi antrean.',
    waiting:
      'Anda berada dalam daftar tunggu {event}. Kami akan mengirim email saat ada kursi yang dapat Anda konfirmasi.',
    in_review:
      'Alamat Anda telah terverifikasi. Kami meninjau setiap permohonan untuk {event} dan akan mengirim jawaban melalui email.',
    invited: 'Anda diundang ke {event}. Kursi belum dicadangkan sebelum Anda menerima undangan ini.',
    seat_offered:
      'Seorang rekan ingin mengalihkan kursinya di {event} kepada Anda. Kursi menjadi milik Anda setelah Anda menerimanya.',
    declined: 'Mohon maaf, kami tidak dapat memberikan kursi kepada Anda di {event}.',
    invitation_ended: 'Undangan ke {event} ini sudah kedaluwarsa atau ditarik.',
    event_full: 'Mohon maaf, {event} sudah penuh. Tautan ini dapat digunakan jika ada kursi yang kembali tersedia.',
    hold_lapsed: 'Pendaftaran Anda untuk {event} tidak dikonfirmasi tepat waktu dan telah berakhir.',
    hold_released: 'Kami telah melepas pendaftaran Anda untuk {event} yang belum dikonfirmasi.',
    mailbox_unreachable: 'Pendaftaran Anda untuk {event} telah berakhir karena email kami kepada Anda ditolak.',
    registration_cancelled: 'Pendaftaran Anda untuk {event} telah dibatalkan.',
    registration_replaced:
      'Pendaftaran ini digantikan oleh pendaftaran Anda yang lain untuk {event}, dan pendaftaran tersebut telah berakhir.',
    seat_transferred: 'Kursi Anda di {event} telah dialihkan kepada seorang rekan.',
    address_corrected:
      'Pendaftaran untuk {event} ini telah dipindahkan ke alamat email lain, sehingga tautan ini tidak berlaku lagi.',
    registered_again: 'Tautan ini berasal dari pendaftaran sebelumnya untuk {event}.',
    event_cancelled: '{event} telah dibatalkan. Anda tidak perlu melakukan apa pun.',
    event_unpublished: '{event} sedang tidak menerima pendaftaran.',
    event_started: '{event} sudah dimulai, dan Anda tidak memiliki kursi yang terkonfirmasi.',
    event_over: '{event} telah berakhir.',
  },
  unknown: 'Tautan ini tidak valid. Tautan hanya berfungsi jika disalin utuh.',
  hasSeat: 'Alamat ini sudah memiliki kursi di acara ini',
  tooManyOffers: 'Anda sudah menawarkan kursi tiga kali hari ini. Silakan coba lagi besok, atau hubungi kami.',
  /** After `registered_again`. */
  newer: {
    confirmed:
      'Anda telah mendaftar kembali, dan kursi tersebut sudah terkonfirmasi. Tautannya ada dalam email terbaru kami.',
    unconfirmed: 'Anda telah mendaftar kembali. Silakan buka tautan dalam email terbaru kami untuk mengonfirmasi.',
    in_review:
      'Anda telah mendaftar kembali, dan permohonan tersebut sedang kami tinjau. Kami akan mengirim jawaban melalui email.',
    waiting: 'Anda telah mendaftar kembali dan berada dalam daftar tunggu. Tautannya ada dalam email terbaru kami.',
  },
  /** After a registration that has ended, by the state of the event. */
  prospects: {
    open: 'Anda dipersilakan mendaftar kembali.',
    waitlist: 'Acara kini sudah penuh, tetapi Anda dapat masuk daftar tunggu.',
    full: 'Acara kini sudah penuh.',
    not_open: 'Pendaftaran belum dibuka.',
    closed: 'Pendaftaran sudah ditutup.',
    started: 'Acara sudah dimulai.',
    unpublished: 'Acara ini tidak lagi tercantum di situs kami.',
  },
};
