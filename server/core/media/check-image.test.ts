import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { checkImage } from './check-image.ts';
import { boxFor } from './fit.ts';

const small = () => sharp({ create: { width: 64, height: 64, channels: 4, background: '#08f8' } });

function crc32(bytes: Buffer): number {
  // A gzip file ends with the same checksum that PNG uses.
  const packed = gzipSync(bytes);
  return packed.readUInt32LE(packed.length - 8);
}

// Only the headers claim the size, so an image that got as far as being decoded would be called damaged.
async function png(width: number, height: number, { progressive = false, space = 'srgb' } = {}) {
  const bytes = await small().toColourspace(space).png({ progressive }).toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

async function progressiveJpeg(side: number) {
  const bytes = await small().jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  const frame = bytes.indexOf(Buffer.of(0xff, 0xc2));
  for (const offset of [5, 7]) bytes.writeUInt16BE(side, frame + offset);
  return bytes;
}

async function gif(side: number) {
  const bytes = await small().gif().toBuffer();
  const frame = bytes.indexOf(Buffer.of(0x2c, 0, 0, 0, 0, 64, 0, 64, 0));
  for (const offset of [6, 8, frame + 5, frame + 7]) bytes.writeUInt16LE(side, offset);
  return bytes;
}

async function webp(side: number) {
  const bytes = await small().removeAlpha().webp().toBuffer();
  for (const offset of [26, 28]) bytes.writeUInt16LE(side, offset);
  return bytes;
}

async function avif(side: number) {
  const bytes = await small().removeAlpha().avif({ effort: 0 }).toBuffer();
  for (const offset of [8, 12]) bytes.writeUInt32BE(side, bytes.indexOf('ispe') + offset);
  return bytes;
}

test.for<[string, () => Promise<Buffer>]>([
  ['an interlaced PNG', () => png(10_900, 10_900, { progressive: true })],
  ['a smaller one of 16 bits', () => png(8000, 8000, { progressive: true, space: 'rgb16' })],
  ['a very wide PNG', () => png(100_000, 1100)],
  ['a progressive JPEG', () => progressiveJpeg(10_000)],
  ['a GIF', () => gif(10_000)],
  ['a WebP', () => webp(10_000)],
  ['an AVIF', () => avif(6000)],
])('refuses, before decoding it, what would not fit in memory: %s', async ([, make]) => {
  await expect(checkImage(await make())).rejects.toThrow('memory');
});

test('goes on to decode a 108-megapixel image that is read row by row', async () => {
  await expect(checkImage(await png(12_000, 9000))).rejects.toThrow('damaged');
});

test('a very tall image is written narrower, and any other at the width asked for', () => {
  expect(boxFor({ width: 1000, height: 4000 }, 1440).height).toBeGreaterThanOrEqual(4 * 1440);
  const { height } = boxFor({ width: 100, height: 1100 }, 1440);
  expect((height / 11) * height).toBeLessThan(10_100_000);
});
