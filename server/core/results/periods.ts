import type { PeriodUnit } from '#shared/contracts/results.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The first that serves the span is taken, so that a chart has at most some sixty columns. */
const UNITS: { unit: PeriodUnit; length: number; upTo: number }[] = [
  { unit: 'minute', length: MINUTE, upTo: HOUR },
  { unit: 'ten_minutes', length: 10 * MINUTE, upTo: 8 * HOUR },
  { unit: 'hour', length: HOUR, upTo: 60 * HOUR },
  { unit: 'day', length: DAY, upTo: 60 * DAY },
  { unit: 'week', length: 7 * DAY, upTo: 420 * DAY },
];

/** Where the periods from `first` to `last` start, by the clocks of the zone. A week starts on Monday. */
export function periodsBetween(first: Date, last: Date, timeZone: string): { unit: PeriodUnit; starts: Date[] } {
  const span = last.getTime() - first.getTime();
  const { unit, length } = UNITS.find(({ upTo }) => span <= upTo) ?? { unit: 'month', length: Infinity };
  // What the zone's clocks show, held as if it were UTC.
  const clock = new Date(`${formatInZone(first, timeZone, 'YYYY-MM-DDTHH:mm:ss.SSS')}Z`);

  function startOf(index: number): Date {
    // Counted in real time, since clocks may skip an hour or show one twice.
    if (length < DAY) return new Date(first.getTime() - (clock.getTime() % length) + index * length);
    const day = new Date(clock);
    if (unit === 'month') day.setUTCMonth(day.getUTCMonth() + index, 1);
    else if (unit === 'week') day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * index);
    else day.setUTCDate(day.getUTCDate() + index);
    return fromWallClock(`${day.toISOString().slice(0, 10)}T00:00:00`, timeZone);
  }

  const starts = [startOf(0)];
  for (let next = startOf(1); next <= last; next = startOf(starts.length)) starts.push(next);
  return { unit, starts };
}
