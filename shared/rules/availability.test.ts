import { expect, test } from 'vitest';
import { registrationState } from './availability.ts';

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
  ['cancelled above all', { cancelled: true }, 1, 'cancelled'],
])('an event is %s', (_name, changes, late, state) => {
  expect(registrationState({ ...OPEN, ...changes }, DEADLINE + late)).toBe(state);
});
