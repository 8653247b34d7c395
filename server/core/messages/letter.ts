import type { Language } from '#shared/language.ts';
import { eventDetails, type Reader } from '../mail/event-details.ts';
import type { WrittenLetter } from '../mail/write-letter.ts';
import { eventIn } from '../translations/words.ts';
import type { MailBody } from './mail-body.ts';

/** `name` is empty until they have shown that the address is theirs. */
type Occasion = Reader & { registration: { language: Language }; name: string; optOutUrl: string };

const FRAMES = {
  en: {
    greeting: (name: string) => (name ? `Hello ${name},` : 'Hello,'),
    wayOut: { lead: 'Would you rather not hear from our team?', label: 'Stop these messages' },
    footnote: (title: string) => `You are getting this email because this address is registered for ${title}.`,
  },
  id: {
    greeting: (name: string) => (name ? `Yth. ${name},` : 'Dengan hormat,'),
    wayOut: { lead: 'Tidak ingin menerima pesan dari tim kami?', label: 'Hentikan pesan ini' },
    footnote: (title: string) => `Anda menerima email ini karena alamat ini terdaftar untuk ${title}.`,
  },
} satisfies Record<Language, unknown>;

export function messageLetter(subject: string, body: MailBody, occasion: Occasion): WrittenLetter {
  const { registration, name, optOutUrl } = occasion;
  const { language } = registration;
  const event = eventIn(occasion.event, language);
  const { greeting, wayOut, footnote } = FRAMES[language];
  return {
    subject,
    heading: subject,
    paragraphs: [greeting(name)],
    body,
    details: eventDetails({ ...occasion, event }),
    wayOut: { ...wayOut, url: optOutUrl },
    footnote: footnote(event.title),
  };
}
