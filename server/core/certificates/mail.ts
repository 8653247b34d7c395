import type { Certified } from '#shared/contracts/guest-pages.ts';
import { pathIn } from '#shared/language.ts';
import { showCertified } from '#shared/rules/certificates.ts';
import { fill } from '#shared/rules/fill.ts';
import type { Core } from '../core.ts';
import type { RegistrationRow } from '../db/schema.ts';
import type { Letter } from '../mail/letter.ts';
import { ownPagePath } from '../own-page/address.ts';
import { certificateOf, pathsOf, toCertified } from './find.ts';
import { certificatePdf } from './pdf.ts';
import { CERTIFICATE_WORDS } from './words.ts';

export type CertificateMail = {
  to: { name: string; address: string };
  letter: Letter;
  file: { filename: string; content: Buffer };
};

export function certificateLetter(certified: Certified, url: string, ownPage: string | undefined): Letter {
  const { name, event_title: event } = certified;
  const labels = CERTIFICATE_WORDS[certified.language];
  const words = labels.mail;
  const { date, hours } = showCertified(certified, labels);
  return {
    language: certified.language,
    subject: fill(words.subject, { event }),
    heading: words.heading,
    paragraphs: [fill(words.greeting, { name }), fill(words.thanks, { event }), words.verify, words.wrongName],
    action: ownPage ? { label: words.ownPage, url: ownPage } : undefined,
    details: [
      { label: labels.event, value: event },
      { label: labels.date, value: date },
      { label: labels.hours, value: hours },
      { label: labels.verifyAt, value: url, url },
    ],
    footnote: words.footnote,
  };
}

/** Undefined when the certificate has ended since it was queued. */
export async function certificateMail(
  { db, site, appSecret }: Core,
  registration: RegistrationRow,
): Promise<CertificateMail | undefined> {
  const row = await certificateOf(db, registration.id);
  if (!row) return undefined;
  const certified = toCertified(row);
  const url = site.publicUrl + pathsOf(appSecret, row).page;
  const ownPage = ownPagePath(appSecret, registration);
  return {
    to: { name: row.name, address: registration.email },
    letter: certificateLetter(certified, url, ownPage && site.publicUrl + pathIn(row.language, ownPage)),
    file: { filename: CERTIFICATE_WORDS[row.language].fileName, content: await certificatePdf(certified, url) },
  };
}
