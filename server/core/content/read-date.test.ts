import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unreadable } from './problem.ts';
import { readDate } from './read-date.ts';

const read = (text, zone = 'Asia/Jakarta') => readDate(text, zone).instant.toISOString();

describe('reading a date', () => {
  test.each([
    '2027-03-10 09:00',
    '2027-3-10 9:00',
    '2027/03/10 09:00:00',
    '2027.03.10 09.00.00',
    '2027-03-10T09:00',
    '2027-03-10T02:00:00.000Z',
    '2027-03-10T09:00:00+07:00',
    '2027-03-10 09:00 +0700',
    '2027-03-10 09:00 GMT+7',
    '2027-03-10 09:00 WIB (UTC+7)',
    '2027-03-09T21:00-05:00',
    '2027-03-09 21:00 UTC-5',
    '2027–03–10\u00A009:00',
    '10 March 2027 09:00',
    '10th of March, 2027 at 9am',
    'March 10 2027, 9:00 AM WIB',
    'Mar. 10, 2027 9:00\u202Fa.m.',
    '10-MAR-2027 09:00',
    'Wed, 10 Mar 2027 02:00:00 GMT',
    '09:00, 10 March 2027',
    '10 Maret 2027 09.00 WIB',
    '10 maret 2027 10.00 wita',
    '10 Maret 2027 11.00 (WIT)',
    'Rabu, 10 Maret 2027 pukul 09.00 WIB',
    '10 Maret 2027 jam 9 pagi',
    '10 March 2027 - 09:00',
  ])('takes %s', (text) => {
    expect(read(text)).toBe('2027-03-10T02:00:00.000Z');
  });

  test.each([
    ['25/03/2027 09:00', '2027-03-25T02:00:00.000Z'],
    ['03/25/2027 09:00', '2027-03-25T02:00:00.000Z'],
    ['04.04.2027 09.00', '2027-04-04T02:00:00.000Z'],
    ['10 March 2027 12:00 AM', '2027-03-09T17:00:00.000Z'],
    ['10 March 2027 12:30 PM', '2027-03-10T05:30:00.000Z'],
    ['10 Maret 2027 11.00 siang', '2027-03-10T04:00:00.000Z'],
    ['10 Maret 2027 1 siang', '2027-03-10T06:00:00.000Z'],
    ["Jum'at, 12 Maret 2027 7.30 malam", '2027-03-12T12:30:00.000Z'],
    ['10 March 2027 24:00', '2027-03-10T17:00:00.000Z'],
  ])('finds the one meaning of %s', (text, instant) => {
    expect(read(text)).toBe(instant);
  });

  test('uses the given zone only for a time that names none', () => {
    expect(read('2027-07-10 09:00', 'America/New_York')).toBe('2027-07-10T13:00:00.000Z');
    expect(read('2027-07-10 09:00 WIB', 'America/New_York')).toBe('2027-07-10T02:00:00.000Z');
  });

  test.each([
    ['03/04/2027 09:00', 'Write 3 April 2027 or 4 March 2027'],
    ['03.04.2027', 'ambiguous'],
    ['10/03/27 09:00', 'year of four digits'],
    ['10 March 09:00', 'year of four digits'],
    ['2027-02-29 09:00', 'not in the calendar'],
    ['2027-13-01 09:00', 'not in the calendar'],
    ['2027-03-10 25:00', 'no clock shows'],
    ['2027-03-10 09:60', 'no clock shows'],
    ['2027-03-10 13:00 AM', 'no clock shows'],
    ['2027-03-10 09:00-12:00', 'span of time'],
    ['10 Maret 2027 09.00 – 12.00 WIB', 'span of time'],
    ['10 March 2027 9:00 AM - 11:00 AM', 'span of time'],
    ['10 March 2027 09:00 WIB-12:00', 'span of time'],
    ['10-11 March 2027 09:00', 'not one date and time'],
    ['10 March 2027 09:00 PST', '"pst" is not a month or a time zone'],
    ['10 Marhc 2027 09:00', '"marhc" is not a month'],
    ['2027-03-10 09:00 WITA+7', 'time zone that does not exist'],
    ['Senin, 10 Maret 2027 09.00', '10 March 2027 is a Wednesday'],
    ['10 Maret 2027 12 malam', '24-hour clock'],
    ['0027-03-10 09:00', 'year 27'],
    ['46456', 'not one date and time'],
  ])('refuses %s', (text, remedy) => {
    expect(() => read(text)).toThrow(remedy);
  });

  const minutes = fc.integer({ min: Date.UTC(2000, 0) / 60_000, max: Date.UTC(2100, 0) / 60_000 });
  const locales = fc.constantFrom('en-US', 'en-GB', 'id-ID');

  test('reads back whatever Intl writes in English and Indonesian', () => {
    const styles = fc.constantFrom('full', 'long', 'medium');
    fc.assert(
      fc.property(minutes, locales, styles, fc.boolean(), (minute, locale, dateStyle, capitals) => {
        const date = new Date(minute * 60_000);
        const text = date.toLocaleString(locale, { dateStyle, timeStyle: 'short', timeZone: 'Asia/Jakarta' });
        expect(read(capitals ? text.toUpperCase() : text)).toBe(date.toISOString());
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('never picks the wrong order for a date in numbers', () => {
    fc.assert(
      fc.property(minutes, locales, (minute, locale) => {
        const date = new Date(minute * 60_000);
        const text = date.toLocaleString(locale, { timeZone: 'UTC' });
        const ambiguous = date.getUTCDate() <= 12 && date.getUTCDate() !== date.getUTCMonth() + 1;
        if (ambiguous) expect(() => read(text, 'UTC')).toThrow('ambiguous');
        else expect(read(text, 'UTC')).toBe(date.toISOString());
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test('answers any jumble with a date or a message', () => {
    const pieces = fc.constantFrom(...'2027-03-10 10 Maret 2027 09 00 99 24 : . - + / T Z pm WIB Rabu'.split(' '), ' ');
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
        try {
          return !Number.isNaN(readDate(parts.join(''), 'Asia/Jakarta').instant.getTime());
        } catch (error) {
          return error instanceof Unreadable;
        }
      }),
      { seed: 3, numRuns: 3000 },
    );
  });
});
