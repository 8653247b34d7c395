import { certificateMessages } from '#shared/messages/certificates.ts';

const { days, hourCount, date, hours, event, issuer, issued, fileName } = certificateMessages.certificate;

/** On the certificate itself. */
export const CERTIFICATE_WORDS = {
  language: 'en',
  heading: 'Certificate of attendance',
  documentTitle: 'Certificate of attendance: {name}',
  certifies: 'This certifies that',
  attended: 'attended',
  scan: 'Scan to verify',
  verifyAt: 'Verify this certificate at',
  sampleName: 'Name of the Guest',
  days,
  hourCount,
  date,
  hours,
  issuer,
  issued,
  fileName,
};
export type CertificateWords = typeof CERTIFICATE_WORDS;

export const CERTIFICATE_MAIL_WORDS = {
  subject: 'Your certificate: {event}',
  heading: 'Your certificate',
  greeting: 'Hello {name},',
  thanks: 'Thank you for attending {event}. Your certificate is attached.',
  verify:
    'An employer can verify it by its QR code, or at the address below. That page shows only what the certificate says.',
  wrongName: 'If your name is not right, reply to this email and we will correct it.',
  ownPage: 'See your registration',
  verifyAt: 'Verify it at',
  footnote: 'You are getting this email because you attended one of our events.',
  days,
  hourCount,
  event,
  date,
  hours,
};
