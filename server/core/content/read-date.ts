import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { fromWallClock } from '#shared/rules/dates.ts';
import { quoted, Unreadable } from './problem.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const EXAMPLE = 'Write it as 2027-03-10 09:00 or 10 March 2027 09:00.';

// English first, since messages use it; then Indonesian, and other spellings in use.
const MONTHS = [
  'January januari',
  'February februari pebruari',
  'March maret mrt',
  'April',
  'May mei',
  'June juni',
  'July juli',
  'August agustus agt ags agst',
  'September',
  'October oktober',
  'November nopember',
  'December desember',
].map((names) => names.split(' '));
const WEEKDAYS = [
  'Sunday minggu ahad',
  'Monday senin',
  'Tuesday selasa',
  'Wednesday rabu',
  'Thursday kamis',
  'Friday jumat',
  'Saturday sabtu',
].map((names) => names.split(' '));

const ZONE_HOURS: Record<string, number> = { wib: 7, wita: 8, wit: 9, sgt: 8, utc: 0, gmt: 0, z: 0 };
const FILLER = new Set(['at', 'of', 'on', 'the', 'pukul', 'pkl', 'jam', 'tanggal', 'tgl', 'hari', 't']);

const NUMERIC_DAY = /(?<![\d:.])(\d{4}|\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d{1,2})(?![\d:])/g;
const PERIOD = String.raw`[ap]\.? ?m\b\.?|pagi|siang|sore|malam`;
const TIME = new RegExp(
  String.raw`(?<!\d)(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)(?!\d)(?:[:.](?<second>\d\d)(?:[.,]\d+)?)?|(?= ?(?:${PERIOD})))` +
    String.raw` ?(?<period>${PERIOD})? ?\(?(?<zone>(?:wita|wib|wit|sgt|utc|gmt|z)\b)?` +
    String.raw`(?: \((?:utc|gmt)(?=\+))?(?: ?(?<sign>[+-]) ?(?<offsetHours>\d\d?):?(?<offsetMinutes>\d\d)?(?!\d))?\)?`,
);

type Day = { year: number; month: number; day: number };
type Time = { milliseconds: number; offset: number | undefined };

/** A date written without a time is the start of that day. */
export type WrittenDate = { instant: Date; hasTime: boolean };

function indexOfName(table: string[][], word: string): number {
  return word.length < 3 ? -1 : table.findIndex((names) => names.some((name) => name.toLowerCase().startsWith(word)));
}

const spelt = ({ year, month, day }: Day): string => `${day} ${MONTHS[month - 1]?.[0]} ${year}`;

function numericDay([, first = '', , second = '', third = '']: RegExpExecArray): Day {
  if (first.length === 4) return { year: Number(first), month: Number(second), day: Number(third) };
  if (third.length !== 4) throw new Unreadable(`needs a year of four digits. ${EXAMPLE}`);
  const dayFirst = { year: Number(third), month: Number(second), day: Number(first) };
  const monthFirst = { ...dayFirst, month: dayFirst.day, day: dayFirst.month };
  if (dayFirst.month > 12) return monthFirst;
  if (dayFirst.day > 12 || dayFirst.day === dayFirst.month || dayFirst.day * dayFirst.month === 0) return dayFirst;
  throw new Unreadable(`is ambiguous. Write ${spelt(dayFirst)} or ${spelt(monthFirst)}, whichever you mean.`);
}

function namedDay(words: string[]): Day {
  const month = words.map((word) => indexOfName(MONTHS, word)).find((index) => index >= 0);
  const year = words.find((word) => /^\d{4}$/.test(word));
  const day = words.find((word) => /^\d\d?$/.test(word));
  if (month !== undefined && year && day && words.length === 3) {
    return { year: Number(year), month: month + 1, day: Number(day) };
  }
  if (month !== undefined && day && !year) throw new Unreadable(`needs a year of four digits. ${EXAMPLE}`);
  throw notADate(words);
}

function notADate(words: string[]): Unreadable {
  const stranger = words.find((word) => /\D/.test(word) && indexOfName(MONTHS, word) < 0);
  const cause = stranger ? `: ${quoted(stranger)} is not a month or a time zone (WIB, WITA, WIT, UTC, +07:00)` : '';
  return new Unreadable(`is not one date and time${cause}. ${EXAMPLE}`);
}

function hourOfDay(hour: number, period: string | undefined): number {
  if (period === undefined) return hour;
  if (period === 'malam' && (hour <= 5 || hour === 12)) {
    throw new Unreadable('could be the night before or after. Use the 24-hour clock, such as 00:30 or 23:59.');
  }
  if (period === 'siang' && hour >= 10) return hour;
  const morning = period === 'pagi' || period.startsWith('a');
  if (hour > 12) return morning ? Number.NaN : hour;
  return (hour % 12) + (morning ? 0 : 12);
}

function timeOf(match: RegExpExecArray, isoStyle: boolean): Time {
  const { hour, minute = '0', second, period, zone, sign, offsetHours = '0', offsetMinutes = '0' } = match.groups ?? {};
  if (sign === '-' && !isoStyle && !/^(?:utc|gmt)$/.test(zone ?? '') && !(second && /-\d{4}$/.test(match[0]))) {
    throw new Unreadable(
      'looks like a span of time. Give one time here (an end goes in end_date); for a zone write UTC-5.',
    );
  }
  const seconds = (hourOfDay(Number(hour), period) * 60 + Number(minute)) * 60 + Number(second ?? 0);
  if (!(seconds * 1000 <= DAY) || Number(minute) > 59 || Number(second) > 59) {
    throw new Unreadable('has a time that no clock shows. Use 00:00 to 23:59, or AM and PM.');
  }
  const named = zone === undefined ? undefined : (ZONE_HOURS[zone] ?? 0) * 60;
  const numeric = sign ? Number(`${sign}1`) * (Number(offsetHours) * 60 + Number(offsetMinutes)) : undefined;
  if (Number(offsetHours) > 14 || Number(offsetMinutes) > 59 || (named && numeric !== undefined && named !== numeric)) {
    throw new Unreadable('has a time zone that does not exist. Write WIB, WITA, WIT, UTC or one such as +07:00.');
  }
  return { milliseconds: seconds * 1000, offset: numeric ?? named };
}

function midnightOf(day: Day, weekday: number | undefined): number {
  const midnight = new Date(Date.UTC(day.year, day.month - 1, day.day));
  if (day.year < CONTENT_LIMITS.firstYear || day.year > CONTENT_LIMITS.lastYear) {
    throw new Unreadable(
      `is in the year ${day.year}. Use a year from ${CONTENT_LIMITS.firstYear} to ${CONTENT_LIMITS.lastYear}.`,
    );
  }
  if (midnight.getUTCMonth() !== day.month - 1 || midnight.getUTCDate() !== day.day) {
    throw new Unreadable('is not in the calendar. Check the day and the month.');
  }
  if (weekday !== undefined && weekday !== midnight.getUTCDay()) {
    const actual = WEEKDAYS[midnight.getUTCDay()]?.[0];
    throw new Unreadable(`names the wrong weekday: ${spelt(day)} is a ${actual}. Correct the weekday or the date.`);
  }
  return midnight.getTime();
}

function parse(text: string, timeZone: string): WrittenDate {
  // 09.00.00 is a time, so a dotted day must have its four-digit year.
  const numeric = [...text.matchAll(NUMERIC_DAY)].find((match) => match[2] !== '.' || /\d{4}/.test(match[0]));
  const afterDay = numeric ? text.replace(numeric[0], ' ') : text;
  const clock = TIME.exec(afterDay);
  const time = clock ? timeOf(clock, /\dt\d/.test(text)) : undefined;
  const words = (clock ? afterDay.replace(clock[0], ' ') : afterDay)
    .replace(/(\d)(?:st|nd|rd|th)\b|['’]/g, '$1')
    .match(/\p{L}+|\d+/gu)
    ?.filter((word) => !FILLER.has(word));
  const weekday = words?.find((word) => indexOfName(WEEKDAYS, word) >= 0);
  const rest = words?.filter((word) => word !== weekday) ?? [];
  if (numeric && rest.length > 0) throw notADate(rest);

  const day = numeric ? numericDay(numeric) : namedDay(rest);
  const shown = midnightOf(day, weekday ? indexOfName(WEEKDAYS, weekday) : undefined) + (time?.milliseconds ?? 0);
  const instant =
    time?.offset === undefined
      ? fromWallClock(new Date(shown).toISOString().slice(0, 19), timeZone)
      : new Date(shown - time.offset * MINUTE);
  return { instant, hasTime: time !== undefined };
}

/** Reads a date as people write one in English or Indonesian, and never guesses between two readings. */
export function readDate(written: string, timeZone: string): WrittenDate {
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ');
  try {
    return parse(text, timeZone);
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${quoted(written)} ${error.message}`) : error;
  }
}
