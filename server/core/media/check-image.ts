import { createHash } from 'node:crypto';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { decodingMemory } from './decoding-memory.ts';

// A 108-megapixel phone camera fits.
const MAX_PIXELS = 120_000_000;
// With the process itself and the writing of the result, this stays within the 1 GiB that the chart gives core.
const MAX_DECODING_MEMORY = 400 * 1024 * 1024;
const ACCEPTED_FORMATS = new Set(['jpeg', 'png', 'webp', 'svg', 'gif', 'heif']);
const HEIC_BRAND = /^ftyp(?:hei[cxms]|hev[cx])/;
const PROBE_SIZE = 16;
const TIME_LIMIT_SECONDS = 60;

/** Its message gives the cause and the remedy. */
export class ImageRefused extends Error {
  override name = 'ImageRefused';
}

/** The width and height are as the picture is seen, after its orientation is applied. */
export type CheckedImage = { id: string; width: number; height: number; isVector: boolean };

export function imageIdOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

/** Phones write JPEGs that earn harmless warnings, so only errors and files cut short are refused. */
export function openImage(bytes: Uint8Array): Sharp {
  // libvips would keep the last images that it unpacked.
  sharp.cache(false);
  return sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: MAX_PIXELS }).timeout({
    seconds: TIME_LIMIT_SECONDS,
  });
}

async function describe(bytes: Buffer): Promise<Metadata> {
  if (bytes.length === 0) throw new ImageRefused('The image file is empty. Copy or export it again.');
  const metadata = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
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

function tooCostly({ format, autoOrient: { width, height } }: Metadata): ImageRefused {
  return new ImageRefused(
    format === 'svg'
      ? 'The drawing has too many shapes, effects or embedded pixels to fit in memory. Export it as a PNG.'
      : `The image is ${width} by ${height} pixels, and saved in a way that takes too much memory to read. ` +
          'Scale it down, or save it as a JPEG that is not progressive.',
  );
}

export async function checkImage(bytes: Buffer): Promise<CheckedImage> {
  const metadata = await describe(bytes);
  const { format, autoOrient: size } = metadata;
  if (size.width * size.height > MAX_PIXELS) {
    throw new ImageRefused(
      `The image is ${size.width} by ${size.height} pixels and the limit is ${MAX_PIXELS / 1e6} million. Scale it down.`,
    );
  }
  if ((await decodingMemory(bytes, metadata)) > MAX_DECODING_MEMORY) throw tooCostly(metadata);
  try {
    // A sound header says nothing of the rest, so decode it all.
    await openImage(bytes).resize(PROBE_SIZE, PROBE_SIZE, { fit: 'fill' }).raw().toBuffer();
  } catch {
    throw new ImageRefused('The image is damaged or cut short. Copy or export it again.');
  }
  return { id: imageIdOf(bytes), ...size, isVector: format === 'svg' };
}
