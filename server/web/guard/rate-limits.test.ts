import { expect, test } from 'vitest';
import { clientNetwork } from '#server/platform/http/client-address.ts';
import { createClientHash } from './client-hash.ts';
import { createRateLimiter, RATE_LIMITS } from './rate-limits.ts';

test('refuses one client past its limit until the minute is over, and nobody else', async () => {
  let now = 0;
  const hash = createClientHash({ secret: 'secret', redis: undefined, now: () => now });
  const wait = createRateLimiter({ redis: undefined, hash, now: () => now }).everywhere;
  for (let n = 0; n < RATE_LIMITS.lead; n++) expect(await wait('lead', '203.0.113.1')).toBeUndefined();
  now = 45_000;
  expect(await wait('lead', '203.0.113.1')).toBe(15);
  expect(await wait('lead', '203.0.113.2')).toBeUndefined();
  expect(await wait('registration', '203.0.113.1')).toBeUndefined();
  now = 60_000;
  expect(await wait('lead', '203.0.113.1')).toBeUndefined();
});

test.each([
  ['::ffff:203.0.113.1', '203.0.113.1'],
  ['203.0.113.1:51234', '203.0.113.1'],
  ['2001:db8:0:1:aaaa:bbbb:cccc:dddd', '2001:db8:0:1::/64'],
  ['[2001:0DB8:0:1::5]:443', '2001:db8:0:1::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['unknown', 'unknown'],
])('counts %s as %s', (address, network) => {
  expect(clientNetwork(address)).toBe(network);
});
