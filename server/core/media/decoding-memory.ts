// How much memory reading an image takes, worked out from its header. A small file can hold a vast picture, and most
// formats are unpacked whole. The factors are from peak memory with sharp 0.35, rounded up.
import type { Metadata } from 'sharp';

const ROWS_IN_HAND = 1200;

function wholeBytesPerPixel({ format, channels, isProgressive, chromaSubsampling }: Metadata, sample: number): number {
  if (format === 'heif') return 20 * sample;
  if (format === 'gif' || format === 'webp') return 5;
  if (!isProgressive) return 0;
  if (format === 'png') return channels * sample;
  return 2 * (chromaSubsampling?.startsWith('4:2:0') ? Math.max(channels - 1, 1) : channels);
}

/** Says little of a drawing, whose cost shows only as it is drawn. */
export function decodingMemory(metadata: Metadata): number {
  const { width, height, channels, depth } = metadata;
  const sample = depth === 'uchar' ? 1 : 2;
  const rows = Math.min(3 * height, ROWS_IN_HAND);
  return width * (height * wholeBytesPerPixel(metadata, sample) + rows * channels * sample);
}
