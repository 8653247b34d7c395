import { expect, test } from 'vitest';
import { readSince } from './since.ts';

// Already 11 March in Jakarta.
const NOW = new Date('2027-03-10T18:00:00Z');

test.each([
  ['2027-03-01', '2027-02-28T17:00:00.000Z'],
  ['1 Maret 2027 09.00 WIB', '2027-03-01T02:00:00.000Z'],
  ['2027-03-01T09:00:00Z', '2027-03-01T09:00:00.000Z'],
  [' Today ', '2027-03-10T17:00:00.000Z'],
  ['kemarin', '2027-03-09T17:00:00.000Z'],
  ['7d', '2027-03-03T18:00:00.000Z'],
  ['2 weeks ago', '2027-02-24T18:00:00.000Z'],
  ['3 jam yang lalu', '2027-03-10T15:00:00.000Z'],
])('reads %j', (typed, expected) => {
  expect(readSince(typed, 'Asia/Jakarta', NOW).toISOString()).toBe(expected);
});

test.each([
  ['03/04/2027', /--since: .*ambiguous.*3 April 2027/],
  ['3m', /30min/],
  ['10 March', /with its year/],
  ['', /--since/],
])('refuses %j with the remedy', (typed, message) => {
  expect(() => readSince(typed, 'Asia/Jakarta', NOW)).toThrow(message);
});
