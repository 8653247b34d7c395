import type { EventRow, Particulars, RegistrationRow } from '#server/core/db/schema.ts';
import { eventUrl } from '#server/core/events/calendar.ts';
import { particularsOf } from '#server/core/events/notices.ts';
import { mayKnowVenue } from '#server/core/events/options.ts';
import { STATUSES } from '#server/core/registrations/statuses.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';
import type { Detail } from './letter.ts';

export type Reader = {
  event: EventRow;
  registration: Pick<RegistrationRow, 'status' | 'approved_at' | 'confirmed_at'>;
  site: Site;
  /** Left out in a preview, which must hold no link that works. */
  joinLink?: string | undefined;
};

const WORDS = {
  join: 'Join online',
  joinAdded: 'You can now join online, by your personal link below.',
  joinMoved: 'The online meeting has a new address. Your personal join link, below, leads there.',
  joinRemoved: 'It can no longer be joined online.',
};

function placeOf({ event_type, event_location }: Particulars, { event, registration }: Reader): Detail {
  if (event_type === 'online') return { label: 'Where', value: 'Online' };
  if (!mayKnowVenue(event, registration) || (event.approval && STATUSES[registration.status].hasEnded))
    return { label: 'Where', value: 'Shared with approved guests' };
  return { label: 'Where', value: event_location ?? 'To be announced', ...(event.map_url && { url: event.map_url }) };
}

const joinUrlOf = ({ join_url }: Particulars, { registration }: Reader): string | null =>
  registration.status === 'confirmed' ? join_url : null;

/** The event, as far as this reader may know it. */
export function eventDetails(reader: Reader): Detail[] {
  const { event, site } = reader;
  const particulars = particularsOf(event);
  const joinUrl = joinUrlOf(particulars, reader) && (reader.joinLink ?? `${site.publicUrl}/join/their-own-link`);
  return [
    { label: 'Event', value: event.title, url: eventUrl(event, site) },
    { label: 'Starts', value: formatDate(event.event_date, site.timeZone) },
    ...(event.end_date ? [{ label: 'Ends', value: formatDate(event.end_date, site.timeZone) }] : []),
    ...(joinUrl && event.event_type === 'online' ? [] : [placeOf(particulars, reader)]),
    ...(joinUrl ? [{ label: WORDS.join, value: joinUrl, url: joinUrl }] : []),
  ];
}

/** A sentence for each difference that this reader can see. */
export function describeChanges(before: Particulars, reader: Reader): string[] {
  const after = particularsOf(reader.event);
  const time = (instant: string | null): string => (instant ? formatDate(instant, reader.site.timeZone) : 'not set');
  const compared: [name: string, read: (event: Particulars) => string][] = [
    ['start', (event) => time(event.event_date)],
    ['end', (event) => time(event.end_date)],
    ['place', (event) => placeOf(event, reader).value],
  ];
  const changes = compared
    .filter(([, read]) => read(before) !== read(after))
    .map(([name, read]) => `The ${name} was ${read(before)} and is now ${read(after)}`.replace(/(?<!\/\/\S*)$/, '.'));
  const [was, is] = [joinUrlOf(before, reader), joinUrlOf(after, reader)];
  if (was === is) return changes;
  return [...changes, !is ? WORDS.joinRemoved : was ? WORDS.joinMoved : WORDS.joinAdded];
}
