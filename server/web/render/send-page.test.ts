import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LARGE_BODY } from '#server/platform/http/body.ts';
import { preparePage } from './send-page.ts';

const page = (letter: string) => ({
  status: 200,
  headers: [],
  body: Buffer.alloc(LARGE_BODY + 1, letter),
  lifetime: undefined,
});

test('a large page is compressed again only when it has changed', async () => {
  const first = await preparePage(page('a'));
  expect((await preparePage(page('a'), first)).variant('br').bytes).toBe(first.variant('br').bytes);
  const changed = await preparePage(page('b'), first);
  expect(brotliDecompressSync(changed.variant('br').bytes).equals(page('b').body)).toBe(true);
  expect(gunzipSync(changed.variant('gzip').bytes).equals(page('b').body)).toBe(true);
});
