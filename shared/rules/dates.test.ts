import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInZone, fromWallClock } from './dates.ts';
import { formatDate } from './shown-dates.ts';

test.each([
  ['Asia/Jakarta', 'March 11 2027, 12:30 AM WIB'],
  ['Asia/Makassar', 'March 11 2027, 1:30 AM WITA'],
  ['America/New_York', 'March 10 2027, 12:30 PM EST'],
  ['UTC', 'March 10 2027, 5:30 PM UTC'],
])('shows 17:30Z in %s as %s', (zone, shown) => {
  expect(formatDate('2027-03-10T17:30:00Z', zone)).toBe(shown);
});

test('finds the instant that a wall clock shows, around daylight saving changes too', () => {
  const zones = fc.constantFrom('Asia/Jakarta', 'Asia/Kathmandu', 'America/New_York', 'Australia/Lord_Howe', 'UTC');
  const aroundChanges = fc.constantFrom(
    '2027-03-14T07:00Z',
    '2027-11-07T06:00Z',
    '2027-04-03T15:00Z',
    '2027-10-02T15:30Z',
  );
  fc.assert(
    fc.property(zones, aroundChanges, fc.integer({ min: -2000, max: 2000 }), (zone, change, minutes) => {
      const show = (instant) => formatInZone(instant, zone, 'YYYY-MM-DDTHH:mm:ss');
      const wallClock = show(new Date(Date.parse(change) + minutes * 60_000));
      expect(show(fromWallClock(wallClock, zone))).toBe(wallClock);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('shows any instant as dayjs formats it', () => {
  const instants = fc.date({ min: new Date('2000-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(instants, (instant) => {
      expect(formatDate(instant, 'Asia/Jakarta')).toBe(
        formatInZone(instant, 'Asia/Jakarta', 'MMMM DD YYYY, h:mm A [WIB]'),
      );
    }),
    { seed: 7 },
  );
});
