import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likelyAddress } from './likely-address.ts';

test.each([
  ['gamil.com', 'gmail.com'],
  ['gmail.con', 'gmail.com'],
  ['gmial.con', 'gmail.com'],
  ['yaho.co.id', 'yahoo.co.id'],
  ['contoh.co.di', 'contoh.co.id'],
  ['contoh.cmo', 'contoh.com'],
])('takes %s for %s', (typed, meant) => {
  expect(likelyAddress(`sari@${typed}`)).toBe(`sari@${meant}`);
});

test.each(['sari@gmail.com', 'sari@ymail.com', 'sari@contoh.co.id', 'sari@', 'gamil.com', ''])(
  'has nothing to say of "%s"',
  (typed) => expect(likelyAddress(typed)).toBeUndefined(),
);

test('never questions its own suggestion', () => {
  const slip = fc.tuple(
    fc.constantFrom('gmail.com', 'yahoo.co.id', 'outlook.con'),
    fc.nat(11),
    fc.stringMatching(/^[a-z.]?$/),
  );
  fc.assert(
    fc.property(slip, ([domain, at, letter]) => {
      const likely = likelyAddress(`sari@${domain.slice(0, at)}${letter}${domain.slice(at + 1)}`);
      expect(likely && likelyAddress(likely)).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});
