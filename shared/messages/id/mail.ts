import type { MailMessages } from '../mail.ts';

const confirm = 'Konfirmasi pendaftaran Anda: {event}';

export const mailMessages: MailMessages = {
  hello: 'Dengan hormat,',
  helloName: 'Yth. {name},',
  footnote: 'Anda menerima email ini karena alamat ini didaftarkan untuk salah satu acara kami.',
  hold: 'Kursi tersebut kami cadangkan hingga {until}. Setelah itu, kursi diberikan kepada orang lain.',
  ticket: { caption: 'Tiket Anda: tunjukkan di pintu masuk.', alt: 'Kode QR tiket Anda' },
  actions: {
    confirm: 'Konfirmasi pendaftaran',
    accept: 'Lihat undangan',
    ownPage: 'Lihat pendaftaran Anda',
    events: 'Lihat acara kami',
    otherEvents: 'Lihat acara lainnya',
  },
  waysOut: {
    cancel: { lead: 'Berhalangan hadir?', label: 'Batalkan dan lepaskan kursi Anda' },
    notYou: { lead: 'Bukan Anda, atau berubah pikiran?', label: 'Batalkan pendaftaran ini' },
    leaveLine: { lead: 'Tidak lagi berminat?', label: 'Keluar dari daftar tunggu' },
    passOn: { lead: 'Tidak lagi dapat hadir?', label: 'Berikan kursi kepada peserta berikutnya' },
    turnDown: { lead: 'Berhalangan hadir?', label: 'Beri tahu kami' },
    withdraw: { lead: 'Berubah pikiran?', label: 'Tarik permohonan Anda' },
    mistake: { lead: 'Tidak sengaja?', label: 'Lihat apakah Anda dapat mendaftar kembali' },
    calledOff: { lead: 'Pendaftaran Anda telah kami batalkan.', label: 'Lihat statusnya' },
  },
  details: {
    event: 'Acara',
    starts: 'Mulai',
    ends: 'Selesai',
    where: 'Lokasi',
    join: 'Ikuti secara online',
    online: 'Online',
    withheld: 'Disampaikan kepada peserta yang disetujui',
    unknown: 'Akan diumumkan',
  },
  changes: {
    start: 'Waktu mulai berubah dari {before} menjadi {after}',
    end: 'Waktu selesai berubah dari {before} menjadi {after}',
    place: 'Lokasi berubah dari {before} menjadi {after}',
    notSet: 'belum ditentukan',
    joinAdded: 'Kini Anda dapat mengikutinya secara online melalui tautan pribadi di bawah ini.',
    joinMoved: 'Alamat pertemuan online telah berubah. Tautan pribadi Anda di bawah ini mengarah ke alamat yang baru.',
    joinRemoved: 'Acara ini tidak lagi dapat diikuti secara online.',
    unknown: 'Waktu, lokasi, atau pertemuan online acara ini berubah.',
  },
  calendar: {
    join: 'Ikuti: {url}',
    details: 'Detail: {url}',
    opens: 'Pendaftaran dibuka: {event}',
    register: 'Daftar di {url}',
  },
  confirm: { subject: confirm, heading: 'Satu langkah lagi', text: 'Silakan konfirmasi kursi Anda di {event}. {hold}' },
  verify: {
    subject: confirm,
    heading: 'Satu langkah lagi',
    orLine:
      'Buka tautan di bawah ini untuk mendapatkan kursi di {event}. Jika acara sudah penuh, Anda mendapat posisi antrean sesuai dengan waktu pendaftaran Anda.',
    orFull:
      'Buka tautan di bawah ini untuk mendapatkan kursi di {event}. Jika acara sudah penuh, halaman tersebut akan memberi tahu Anda.',
    nothingHeld: 'Belum ada kursi yang dicadangkan sebelum Anda membukanya.',
    late: 'Mohon maaf email ini terlambat: kami sempat tidak dapat mengirim email.',
    soon: 'Silakan buka tautan tersebut paling lambat {until}.',
    again:
      'Jika Anda pernah mendaftar untuk acara ini, tidak ada yang berubah: tautan tersebut menampilkan status Anda.',
    request:
      'Tautan di bawah ini memverifikasi alamat Anda dan mengirimkan permohonan kursi Anda di {event} kepada kami.',
    review: 'Kami meninjau setiap permohonan dan akan menyampaikan jawabannya melalui email.',
  },
  nudge: {
    subject: 'Kursi Anda belum dikonfirmasi: {event}',
    heading: 'Apakah Anda masih akan hadir?',
    text: 'Kursi Anda di {event} belum dikonfirmasi. {hold}',
  },
  seat_offer: {
    subject: 'Ada kursi tersedia: konfirmasi pendaftaran Anda untuk {event}',
    heading: 'Kini giliran Anda',
    text: 'Ada kursi yang tersedia di {event}, dan Anda dapat mengonfirmasinya. {hold}',
  },
  confirmed: {
    subject: 'Pendaftaran Anda terkonfirmasi: {event}',
    heading: 'Pendaftaran Anda terkonfirmasi',
    text: 'Kursi Anda di {event} telah terkonfirmasi. Gunakan undangan terlampir untuk menambahkan acara ini ke kalender Anda.',
  },
  waitlisted: {
    subject: 'Anda masuk daftar tunggu: {event}',
    heading: 'Anda masuk daftar tunggu',
    approved: 'Permohonan Anda telah kami setujui.',
    text: '{event} sudah penuh. Setiap kursi yang tersedia diberikan kepada peserta terdepan dalam antrean, dan kami akan mengirimkan tautan konfirmasi melalui email saat giliran Anda tiba.',
  },
  reminder: {
    subject: 'Pengingat: {event}',
    heading: 'Sampai jumpa',
    text: '{event} akan segera berlangsung, dan kursi Anda telah kami siapkan.',
  },
  updated: {
    subject: 'Perubahan: {event}',
    heading: 'Ada perubahan pada acara ini',
    text: 'Terdapat perubahan pada {event}.',
    waiting: 'Posisi antrean Anda tidak berubah.',
    in_review: 'Permohonan Anda masih kami tinjau.',
    confirmed: 'Kursi Anda tetap berlaku. Gunakan undangan terlampir untuk memperbarui kalender Anda.',
    pending: 'Kursi Anda belum dikonfirmasi. {hold}',
  },
  cancel_receipt: {
    subject: 'Pendaftaran Anda dibatalkan: {event}',
    heading: 'Pendaftaran Anda dibatalkan',
    transfer: 'Kursi Anda di {event} telah kami alihkan kepada rekan Anda.',
    remove: 'Kursi Anda di {event} telah kami batalkan.',
    cancel: 'Anda telah melepaskan kursi Anda di {event}.',
    calendar: 'Gunakan berkas terlampir untuk menghapus acara ini dari kalender Anda.',
  },
  event_cancelled: {
    subject: 'Dibatalkan: {event}',
    heading: 'Acara ini dibatalkan',
    text: 'Mohon maaf, {event} batal diselenggarakan. Anda tidak perlu melakukan apa pun.',
  },
  in_review: {
    subject: 'Permohonan Anda telah kami terima: {event}',
    heading: 'Permohonan Anda sedang kami tinjau',
    text: 'Terima kasih telah memverifikasi alamat Anda. Kami meninjau setiap permohonan untuk {event} dan akan menyampaikan jawabannya melalui email. Belum ada kursi yang dicadangkan untuk Anda.',
  },
  declined: {
    subject: 'Mengenai permohonan Anda: {event}',
    heading: 'Kami belum dapat memberikan kursi',
    text: 'Terima kasih atas minat Anda pada {event}. Mohon maaf, kali ini kami belum dapat memberikan kursi kepada Anda. Kami menantikan kehadiran Anda di acara kami yang lain.',
  },
  invitation: {
    subject: 'Undangan untuk Anda: {event}',
    heading: 'Undangan untuk Anda',
    text: '{brand} dengan senang hati mengundang Anda ke {event}.',
    acceptBy:
      'Undangan ini khusus untuk Anda. Silakan terima paling lambat {acceptBy}: belum ada kursi yang dicadangkan sebelum Anda menerimanya.',
  },
  seat_passed: {
    subject: 'Rekan Anda menawarkan kursinya: {event}',
    heading: 'Kursi untuk Anda',
    text: 'Salah satu peserta kami ingin mengalihkan kursinya di {event} kepada Anda. Buka tautan di bawah ini untuk mengetahui namanya.',
    acceptBy: 'Silakan terima paling lambat {acceptBy}. Setelah itu, kursi tersebut menjadi milik Anda.',
    review:
      'Silakan terima paling lambat {acceptBy}. Kami meninjau setiap peserta acara ini dan akan menyampaikan jawabannya melalui email.',
  },
  materials: {
    subject: 'Terima kasih: {event}',
    heading: 'Terima kasih',
    text: 'Terima kasih atas minat Anda pada {event}. Berikut materi dari acara tersebut. Materi yang kami tambahkan kemudian akan tersedia di halaman pendaftaran Anda.',
  },
};
