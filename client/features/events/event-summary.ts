import type { PublicEvent } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import { formatDate, showDate } from '#shared/rules/shown-dates.ts';

/** An event less its description, with its dates as the site's zone shows them. */
export type EventSummary = Omit<PublicEvent, 'description'> & {
  shown: { date: string; deadline: string; opens?: string | undefined; end: string | null; month: string; day: string };
};

function withShownDates(
  { description: _description, ...event }: PublicEvent,
  timeZone: string,
  language: Language,
): EventSummary {
  const start = showDate(event.event_date, timeZone, language);
  const end = event.end_date ? showDate(event.end_date, timeZone, language) : null;
  return {
    ...event,
    shown: {
      date: start.whole,
      deadline: formatDate(event.registration_deadline, timeZone, language),
      opens: event.registration_opens && formatDate(event.registration_opens, timeZone, language),
      end: end && (end.date === start.date ? end.time : end.whole),
      month: start.month,
      day: start.day,
    },
  };
}

// Formatting a date is slow, and every render until the next read from core is handed the same event.
const summaries = new WeakMap<PublicEvent, { key: string; summary: EventSummary }>();

export function summarise(event: PublicEvent, timeZone: string, language: Language): EventSummary {
  const known = summaries.get(event);
  if (known?.key === language + timeZone) return known.summary;
  const summary = withShownDates(event, timeZone, language);
  summaries.set(event, { key: language + timeZone, summary });
  return summary;
}
