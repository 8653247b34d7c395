import { expect, test } from 'vitest';
import { readAddress } from './erase.ts';

test.each([
  ' Sari@Example.com ',
  '"Wijaya, Sari" <sari@example.com>;',
  'mailto:sari@example.com',
  '\u202Dsari@example.com\u202C',
])('finds the address in %j', (typed) => expect(readAddress(typed)).toBe('sari@example.com'));

test.each(['', 'sari', '%', 'a@example.com, b@example.com', 'A <a@example.com>, B <b@example.com>'])(
  'refuses %j',
  (typed) => expect(() => readAddress(typed)).toThrow('not one email address'),
);
