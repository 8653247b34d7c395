import type { Particulars } from '#server/core/db/schema.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Detail } from './letter.ts';

export type View = { timeZone: string; showsJoinUrl: boolean };

function placeOf({ event_type, event_location, join_url }: Particulars, { showsJoinUrl }: View): Detail {
  if (event_type === 'offline') return { label: 'Where', value: event_location ?? 'To be announced' };
  return showsJoinUrl && join_url
    ? { label: 'Join online', value: join_url, url: join_url }
    : { label: 'Where', value: 'Online' };
}

export function describeParticulars(event: Particulars, view: View): Detail[] {
  return [
    { label: 'Starts', value: formatDate(event.event_date, view.timeZone) },
    ...(event.end_date ? [{ label: 'Ends', value: formatDate(event.end_date, view.timeZone) }] : []),
    placeOf(event, view),
  ];
}

/** A sentence for each difference that this reader can see. */
export function describeChanges(before: Particulars, after: Particulars, view: View): string[] {
  const time = (instant: string | null): string => (instant ? formatDate(instant, view.timeZone) : 'not set');
  const isOnline = before.event_type === 'online' && after.event_type === 'online';
  const compared: [name: string, read: (event: Particulars) => string][] = [
    ['start', (event) => time(event.event_date)],
    ['end', (event) => time(event.end_date)],
    [isOnline ? 'join link' : 'place', (event) => placeOf(event, view).value],
  ];
  return compared
    .filter(([, read]) => read(before) !== read(after))
    .map(([name, read]) => `The ${name} was ${read(before)} and is now ${read(after)}`.replace(/(?<!\/\/\S*)$/, '.'));
}
