// Dates as visitors read them. With Intl alone, because islands format dates too and dayjs would take 4 kB of their budget.
import type { Language } from '../language.ts';

// English locale data knows these zones only as GMT+7, GMT+8 and GMT+9.
const INDONESIAN_ZONE_NAMES: Record<string, string> = {
  'Asia/Jakarta': 'WIB',
  'Asia/Pontianak': 'WIB',
  'Asia/Makassar': 'WITA',
  'Asia/Jayapura': 'WIT',
};
const FIELDS = {
  weekday: 'long',
  year: 'numeric',
  month: 'long',
  day: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

export type ShownDate = Record<'month' | 'day' | 'date' | 'time' | 'whole', string>;

export function showDate(instant: Date | string, timeZone: string, language: Language = 'en'): ShownDate {
  const isIndonesian = language === 'id';
  const formatter =
    formatters.get(language + timeZone) ??
    new Intl.DateTimeFormat(isIndonesian ? 'id-ID' : 'en-US', {
      timeZone,
      ...FIELDS,
      hour: isIndonesian ? '2-digit' : 'numeric',
    });
  formatters.set(language + timeZone, formatter);
  const parts = formatter.formatToParts(new Date(instant));
  const part = (type: Intl.DateTimeFormatPartTypes): string => parts.find((each) => each.type === type)?.value ?? '';
  const [month, day] = [part('month'), part('day')];
  const [date, time] = isIndonesian
    ? [`${part('weekday')}, ${Number(day)} ${month} ${part('year')}`, `${part('hour')}.${part('minute')}`]
    : [`${month} ${day} ${part('year')}`, `${part('hour')}:${part('minute')} ${part('dayPeriod')}`];
  const zone = INDONESIAN_ZONE_NAMES[timeZone] ?? part('timeZoneName');
  return { month: month.slice(0, 3), day, date, time, whole: `${date}, ${time} ${zone}` };
}

/** "March 10 2027, 9:00 AM WIB" or "Rabu, 10 Maret 2027, 09.00 WIB", whatever the zone of the machine. */
export function formatDate(instant: Date | string, timeZone: string, language?: Language): string {
  return showDate(instant, timeZone, language).whole;
}

/** For `fill`. English keeps the bare number, by which it chooses between singular and plural. */
export const showNumber = (value: number, language: Language): number | string =>
  language === 'id' ? value.toLocaleString('id-ID') : value;
