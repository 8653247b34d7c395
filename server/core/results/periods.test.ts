import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInZone } from '#shared/rules/dates.ts';
import { periodsBetween } from './periods.ts';

function clocks(first: string, last: string, zone: string): string[] {
  const { unit, starts } = periodsBetween(new Date(first), new Date(last), zone);
  return [unit, ...starts.map((start) => formatInZone(start, zone, 'MM-DD HH:mm'))];
}

test('a day starts at the zone’s midnight, on both sides of a change of the clocks', () => {
  expect(clocks('2027-03-26T23:30Z', '2027-03-29T22:30Z', 'Europe/Berlin')).toEqual([
    'day',
    ...['03-27', '03-28', '03-29', '03-30'].map((day) => `${day} 00:00`),
  ]);
});

test.each([
  ['2027-03-10T02:00:30Z', 'Asia/Jakarta', 'minute', '03-10 09:00'],
  ['2027-03-10T04:00:00Z', 'Asia/Kathmandu', 'ten_minutes', '03-10 07:40'],
  ['2027-03-11T02:00:00Z', 'Asia/Kolkata', 'hour', '03-10 07:00'],
  ['2027-08-01T00:00:00Z', 'Asia/Jakarta', 'week', '03-08 00:00'],
  ['2029-01-01T00:00:00Z', 'Asia/Jakarta', 'month', '03-01 00:00'],
])('from a Wednesday morning to %s in %s goes by %s from %s', (last, zone, unit, start) => {
  expect(clocks('2027-03-10T02:00:30Z', last, zone).slice(0, 2)).toEqual([unit, start]);
});

test('periods cover any span in order, and are few enough to draw', () => {
  const firsts = fc.date({ min: new Date('2025-01-01'), max: new Date('2030-01-01'), noInvalidDate: true });
  const spans = fc.double({ min: 0, max: 11, noNaN: true }).map((power) => Math.floor(10 ** power));
  const zones = fc.constantFrom('Asia/Jakarta', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati');
  const holds = fc.property(firsts, spans, zones, (first, span, zone) => {
    const last = first.getTime() + span;
    const starts = periodsBetween(first, new Date(last), zone).starts.map(Number);
    expect(starts).toEqual([...new Set(starts)].toSorted((a, b) => a - b));
    expect(starts.filter((start) => start <= first.getTime())).toHaveLength(1);
    expect(starts.at(-1)).toBeLessThanOrEqual(last);
    expect(starts.length).toBeLessThanOrEqual(62);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
