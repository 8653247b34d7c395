import type { PublicEvent } from '#shared/contracts/answers.ts';
import { formatDate, formatInZone } from '#shared/rules/dates.ts';

/** An event less its description, with its dates as the site's zone shows them. */
export type EventSummary = Omit<PublicEvent, 'description'> & {
  shown: { date: string; deadline: string; end: string | null; month: string; day: string };
};

function formatEnd(start: string, end: string, timeZone: string): string {
  const sameDay = formatInZone(start, timeZone, 'YYYYMMDD') === formatInZone(end, timeZone, 'YYYYMMDD');
  return sameDay ? formatInZone(end, timeZone, 'h:mm A') : formatDate(end, timeZone);
}

export function summarise({ description: _description, ...event }: PublicEvent, timeZone: string): EventSummary {
  return {
    ...event,
    shown: {
      date: formatDate(event.event_date, timeZone),
      deadline: formatDate(event.registration_deadline, timeZone),
      end: event.end_date && formatEnd(event.event_date, event.end_date, timeZone),
      month: formatInZone(event.event_date, timeZone, 'MMM'),
      day: formatInZone(event.event_date, timeZone, 'DD'),
    },
  };
}
