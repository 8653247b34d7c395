import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fill } from './fill.ts';

test.each([
  [0, '0 hours'],
  [1, '1 hour'],
  [2, '2 hours'],
])('gives %i its word', (hours, text) => {
  expect(fill('{hours} {hours|hour|hours}', { hours })).toBe(text);
});

test('puts any value in as it is, even one that looks like a placeholder', () => {
  const title = fc.oneof(fc.string(), fc.constantFrom('{other}', '$&', '{title}'));
  fc.assert(
    fc.property(title, (value) => {
      expect(fill('<{title}>', { title: value, other: 'x' })).toBe(`<${value}>`);
    }),
    { seed: 1 },
  );
});
