// The single values among an event's optional fields.
import { OPTION_LIMITS } from '#shared/rules/event-options.ts';
import { quoted, Unreadable } from './problem.ts';

const UNITS: [names: RegExp, seconds: number, letter: string][] = [
  [/^(?:d|days?|hari)$/, 86_400, 'd'],
  [/^(?:h|hrs?|hours?|j|jam)$/, 3600, 'h'],
  [/^(?:m|mins?|minutes?|mnt|menit)$/, 60, 'm'],
  [/^(?:s|secs?|seconds?|dtk|detik)$/, 1, 's'],
];
const AMOUNT = /(\d{1,9}(?:[.,]\d{1,2})?) ?([a-z]+)\.?(?:,? (?:and |dan )?)?/gy;

const numberIn = (text: string): number => Number(text.replace(',', '.'));

/** NaN unless it is all amounts with their units: `2h`, `1,5 jam`, `1 hour 30 minutes`. */
function secondsIn(text: string): number {
  const typed = text.normalize('NFKC').toLowerCase();
  const parts = [...typed.matchAll(AMOUNT)];
  if (parts.map(([whole]) => whole).join('') !== typed) return NaN;
  return parts.reduce(
    (sum, [, amount = '', unit = '']) =>
      sum + numberIn(amount) * (UNITS.find(([names]) => names.test(unit))?.[1] ?? NaN),
    0,
  );
}

/** In seconds. */
export function readHold(text: string): number {
  const seconds = Math.round(secondsIn(text));
  if (Number.isNaN(seconds))
    throw new Unreadable(`${quoted(text)} is not a length of time. Give it a unit, as in 30m, 2h or 1 day.`);
  if (seconds >= 1 && seconds <= OPTION_LIMITS.holdDays * 86_400) return seconds;
  throw new Unreadable(`A seat cannot be held for ${quoted(text)}. Write from 1s to ${OPTION_LIMITS.holdDays} days.`);
}

/** In the largest unit that says it exactly. */
export function writeHold(seconds: number): string {
  const [, size = 1, letter = 's'] = UNITS.find(([, each]) => seconds % each === 0) ?? [];
  return `${seconds / size}${letter}`;
}

export function readHours(text: string): number {
  const typed = text.normalize('NFKC');
  const hours = /^\d+(?:\.\d+|,\d{1,2})?$/.test(typed) ? numberIn(typed) : Math.round(secondsIn(typed) / 36) / 100;
  const most = OPTION_LIMITS.certificateHours;
  // A day of training is not 24 hours of it.
  if (hours > 0 && hours <= most && !/\d ?(?:d|days?|hari)\b/i.test(typed)) return hours;
  throw new Unreadable(`${quoted(text)} is not a number of hours. Write one such as 3 or 3.5, up to ${most}.`);
}

export function readVisibility(text: string): 'listed' | 'unlisted' {
  if (/^(?:listed|public|publik|umum)$/i.test(text)) return 'listed';
  if (/^(?:un-?listed|not listed|private|hidden|privat|tersembunyi)$/i.test(text)) return 'unlisted';
  throw new Unreadable(`${quoted(text)} is not a visibility. Write listed or unlisted.`);
}
