import { mayBeCropped } from '#shared/rules/cover.ts';
import { IMAGE_WIDTHS, SHARE_IMAGE } from '#shared/rules/media.ts';
import { asRefusal, type CheckedImage } from './check-image.ts';
import { boxFor, DRAWING_WIDTH } from './fit.ts';
import { MEMORY_LIMITS, readHeader, render, type Recipe } from './sharp-process.ts';

const MASTER_WIDTH = 2400;

/** What the served sizes are made from: WebP; or SVG, for the samples and for drawings stored by release 0.1. */
export type Master = { id: string; bytes: Buffer; width: number; height: number };

/** The image is turned upright and written afresh, which leaves its location and all other metadata behind. */
export async function webpMasterOf(original: Buffer, image: CheckedImage): Promise<Master> {
  const { id, isVector } = image;
  const box = boxFor(image, isVector ? DRAWING_WIDTH : MASTER_WIDTH);
  const recipe: Recipe = {
    resize: { ...box, fit: 'inside', withoutEnlargement: !isVector },
    format: 'webp',
    options: { quality: isVector ? 100 : 92, smartSubsample: true, effort: 2 },
  };
  const rendered = await render(original, recipe, MEMORY_LIMITS.upload).catch((error: unknown) => {
    throw asRefusal(error);
  });
  return { id, ...rendered };
}

/** For the samples, whose drawings are left to the worker so that the first start does not wait for them. */
export async function masterOf(original: Buffer, image: CheckedImage): Promise<Master> {
  const { id, isVector, width, height } = image;
  return isVector ? { id, bytes: original, width, height } : webpMasterOf(original, image);
}

export type Variant = {
  contentType: string;
  render: (master: Uint8Array) => Promise<Buffer>;
};

export const isWebp = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'RIFF';

/** Never a drawing, which could carry a script; nor for a link preview, which is fetched once and kept. */
export function canStandIn(master: Uint8Array, { contentType }: Variant): boolean {
  return isWebp(master) && contentType === 'image/webp';
}

async function renderSize(master: Uint8Array, recipe: Recipe): Promise<Buffer> {
  return (await render(master, recipe, MEMORY_LIMITS.size)).bytes;
}

function resizedTo(width: number): Variant {
  return {
    contentType: 'image/webp',
    async render(master) {
      const box = boxFor(await readHeader(master, MEMORY_LIMITS.size), width);
      return renderSize(master, {
        resize: { ...box, fit: 'inside', withoutEnlargement: isWebp(master) },
        format: 'webp',
        options: { quality: 80, smartSubsample: true },
      });
    },
  };
}

const share: Variant = {
  contentType: 'image/jpeg',
  async render(master) {
    const fit = mayBeCropped(await readHeader(master, MEMORY_LIMITS.size)) ? 'cover' : 'contain';
    const background = '#ffffff';
    return renderSize(master, {
      resize: { ...SHARE_IMAGE, fit, background },
      flatten: { background },
      format: 'jpeg',
      options: { quality: 85 },
    });
  },
};

/** By file name. The list is closed, so that no visitor can order up work or fill the database. */
export const VARIANTS: ReadonlyMap<string, Variant> = new Map([
  ...IMAGE_WIDTHS.map((width) => [`${width}.webp`, resizedTo(width)] as const),
  ['share.jpg', share],
]);
