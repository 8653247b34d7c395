import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

const DATE_FORMAT = 'MMMM DD YYYY, h:mm A';
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

// English locale data knows these zones only as GMT+7, GMT+8 and GMT+9.
const INDONESIAN_ZONE_NAMES: Record<string, string> = {
  'Asia/Jakarta': 'WIB',
  'Asia/Pontianak': 'WIB',
  'Asia/Makassar': 'WITA',
  'Asia/Jayapura': 'WIT',
};

// Building a formatter costs far more than using one, which is also why dayjs's timezone plugin is not used.
const formatters = new Map<string, Intl.DateTimeFormat>();

function zoneLabel(time: number, timeZone: string, style: 'short' | 'longOffset'): string {
  const key = `${timeZone} ${style}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: style });
  formatters.set(key, formatter);
  return formatter.formatToParts(time).find((part) => part.type === 'timeZoneName')?.value ?? 'GMT';
}

function zoneOffset(time: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(zoneLabel(time, timeZone, 'longOffset')) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

/** Formats by a dayjs pattern, as the clocks of `timeZone` show it. */
export function formatInZone(instant: Date | string, timeZone: string, pattern: string): string {
  const time = new Date(instant).getTime();
  return dayjs.utc(time + zoneOffset(time, timeZone)).format(pattern);
}

/** "March 10 2027, 9:00 AM WIB", whatever the zone of the machine. */
export function formatDate(instant: Date | string, timeZone: string): string {
  const name = INDONESIAN_ZONE_NAMES[timeZone] ?? zoneLabel(new Date(instant).getTime(), timeZone, 'short');
  return `${formatInZone(instant, timeZone, DATE_FORMAT)} ${name}`;
}

/** The instant at which the clocks of `timeZone` show `wallClock` (`2027-03-10T09:00:00`). The first, if they do twice. */
export function fromWallClock(wallClock: string, timeZone: string): Date {
  const shown = Date.parse(`${wallClock}Z`);
  if (Number.isNaN(shown)) return new Date(Number.NaN);
  const before = shown - zoneOffset(shown - DAY, timeZone);
  const after = shown - zoneOffset(shown + DAY, timeZone);
  return new Date([before, after].find((time) => time + zoneOffset(time, timeZone) === shown) ?? before);
}
