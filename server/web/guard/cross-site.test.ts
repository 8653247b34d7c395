import { expect, test } from 'vitest';
import { isCrossSite } from './cross-site.ts';

const SITE = 'https://www.example.com';

test.each([
  [{ 'sec-fetch-site': 'same-origin', origin: 'null' }, false],
  [{ 'sec-fetch-site': 'cross-site' }, true],
  [{ 'sec-fetch-site': 'same-site', origin: 'https://blog.example.com' }, true],
  [{ origin: SITE, host: 'web:3000' }, false],
  [{ origin: 'http://192.168.1.5:3000', host: '192.168.1.5:3000' }, false],
  [{ origin: 'https://www.example.com.other.test', host: 'www.example.com' }, true],
  [{ origin: 'null' }, true],
  [{ origin: 'nonsense' }, true],
  [{}, false],
])('%j is cross-site: %s', (headers, expected) => {
  expect(isCrossSite(headers, SITE, false)).toBe(expected);
});

test('takes a form from a token page, which hides its origin', () => {
  expect(isCrossSite({ origin: 'null' }, SITE, true)).toBe(false);
});
