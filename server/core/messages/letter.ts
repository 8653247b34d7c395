import { eventDetails, type Reader } from '../mail/event-details.ts';
import type { WrittenLetter } from '../mail/write-letter.ts';
import type { MailBody } from './mail-body.ts';

/** `name` is empty until they have shown that the address is theirs. */
type Occasion = Reader & { name: string; optOutUrl: string };

export function messageLetter(subject: string, body: MailBody, occasion: Occasion): WrittenLetter {
  const { event, name, optOutUrl } = occasion;
  return {
    subject,
    heading: subject,
    paragraphs: [name ? `Hello ${name},` : 'Hello,'],
    body,
    details: eventDetails(occasion),
    wayOut: { lead: 'Would you rather not hear from our team?', label: 'Stop these messages', url: optOutUrl },
    footnote: `You are getting this email because this address is registered for ${event.title}.`,
  };
}
