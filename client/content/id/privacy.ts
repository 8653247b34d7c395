import type { Intro, PageMeta, Point } from '../shapes.ts';

// This page is a statement of what the code does. Change it whenever the site stores or sends something new.

const meta: PageMeta = {
  title: 'Privasi',
  description:
    'Data yang disimpan situs ini saat Anda mendaftar ke acara, mengirim formulir, atau membaca halaman, ke mana data dikirim, dan cara meminta penghapusannya.',
};

const opening: Required<Intro> = {
  eyebrow: 'Informasi Anda',
  title: 'Privasi',
  text: 'Data yang disimpan situs ini, ke mana data dikirim, dan cara meminta penghapusannya.',
};

const sections: { id: string; title: string; items: Point[] }[] = [
  {
    id: 'what-you-send',
    title: 'Yang Anda kirimkan kepada kami',
    items: [
      {
        title: 'Pendaftaran acara dan daftar tunggu',
        text: 'Nama, email kantor, perusahaan, dan jabatan Anda, serta nomor telepon jika Anda memberikannya. Bersama data itu, kami menyimpan acara, waktu, bahasa yang Anda gunakan, status pendaftaran Anda, dan setiap perubahannya. Jika kami mengundang Anda, atau seorang rekan menawarkan kursinya kepada Anda, kami menyimpan alamat email Anda untuk keperluan tersebut.',
      },
      {
        title: 'Jawaban dan persetujuan',
        text: 'Jawaban Anda atas pertanyaan suatu acara. Untuk setiap persetujuan, kami menyimpan rumusan persisnya serta waktu Anda memberikan atau menariknya. Anda dapat mengubah jawaban atau menarik persetujuan di halaman pendaftaran Anda, melalui tautan dalam email kami.',
      },
      {
        title: 'Kehadiran dan sertifikat',
        text: 'Kami mencatat saat Anda check-in di pintu masuk, menekan tombol pada tautan pribadi Anda untuk bergabung, atau tercantum dalam daftar hadir pertemuan. Sertifikat menyimpan nama Anda, acara, tanggal, dan durasinya.',
      },
      {
        title: 'Permintaan demo dan pengajuan kemitraan',
        text: 'Nama, nomor telepon, email kantor, perusahaan, jabatan, pesan, dan produk yang Anda tanyakan. Kami juga menyimpan waktu persetujuan Anda dan rumusan persis yang Anda setujui. Salinannya dikirim melalui email kepada tim kami.',
      },
      {
        title: 'Cara Anda menemukan kami',
        text: 'Jika tautan yang membawa Anda ke sini memuat tag kampanye (utm_source, utm_medium, utm_campaign, utm_term, atau utm_content), tag tersebut disimpan bersama setiap formulir yang Anda kirim selama kunjungan itu. Demikian pula nama situs yang menautkan ke situs kami.',
      },
      {
        title: 'Email',
        text: 'Kami mencatat setiap email yang kami kirim tentang pendaftaran atau permintaan Anda, serta apakah server email menerimanya. Jika Anda memilih berhenti menerima pesan kami kepada peserta, pilihan itu juga kami simpan.',
      },
    ],
  },
  {
    id: 'as-you-browse',
    title: 'Saat Anda menjelajah',
    items: [
      {
        title: 'Tayangan dan kecepatan halaman',
        text: 'Kami mengukur halaman mana yang dibuka, seberapa cepat halaman dimuat, pada jenis perangkat apa, dan situs mana yang mengarahkan Anda ke sini. Pengukuran ini tidak menggunakan cookie. Alamat email dan bagian rahasia tautan konfirmasi dihapus lebih dahulu dari alamat halaman.',
      },
      {
        title: 'Alamat IP Anda',
        text: 'Alamat IP digunakan dalam waktu singkat untuk membatasi jumlah permintaan dari satu pengunjung. Alamat ini tidak disimpan bersama pendaftaran atau permintaan Anda.',
      },
      {
        title: 'Cookie dan penyimpanan browser',
        text: 'Ada dua cookie. seats_changed dipasang selama tiga detik setelah Anda mendaftar, masuk daftar tunggu, atau membatalkan, agar Anda melihat jumlah kursi terbaru; isinya berupa waktu, tanpa pengenal apa pun. just_sent dipasang selama satu menit setelah Anda mendaftar tanpa JavaScript, agar halaman berikutnya dapat menyebutkan alamat Anda. Khusus untuk tab ini, browser Anda juga menyimpan isian formulir sampai Anda mengirimnya, serta kampanye atau situs yang membawa Anda ke sini. Setelah Anda memilih bahasa, browser mengingat bahwa Anda sudah memilih, agar kami tidak menawarkan bahasa lainnya lagi.',
      },
    ],
  },
  {
    id: 'who-sees-it',
    title: 'Pihak lain yang dapat melihatnya',
    items: [
      {
        title: 'Catatan pelanggan kami',
        text: 'Permintaan demo, pengajuan kemitraan, pendaftaran yang terkonfirmasi atau dibatalkan, serta kehadiran dapat diteruskan ke sistem manajemen hubungan pelanggan (CRM) milik kami.',
      },
      {
        title: 'Staf dan relawan di pintu masuk',
        text: 'Ponsel mereka menyimpan nama, perusahaan, alamat email, dan tiket setiap peserta, lalu menghapusnya setelah acara.',
      },
      {
        title: 'Sponsor acara',
        text: 'Hanya jika Anda mencentang persetujuan yang menyatakan hal itu, dan belum menariknya saat daftar tersebut kami serahkan.',
      },
      {
        title: 'Pihak yang melihat sertifikat Anda',
        text: 'Kode QR dan alamat pada sertifikat membuka halaman yang hanya memuat isi sertifikat. Setelah data Anda dihapus, halaman itu tidak tersedia lagi.',
      },
      {
        title: 'Layanan analitik',
        text: 'Data tayangan halaman dapat diteruskan ke layanan analitik, bersama alamat IP Anda, nama browser Anda, dan situs yang mengarahkan Anda ke sini.',
      },
      {
        title: 'Orang yang mengetahui alamat email Anda',
        text: 'Formulir pendaftaran memberi tahu jika suatu alamat sudah terdaftar untuk sebuah acara atau ada dalam daftar tunggunya. Karena itu, siapa pun yang mengetikkan alamat Anda dapat mengetahui hal tersebut, tetapi tidak dapat melihat data Anda yang lain. Kami membatasi seberapa sering pemeriksaan itu dapat dilakukan. Pemeriksaan ini tidak pernah dilakukan untuk acara privat.',
      },
    ],
  },
];

const erasure: Point = {
  title: 'Meminta penghapusan data',
  text: 'Kirimkan email kepada kami dari alamat yang Anda gunakan, dan kami akan menghapus pendaftaran, permintaan, serta catatan email yang disimpan situs ini untuk alamat tersebut. Dengan cara yang sama, Anda dapat menarik persetujuan untuk menerima email pemasaran.',
};

export const privacy = { meta, opening, sections, erasure };
