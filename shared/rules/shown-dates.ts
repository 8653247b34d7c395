// Dates as visitors read them. With Intl alone, because islands format dates too and dayjs would take 4 kB of their budget.

// English locale data knows these zones only as GMT+7, GMT+8 and GMT+9.
const INDONESIAN_ZONE_NAMES: Record<string, string> = {
  'Asia/Jakarta': 'WIB',
  'Asia/Pontianak': 'WIB',
  'Asia/Makassar': 'WITA',
  'Asia/Jayapura': 'WIT',
};
const FIELDS = {
  year: 'numeric',
  month: 'long',
  day: '2-digit',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

export type ShownDate = Record<'month' | 'day' | 'date' | 'time' | 'whole', string>;

export function showDate(instant: Date | string, timeZone: string): ShownDate {
  const formatter = formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, ...FIELDS });
  formatters.set(timeZone, formatter);
  const parts = formatter.formatToParts(new Date(instant));
  const part = (type: Intl.DateTimeFormatPartTypes): string => parts.find((each) => each.type === type)?.value ?? '';
  const [month, day] = [part('month'), part('day')];
  const date = `${month} ${day} ${part('year')}`;
  const time = `${part('hour')}:${part('minute')} ${part('dayPeriod')}`;
  const zone = INDONESIAN_ZONE_NAMES[timeZone] ?? part('timeZoneName');
  return { month: month.slice(0, 3), day, date, time, whole: `${date}, ${time} ${zone}` };
}

/** "March 10 2027, 9:00 AM WIB", whatever the zone of the machine. */
export function formatDate(instant: Date | string, timeZone: string): string {
  return showDate(instant, timeZone).whole;
}
