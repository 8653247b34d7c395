// How much memory reading an image takes, worked out from its header. A small file can hold a vast picture, and most
// formats are unpacked whole. The factors are from peak memory with sharp 0.35, rounded up.
import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import sharp, { type Metadata } from 'sharp';
import { canvasFor, type Size } from './fit.ts';

const ROWS_IN_HAND = 1200;
const BYTES_PER_ELEMENT = 4096;
const LONGEST_DRAWING = 32 * 1024 * 1024;
const GZIP_FIRST_BYTE = 0x1f;
const EMBEDDED = /^\s*data:[^,]*;base64,/i;
const NEEDS_A_LAYER = /\b(?:opacity|filter|mask|clip-path|mix-blend-mode|class)\b/;

function wholeBytesPerPixel({ format, channels, isProgressive, chromaSubsampling }: Metadata, sample: number): number {
  if (format === 'heif') return 20 * sample;
  if (format === 'gif' || format === 'webp') return 5;
  if (!isProgressive) return 0;
  if (format === 'png') return channels * sample;
  return 2 * (chromaSubsampling?.startsWith('4:2:0') ? Math.max(channels - 1, 1) : channels);
}

function photoMemory(metadata: Metadata): number {
  const { width, height, channels, depth } = metadata;
  const sample = depth === 'uchar' ? 1 : 2;
  const rows = Math.min(3 * height, ROWS_IN_HAND);
  return width * (height * wholeBytesPerPixel(metadata, sample) + rows * channels * sample);
}

/** A drawing takes a canvas for each group that is blended and each step of a filter, and unpacks its photographs. */
async function drawingMemory(bytes: Buffer, canvas: Size): Promise<number> {
  const text = bytes[0] === GZIP_FIRST_BYTE ? gunzipSync(bytes, { maxOutputLength: LONGEST_DRAWING }) : bytes;
  const embedded: Buffer[] = [];
  const layersAtDepth = [1];
  const found = { elements: 0, layers: 1, steps: 0, mostSteps: 0 };
  new Parser(
    {
      onopentag(name, attributes) {
        const isLayer = NEEDS_A_LAYER.test(`${Object.keys(attributes).join(' ')} ${attributes.style}`);
        const layers = (layersAtDepth.at(-1) ?? 1) + Number(isLayer);
        layersAtDepth.push(layers);
        found.elements += 1;
        found.layers = Math.max(found.layers, layers);
        found.steps = name === 'filter' ? 0 : found.steps + Number(name.startsWith('fe'));
        found.mostSteps = Math.max(found.mostSteps, found.steps);
        const link = attributes.href ?? attributes['xlink:href'] ?? '';
        if (EMBEDDED.test(link)) embedded.push(Buffer.from(link.replace(EMBEDDED, ''), 'base64'));
      },
      onclosetag: () => void layersAtDepth.pop(),
    },
    { xmlMode: true },
  ).end(text.toString());

  let memory = found.elements * BYTES_PER_ELEMENT + 4 * canvas.width * canvas.height * (found.layers + found.mostSteps);
  for (const image of embedded) {
    const metadata = await sharp(image, { limitInputPixels: false })
      .metadata()
      .catch(() => undefined);
    if (metadata) memory += 12 * metadata.width * metadata.height;
  }
  return memory;
}

export async function decodingMemory(bytes: Buffer, metadata: Metadata): Promise<number> {
  return metadata.format === 'svg'
    ? drawingMemory(bytes, canvasFor(metadata)).catch(() => Infinity)
    : photoMemory(metadata);
}
