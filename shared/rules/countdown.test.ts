import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registrationState } from './availability.ts';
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
    [-1, 'Registration Closed', 'Registration Closed'],
  ])('reads %i ms as "%s"', (left, list, detail) => {
    expect(countdown(DEADLINE, before(left), 'list')).toBe(list);
    expect(countdown(DEADLINE, before(left), 'detail')).toBe(detail);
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
        const parts = [...countdown(DEADLINE, before(time), wording).matchAll(/(\d+) ?([dhm])/g)];
        const promised = parts.reduce((sum, [, count, unit]) => sum + Number(count) * units[unit], 0);
        expect(time - promised).toBeGreaterThanOrEqual(0);
        expect(time - promised).toBeLessThan(units[parts.at(-1)[2]]);
      }),
      { seed: 1 },
    );
  });

  test('closes at the same instant as registration does', () => {
    const event = { registration_deadline: DEADLINE, cancelled: false, max_participants: null, available_slots: null };
    fc.assert(
      fc.property(fc.integer({ min: -5, max: 5 }), (left) => {
        const closed = registrationState(event, before(left)) === 'closed';
        expect(countdown(DEADLINE, before(left), 'list') === 'Registration Closed').toBe(closed);
      }),
      { seed: 1 },
    );
  });
});
