import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkToken, readLinkToken } from './tokens.ts';

test('a token opens its own registration, for its purpose and secret only, and not with any character changed', () => {
  fc.assert(
    fc.property(fc.uuid(), fc.nat(47), (id, index) => {
      const token = linkToken('secret', 'confirm', id);
      const changed = token.slice(0, index) + (token[index] === 'A' ? 'B' : 'A') + token.slice(index + 1);
      expect(readLinkToken('secret', 'confirm', token)).toBe(id);
      expect(readLinkToken('secret', 'cancel', token)).toBeUndefined();
      expect(readLinkToken('other', 'confirm', token)).toBeUndefined();
      expect(readLinkToken('secret', 'confirm', changed)).toBeUndefined();
      expect(readLinkToken('secret', 'confirm', token.slice(0, index))).toBeUndefined();
    }),
    { seed: 1 },
  );
});

// Links already in people's inboxes must go on working, so the derivation may never change.
test('derives the same token in every release', () => {
  expect(linkToken('secret', 'confirm', '00000000-0000-4000-8000-000000000001')).toMatchInlineSnapshot(
    `"AAAAAAAAQACAAAAAAAAAATk_ad06V7EX-78En53aVS_DR65E"`,
  );
});
