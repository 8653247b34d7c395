import { LRUCache } from 'lru-cache';
import { formatInZone } from '#shared/rules/dates.ts';

/** Only JSON can hold the objects. */
export type Row = Record<string, string | boolean | object | null | undefined>;

/** What every format is written from. */
export type Sheet = { name: string; columns: string[]; timeZone: string; pages: AsyncIterable<Row[]> };

export function isTimeColumn(column: string): boolean {
  return column.endsWith('_at');
}

/** Spreadsheets know no time zones, so a column names the one that the times are in. */
export const ZONE_COLUMN = 'time_zone';

/** Programs read columns by position, so the zone keeps its place and newer columns come after it. */
export function withZoneColumn(columns: string[]): string[] {
  return columns.toSpliced(columns.indexOf('utm_content') + 1 || columns.length, 0, ZONE_COLUMN);
}

// Every zone changes its offset on a quarter of an hour, and asking Intl for each cell would take most of the time.
const QUARTER_HOUR = 15 * 60_000;

export type SiteClock = {
  /** Milliseconds since 1970 on the clocks of the zone. */
  shown: (instant: string) => number;
  /** 2027-03-10 09:00:00 */
  plain: (instant: string) => string;
  /** 2027-03-10T09:00:00.000+07:00 */
  iso: (instant: string) => string;
};

export function siteClock(timeZone: string): SiteClock {
  const offsets = new LRUCache<number, number>({
    max: 10_000,
    memoMethod: (time) => Date.parse(`${formatInZone(new Date(time), timeZone, 'YYYY-MM-DDTHH:mm:ss')}Z`) - time,
  });
  const offsetAt = (time: number): number => offsets.memo(time - (time % QUARTER_HOUR));
  function shown(instant: string): number {
    const time = Date.parse(instant);
    return time + offsetAt(time);
  }
  return {
    shown,
    plain: (instant) => new Date(shown(instant)).toISOString().slice(0, 19).replace('T', ' '),
    iso(instant) {
      const offset = offsetAt(Date.parse(instant));
      const hoursAndMinutes = new Date(Math.abs(offset)).toISOString().slice(11, 16);
      return new Date(shown(instant)).toISOString().replace('Z', (offset < 0 ? '-' : '+') + hoursAndMinutes);
    },
  };
}

export function textOf(value: Row[string]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.join('; ');
  return typeof value === 'string' ? value : '';
}
