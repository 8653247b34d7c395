import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MESSAGES } from '#shared/catalogues.ts';
import { messages } from '#shared/messages.ts';
import { countdown } from './countdown.ts';

const DEADLINE = '2027-03-08T17:00:00+07:00';
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const before = (time) => Date.parse(DEADLINE) - time;

describe('countdown', () => {
  test.each([
    [3 * DAY + 4 * HOUR + 59 * MINUTE, '3 days, 4h left', '3 days, 4 hours left to register'],
    [2 * DAY, '2 days, 0h left', '2 days, 0 hours left to register'],
    [DAY - 1, '23h 59m left', '23 hours, 59 minutes left to register'],
    [HOUR - 1, '59m left', '59 minutes left to register'],
    [0, '0m left', '0 minutes left to register'],
    [DAY + HOUR, '1 day, 1h left', '1 day, 1 hour left to register'],
  ])('reads %i ms as "%s"', (left, list, detail) => {
    expect(countdown(DEADLINE, before(left), messages.countdown.list)).toBe(list);
    expect(countdown(DEADLINE, before(left), messages.countdown.detail)).toBe(detail);
  });

  test.each([
    [14 * DAY + 59 * MINUTE, '14 hari lagi'],
    [10 * DAY + 10 * HOUR, '10 hari 10 jam lagi'],
    [2 * HOUR, '2 jam lagi'],
    [2 * HOUR + MINUTE, '2 jam 1 mnt lagi'],
  ])('reads %i ms in Indonesian as "%s"', (left, list) => {
    expect(countdown(DEADLINE, before(left), MESSAGES.id.countdown.list)).toBe(list);
  });

  test('never promises more time than is left, and is short by less than its last unit', () => {
    const left = fc.oneof(
      fc.nat(2 * HOUR),
      fc.nat(2 * DAY),
      fc.nat(400 * 24).map((hours) => hours * HOUR + 7),
    );
    const units = { d: DAY, h: HOUR, m: MINUTE };
    fc.assert(
      fc.property(left, fc.constantFrom('list', 'detail'), (time, wording) => {
        const parts = [...countdown(DEADLINE, before(time), messages.countdown[wording]).matchAll(/(\d+) ?([dhm])/g)];
        const promised = parts.reduce((sum, [, count, unit]) => sum + Number(count) * units[unit], 0);
        expect(time - promised).toBeGreaterThanOrEqual(0);
        expect(time - promised).toBeLessThan(units[parts.at(-1)[2]]);
      }),
      { seed: 1 },
    );
  });
});
