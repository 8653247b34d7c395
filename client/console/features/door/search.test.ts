import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DoorGuest } from '#shared/contracts/door.ts';
import { searchGuests } from './search.ts';

const guest = (name: string, more = {}): DoorGuest => ({
  id: name,
  ticket: null,
  name,
  company: '',
  email: '',
  standing: 'confirmed',
  entry: null,
  ...more,
});
const GUESTS = [
  guest('José Nguyễn', { company: 'Bank Contoh', email: 'jose@contoh.example', ticket: 'AB10CD23' }),
  guest('Soetjipto Ma’ruf', { company: 'Dewi Retail' }),
  guest('Dewi Nur Hayati'),
  guest('Dewa Søren'),
];

test.each([
  ['  NGUYEN jose ', ['José Nguyễn']],
  ['jose@contoh.example', ['José Nguyễn']],
  ['bank con', ['José Nguyễn']],
  ['abio-cd23', ['José Nguyễn']],
  ['sucipto maruf', ['Soetjipto Ma’ruf']],
  ['nurhayati', ['Dewi Nur Hayati']],
  ['soren', ['Dewa Søren']],
  ['dewi', ['Dewi Nur Hayati', 'Soetjipto Ma’ruf', 'Dewa Søren']],
  ['jose retail', []],
  ['(.*)', []],
])('searching for "%s" finds the closest first', (text, names) => {
  expect(searchGuests(GUESTS, text).map(({ name }) => name)).toEqual(names);
});

test('a name is found with any one letter wrong, added, left out or swapped', () => {
  const property = fc.property(
    fc.stringMatching(/^[a-z]{5,14}$/),
    fc.nat(),
    fc.stringMatching(/^[a-z]$/),
    (name, place, letter) => {
      const at = place % (name.length - 1);
      const [before, here, next, after] = [name.slice(0, at), name[at], name[at + 1], name.slice(at + 2)];
      for (const middle of [letter + next, letter + here + next, next, next + here])
        expect(searchGuests([guest(`Tamu ${name}`)], before + middle + after)).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 16 });
});
