import type { EventRow, Particulars, RegistrationRow } from '#server/core/db/schema.ts';
import { eventUrl } from '#server/core/events/calendar.ts';
import { particularsOf } from '#server/core/events/notices.ts';
import { mayKnowVenue } from '#server/core/events/options.ts';
import { STATUSES } from '#server/core/registrations/statuses.ts';
import { eventIn } from '#server/core/translations/words.ts';
import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';
import type { Detail } from './letter.ts';

export type Reader = {
  event: EventRow;
  registration: Pick<RegistrationRow, 'status' | 'approved_at' | 'confirmed_at' | 'language'>;
  site: Site;
  /** Left out in a preview, which must hold no link that works. */
  joinLink?: string | undefined;
};

function placeOf({ event_type, event_location }: Particulars, { event, registration }: Reader): Detail {
  const { where: label, online, withheld, unknown } = MAIL_MESSAGES[registration.language].details;
  if (event_type === 'online') return { label, value: online };
  if (!mayKnowVenue(event, registration) || (event.approval && STATUSES[registration.status].hasEnded))
    return { label, value: withheld };
  return { label, value: event_location ?? unknown, ...(event.map_url && { url: event.map_url }) };
}

const joinUrlOf = ({ join_url }: Particulars, { registration }: Reader): string | null =>
  registration.status === 'confirmed' ? join_url : null;

/** The event, as far as this reader may know it. */
export function eventDetails(reader: Reader): Detail[] {
  const { site } = reader;
  const { language } = reader.registration;
  const [event, words] = [eventIn(reader.event, language), MAIL_MESSAGES[language].details];
  const particulars = particularsOf(event);
  const joinUrl = joinUrlOf(particulars, reader) && (reader.joinLink ?? `${site.publicUrl}/join/their-own-link`);
  return [
    { label: words.event, value: event.title, url: eventUrl(event, site, language) },
    { label: words.starts, value: formatDate(event.event_date, site.timeZone, language) },
    ...(event.end_date ? [{ label: words.ends, value: formatDate(event.end_date, site.timeZone, language) }] : []),
    ...(joinUrl && event.event_type === 'online' ? [] : [placeOf(particulars, reader)]),
    ...(joinUrl ? [{ label: words.join, value: joinUrl, url: joinUrl }] : []),
  ];
}

/** A sentence for each difference that this reader can see. Venues are compared as they were written. */
export function describeChanges(before: Particulars, reader: Reader): string[] {
  const { language } = reader.registration;
  const words = MAIL_MESSAGES[language].changes;
  const after = particularsOf(reader.event);
  const time = (instant: string | null): string =>
    instant ? formatDate(instant, reader.site.timeZone, language) : words.notSet;
  const compared: [sentence: string, read: (event: Particulars) => string][] = [
    [words.start, (event) => time(event.event_date)],
    [words.end, (event) => time(event.end_date)],
    [words.place, (event) => placeOf(event, reader).value],
  ];
  const changes = compared
    .filter(([, read]) => read(before) !== read(after))
    .map(([sentence, read]) =>
      fill(sentence, { before: read(before), after: read(after) }).replace(/(?<!\/\/\S*)$/, '.'),
    );
  const [was, is] = [joinUrlOf(before, reader), joinUrlOf(after, reader)];
  if (was === is) return changes;
  return [...changes, !is ? words.joinRemoved : was ? words.joinMoved : words.joinAdded];
}
