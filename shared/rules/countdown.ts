import { fill } from './fill.ts';

export type CountdownWords = Record<'days' | 'hours' | 'minutes', string>;

/** Time left, rounded down so that it never promises more than there is. A part in [brackets] is left out at 0. */
export function countdown(deadline: string, now: number, words: CountdownWords): string {
  const allSeconds = Math.max(0, Math.floor((Date.parse(deadline) - now) / 1000));
  const allMinutes = Math.floor(allSeconds / 60);
  const left = {
    days: Math.floor(allMinutes / (24 * 60)),
    hours: Math.floor(allMinutes / 60) % 24,
    minutes: allMinutes % 60,
    seconds: allSeconds % 60,
  };
  const text = fill(left.days > 0 ? words.days : left.hours > 0 ? words.hours : words.minutes, left);
  return text.replace(/\[ 0 .*?]|[[\]]/g, '');
}
