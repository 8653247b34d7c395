// What an event's certificates would say if they were issued now.
import { Failure } from '#server/platform/http/failure.ts';
import type { Language } from '#shared/language.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Core } from '../core.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { eventIn } from '../translations/words.ts';
import { unprintableIn } from './fonts.ts';
import type { CertificateRow } from './tables.ts';

export type Terms = Pick<
  CertificateRow,
  'language' | 'event_title' | 'event_date' | 'end_date' | 'time_zone' | 'hours' | 'issuer'
>;

const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u20e3]|\u200d|\ufe0f/gu;

export function refuseUnprintable(field: 'name' | 'title', text: string): void {
  const lacking = unprintableIn(text).slice(0, 8);
  if (lacking.length === 0) return;
  const message = `The certificate’s font cannot draw ${lacking.join(' ')}. Respell the ${field} in Latin letters.`;
  throw new Failure('invalid', message, { reason: 'unprintable', fields: { [field]: message } });
}

/** The event's own, less its emoji. Where that cannot be drawn: as staff respell it now, or last did. */
export async function printableTitle(
  db: Db,
  event: EventRow,
  language: Language,
  respelled?: string,
): Promise<string | undefined> {
  const plain = cleanLine(eventIn(event, language).title.replace(EMOJI, ' '));
  if (plain && unprintableIn(plain).length === 0) return plain;
  if (respelled) return respelled;
  const last = await db
    .selectFrom('certificates')
    .innerJoin('registrations', 'registrations.id', 'certificates.registration_id')
    .select('event_title')
    .where('event_id', '=', event.id)
    .orderBy((row) => row('certificates.language', '=', language), 'desc')
    .orderBy('issued_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.event_title;
}

export async function termsOf(
  { db, site }: Pick<Core, 'db' | 'site'>,
  event: EventRow,
  language: Language,
  title?: string,
): Promise<Terms> {
  const { certificate_hours: hours, event_date, end_date } = event;
  if (hours === null) {
    const message = 'This event gives no certificate. Set the hours on the certificate in its details first.';
    throw new Failure('conflict', message, { reason: 'no_certificate' });
  }
  const event_title = (await printableTitle(db, event, language, title)) ?? eventIn(event, language).title;
  refuseUnprintable('title', event_title);
  return { language, event_title, event_date, end_date, time_zone: site.timeZone, hours, issuer: site.brandName };
}
