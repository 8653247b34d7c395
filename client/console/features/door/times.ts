import { showDate } from '#shared/rules/shown-dates.ts';
import type { Language } from './words.ts';

/** "9:00 AM WIB", or "09.00 WIB". */
export function timeIn(language: Language, instant: string, timeZone: string): string {
  if (language === 'id')
    return new Date(instant).toLocaleTimeString('id', {
      timeZone,
      hour: '2-digit',
      minute: '2-digit',
      timeZoneName: 'short',
    });
  const { whole, date } = showDate(instant, timeZone);
  return whole.slice(`${date}, `.length);
}

export function dayAndTimeIn(language: Language, instant: string, timeZone: string): string {
  const day = new Date(instant).toLocaleDateString(language === 'id' ? 'id' : 'en-GB', {
    timeZone,
    dateStyle: 'medium',
  });
  return `${day}, ${timeIn(language, instant, timeZone)}`;
}
