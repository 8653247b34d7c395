import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextTurn, registrationState } from './availability.ts';

const DEADLINE = Date.parse('2027-03-08T10:00:00Z');
const OPEN = {
  registration_deadline: '2027-03-08T17:00:00+07:00',
  max_participants: 5,
  available_slots: 1,
  cancelled: false,
};

test.each([
  ['open at the deadline itself', {}, 0, 'open'],
  ['closed just after it', {}, 1, 'closed'],
  ['full with no seat', { available_slots: 0 }, 0, 'full'],
  ['full with fewer than none', { available_slots: -2 }, 0, 'full'],
  ['never full when unlimited', { max_participants: null, available_slots: 0 }, 0, 'open'],
  ['closed rather than full', { available_slots: 0 }, 1, 'closed'],
  ['not open just before its opening', { registration_opens: '2027-03-08T09:00:00Z' }, -3_600_001, 'not_open'],
  ['open at its opening itself', { registration_opens: '2027-03-08T09:00:00Z' }, -3_600_000, 'open'],
  ['cancelled above all', { cancelled: true }, 1, 'cancelled'],
])('an event is %s', (_name, changes, late, state) => {
  expect(registrationState({ ...OPEN, ...changes }, DEADLINE + late)).toBe(state);
});

test('an event’s state never changes before its next turn', () => {
  const moment = fc.nat(30);
  const at = (time: number) => new Date(time).toISOString();
  fc.assert(
    fc.property(moment, moment, moment, moment, (opens, deadline, start, now) => {
      const times = { registration_opens: at(opens), registration_deadline: at(deadline), event_date: at(start) };
      const event = { ...OPEN, ...times, end_date: null };
      const turn = nextTurn([event], now);
      expect(turn).toBeGreaterThan(now);
      for (let time = now; time < Math.min(turn, 40); time++)
        expect(registrationState(event, time)).toBe(registrationState(event, now));
    }),
    { seed: 1, numRuns: 300 },
  );
});
