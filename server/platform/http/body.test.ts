import { expect, test } from 'vitest';
import { acceptedEncoding } from './body.ts';

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip,br;q=0.5', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['br; q=0.0,gzip;q=0', 'identity'],
  ['GZIP', 'gzip'],
  ['brotli', 'identity'],
  [undefined, 'identity'],
])('answers Accept-Encoding %j with %s', (header, encoding) => {
  expect(acceptedEncoding(header)).toBe(encoding);
});
