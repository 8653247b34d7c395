import type { Language } from '#shared/language.ts';
import { certificateMessages as english } from '#shared/messages/certificates.ts';
import { certificateMessages as indonesian } from '#shared/messages/id/certificates.ts';

const ENGLISH = {
  // The labels are those of the page that verifies it.
  ...english.certificate,
  heading: 'Certificate of attendance',
  documentTitle: 'Certificate of attendance: {name}',
  certifies: 'This certifies that',
  attended: 'attended',
  scan: 'Scan to verify',
  verifyAt: 'Verify this certificate at',
  sampleName: 'Name of the Guest',
  mail: {
    subject: 'Your certificate: {event}',
    heading: 'Your certificate',
    greeting: 'Hello {name},',
    thanks: 'Thank you for attending {event}. Your certificate is attached.',
    verify:
      'An employer can verify it by its QR code, or at the address below. That page shows only what the certificate says.',
    wrongName: 'If your name is not right, reply to this email and we will correct it.',
    ownPage: 'See your registration',
    footnote: 'You are getting this email because you attended one of our events.',
  },
};
export type CertificateWords = typeof ENGLISH & { language: Language };

/** On the certificate, and in the mail that carries it. */
export const CERTIFICATE_WORDS: Record<Language, CertificateWords> = {
  en: { ...ENGLISH, language: 'en' },
  id: {
    ...indonesian.certificate,
    language: 'id',
    heading: 'Sertifikat kehadiran',
    documentTitle: 'Sertifikat kehadiran: {name}',
    certifies: 'Dengan ini menerangkan bahwa',
    attended: 'telah menghadiri',
    scan: 'Pindai untuk verifikasi',
    verifyAt: 'Verifikasi sertifikat ini di',
    sampleName: 'Nama Peserta',
    mail: {
      subject: 'Sertifikat Anda: {event}',
      heading: 'Sertifikat Anda',
      greeting: 'Yth. {name},',
      thanks: 'Terima kasih telah menghadiri {event}. Sertifikat Anda terlampir.',
      verify:
        'Pemberi kerja dapat memverifikasinya melalui kode QR atau alamat di bawah ini. Halaman itu hanya menampilkan isi sertifikat.',
      wrongName: 'Jika nama Anda keliru, silakan balas email ini dan kami akan memperbaikinya.',
      ownPage: 'Lihat pendaftaran Anda',
      footnote: 'Anda menerima email ini karena telah menghadiri salah satu acara kami.',
    },
  },
};
