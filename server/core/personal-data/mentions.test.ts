import { expect, test } from 'vitest';
import { withoutAddress } from './mentions.ts';

test('takes an address out of a sentence, in any letter case', () => {
  expect(withoutAddress("Ask Sari+x@Example.com. Or 'sari+x@example.com'", 'sari+x@example.com')).toBe(
    "Ask [erased]. Or '[erased]'",
  );
});

test.each(['purnamasari@example.com', 'dewi.sari@example.com', 'sari@example.com.au', 'sari@exampleXcom'])(
  'leaves %s, who is someone else',
  (other) => expect(withoutAddress(other, 'sari@example.com')).toBe(other),
);
