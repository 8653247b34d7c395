import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAGE_ROUTES } from '#shared/routes.ts';
import { intendedAddress, pageAddress } from './page-address.ts';

test('keys a page by the parameters it reads, in one order', () => {
  expect(pageAddress('/news', '?utm_source=x&category=a+b&fbclid=1&page=2&page=3').url).toBe(
    '/news?page=2&category=a+b',
  );
  expect(pageAddress('/events', '?page=2').url).toBe('/events');
});

test('labels any path with a template, or as unmatched', () => {
  const labels = ['unmatched', ...PAGE_ROUTES.map((route) => route.template)];
  const paths = fc
    .tuple(fc.constantFrom('', '/events/', '/news/', '/events/cancel/'), fc.string())
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(paths, fc.string(), (path, search) => labels.includes(pageAddress(path, search).label)),
    { seed: 1 },
  );
});

test('drops a trailing slash only to reach a page of this site', () => {
  expect(intendedAddress('/events/', '')).toBe('/events');
  expect(intendedAddress('//example.com/', '')).toBeUndefined();
});
