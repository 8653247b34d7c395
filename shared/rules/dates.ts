import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

// Building a formatter costs far more than using one, which is also why dayjs's timezone plugin is not used.
const formatters = new Map<string, Intl.DateTimeFormat>();

function zoneOffset(time: number, timeZone: string): number {
  const formatter =
    formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formatters.set(timeZone, formatter);
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(formatter.format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

/** Formats by a dayjs pattern, as the clocks of `timeZone` show it. */
export function formatInZone(instant: Date | string, timeZone: string, pattern: string): string {
  const time = new Date(instant).getTime();
  return dayjs.utc(time + zoneOffset(time, timeZone)).format(pattern);
}

/** The instant at which the clocks of `timeZone` show `wallClock` (`2027-03-10T09:00:00`). The first, if they do twice. */
export function fromWallClock(wallClock: string, timeZone: string): Date {
  const shown = Date.parse(`${wallClock}Z`);
  if (Number.isNaN(shown)) return new Date(Number.NaN);
  const before = shown - zoneOffset(shown - DAY, timeZone);
  const after = shown - zoneOffset(shown + DAY, timeZone);
  return new Date([before, after].find((time) => time + zoneOffset(time, timeZone) === shown) ?? before);
}
