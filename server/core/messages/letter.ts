import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import { staffMessage as indonesian } from '#shared/messages/id/staff-message.ts';
import { staffMessage } from '#shared/messages/staff-message.ts';
import { fill } from '#shared/rules/fill.ts';
import { eventDetails, type Reader } from '../mail/event-details.ts';
import type { WrittenLetter } from '../mail/write-letter.ts';
import { eventIn } from '../translations/words.ts';
import type { MailBody } from './mail-body.ts';

/** `name` is empty until they have shown that the address is theirs. */
type Occasion = Reader & { name: string; optOutUrl: string };

export const FRAMES = { en: staffMessage, id: indonesian };

export function messageLetter(subject: string, body: MailBody, occasion: Occasion): WrittenLetter {
  const { event, name, optOutUrl } = occasion;
  const { language } = occasion.registration;
  const { hello, helloName } = MAIL_MESSAGES[language];
  const { wayOut, footnote } = FRAMES[language];
  return {
    language,
    subject,
    heading: subject,
    paragraphs: [name ? fill(helloName, { name }) : hello],
    body,
    details: eventDetails(occasion),
    wayOut: { ...wayOut, url: optOutUrl },
    footnote: fill(footnote, { event: eventIn(event, language).title }),
  };
}
