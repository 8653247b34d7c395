import { quoted, reasonOf } from '#server/core/content/problem.ts';
import { readDate } from '#server/core/content/read-date.ts';
import { UserError } from '#server/platform/user-error.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const DAYS_BACK = new Map([
  ['today', 0],
  ['hari ini', 0],
  ['yesterday', 1],
  ['kemarin', 1],
]);
const UNITS: [RegExp, number][] = [
  [/^(?:mins?|minutes?|menit)$/, 60_000],
  [/^(?:h|hrs?|hours?|jam)$/, HOUR],
  [/^(?:d|days?|hari)$/, DAY],
  [/^(?:w|weeks?|minggu|pekan)$/, 7 * DAY],
];
const SPAN = /^(\d{1,4}) ?([a-z]+)(?: ago| yang lalu| lalu)?$/;

function startOfDay(now: Date, daysBack: number, timeZone: string): Date {
  const day = new Date(Date.parse(formatInZone(now, timeZone, 'YYYY-MM-DD')) - daysBack * DAY);
  return fromWallClock(`${day.toISOString().slice(0, 10)}T00:00:00`, timeZone);
}

/** A date as in a content file, `today`, `yesterday`, or a span back from now such as `7d`. */
export function readSince(typed: string, timeZone: string, now: Date): Date {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const daysBack = DAYS_BACK.get(text);
  if (daysBack !== undefined) return startOfDay(now, daysBack, timeZone);

  const [, amount, unit = ''] = SPAN.exec(text) ?? [];
  if (amount) {
    const length = UNITS.find(([names]) => names.test(unit))?.[1];
    if (length) return new Date(now.getTime() - Number(amount) * length);
    throw new UserError(
      `--since: ${quoted(typed)} is not clear. Write a span such as 30min, 12h, 7d or 2w, or a date with its year.`,
    );
  }
  try {
    return readDate(typed, timeZone).instant;
  } catch (error) {
    throw new UserError(`--since: ${reasonOf(error)}`, { cause: error });
  }
}
