import { createHash } from 'node:crypto';
import type { Metadata } from 'sharp';
import { decodingMemory } from './decoding-memory.ts';
import { MEMORY_LIMITS, OutOfMemory, readHeader, render, Undecodable } from './sharp-process.ts';

// A 108-megapixel phone camera fits.
const MAX_PIXELS = 120_000_000;
// Leaves room, within an upload's limit, for writing the result.
const MAX_DECODING_MEMORY = 400 * 1024 * 1024;
const ACCEPTED_FORMATS = new Set(['jpeg', 'png', 'webp', 'svg', 'gif', 'heif']);
const HEIC_BRAND = /^ftyp(?:hei[cxms]|hev[cx])/;
const PROBE_SIZE = 16;

/** Its message gives the cause and the remedy. */
export class ImageRefused extends Error {
  override name = 'ImageRefused';
}

/** The width and height are as the picture is seen, after its orientation is applied. */
export type CheckedImage = { id: string; width: number; height: number; isVector: boolean };

export function imageIdOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

/** Any error that is not the image's fault is returned as it is. */
export function asRefusal(error: unknown): unknown {
  if (error instanceof Undecodable)
    return new ImageRefused('The image is damaged or cut short. Copy or export it again.');
  if (!(error instanceof OutOfMemory)) return error;
  return new ImageRefused(
    'The image takes too much memory to read. Scale it down, or export it as a plain JPEG or PNG.',
  );
}

async function describe(bytes: Buffer): Promise<Metadata> {
  if (bytes.length === 0) throw new ImageRefused('The image file is empty. Copy or export it again.');
  const metadata = await readHeader(bytes, MEMORY_LIMITS.upload).catch((error: unknown) => {
    if (error instanceof Undecodable) return undefined;
    throw asRefusal(error);
  });
  if (metadata?.compression === 'hevc' || HEIC_BRAND.test(bytes.toString('latin1', 4, 12))) {
    throw new ImageRefused(
      'This is a HEIC photo, which cannot be read. Export it as a JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible).',
    );
  }
  if (!metadata || !ACCEPTED_FORMATS.has(metadata.format)) {
    throw new ImageRefused('This is not an image that can be read. Save it again as JPEG, PNG, WebP or SVG.');
  }
  return metadata;
}

export async function checkImage(bytes: Buffer): Promise<CheckedImage> {
  const metadata = await describe(bytes);
  const { format, autoOrient: size } = metadata;
  if (size.width * size.height > MAX_PIXELS) {
    throw new ImageRefused(
      `The image is ${size.width} by ${size.height} pixels and the limit is ${MAX_PIXELS / 1e6} million. Scale it down.`,
    );
  }
  if (decodingMemory(metadata) > MAX_DECODING_MEMORY) {
    throw new ImageRefused(
      `The image is ${size.width} by ${size.height} pixels, and saved in a way that takes too much memory to read. ` +
        'Scale it down, or save it as a JPEG that is not progressive.',
    );
  }
  // A sound header says nothing of the rest, so decode it all.
  const resize = { width: PROBE_SIZE, height: PROBE_SIZE, fit: 'fill' } as const;
  await render(bytes, { resize, format: 'jpeg' }, MEMORY_LIMITS.upload).catch((error: unknown) => {
    throw asRefusal(error);
  });
  return { id: imageIdOf(bytes), ...size, isVector: format === 'svg' };
}
