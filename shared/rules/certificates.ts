import type { Certified } from '../contracts/guest-pages.ts';
import type { Language } from '../language.ts';
import { fill } from './fill.ts';
import { showDate, showNumber } from './shown-dates.ts';

export const certificatePath = (token: string): string => `/certificate/${token}`;
/** The same on web and on core. */
export const certificateFilePath = (token: string): string => `/api/certificate/${token}/pdf`;

export type ShownCertificate = Record<'date' | 'hours' | 'issued', string>;

/** So that the file, the mail and the page say the same. */
export function showCertified(
  { event_date, end_date, time_zone, hours, issued_at }: Certified,
  words: { language: Language; days: string; hourCount: string },
): ShownCertificate {
  const day = (instant: Date | string): string => showDate(instant, time_zone, words.language).date;
  // An event that ends at midnight has no second day.
  const [first, last] = [day(event_date), day(end_date ? new Date(Date.parse(end_date) - 1) : event_date)];
  return {
    date: first === last ? first : fill(words.days, { first, last }),
    hours: fill(words.hourCount, {
      count: hours,
      hours: showNumber(Math.round(hours * 100) / 100, words.language),
    }),
    issued: day(issued_at),
  };
}
