import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOKEN_PREFIXES } from '../token-routes.ts';
import { MAX_REPORTED_URL, reportedUrl } from './reported-url.ts';

test.each([
  ['/', '/'],
  ['/news?category=cloud&page=2#top', '/news?category=cloud&page=2'],
  ['/events/day?utm_source=Mail%20Blast&utm_medium=email', '/events/day?utm_source=Mail%20Blast&utm_medium=email'],
  ['/events/confirm/SECRET?utm_source=x', '/events/confirm/:token?utm_source=x'],
  ['/Events/Cancel/SEC/RET).', '/Events/Cancel/:token'],
  ['/preview/SECRET', '/preview/:token'],
  ['/news/preview', '/news/preview'],
  ['/events/confirmation-day', '/events/confirmation-day'],
  ['/?to=sari@example.com&product=Orca', '/?product=Orca'],
  ['/?utm_content=sari%2540example.com', '/'],
  ['/?fullname=Sari&mobile_phone=0812&FIRST_NAME=Sari&Email=x&page=1', '/?page=1'],
  ['/news/sari%40example.com/x', '/news/:hidden/x'],
])('reports %s as %s', (url, reported) => {
  expect(reportedUrl(url)).toBe(reported);
});

const SEEDED = { seed: 20, numRuns: 300 };

test('lets no link token or address through, wherever it is and however often it was encoded', () => {
  const secret = fc.constantFrom(...TOKEN_PREFIXES.map((prefix) => `${prefix}SECRET`), 'SECRET@example.com');
  const place = fc.constantFrom('/', '/news/', '/?next=', '/?a=1&', '/?u=https://example.com');
  fc.assert(
    fc.property(place, secret, fc.nat(3), fc.string(), (before, text, encodings, after) => {
      const encoded = Array.from({ length: encodings }).reduce((inner) => encodeURIComponent(inner), text);
      expect(reportedUrl(before + encoded + after)).not.toContain('SECRET');
    }),
    SEEDED,
  );
});

test('changes nothing the second time, so the server may repeat what the browser did', () => {
  fc.assert(
    fc.property(fc.webPath(), fc.webQueryParameters(), (path, query) => {
      const once = reportedUrl(`${path}?${query}`);
      expect(reportedUrl(once)).toBe(once);
    }),
    SEEDED,
  );
});

test('cuts a long address to what a beacon may hold', () => {
  expect(reportedUrl(`/?q=${'x'.repeat(5000)}`)).toHaveLength(MAX_REPORTED_URL);
});
