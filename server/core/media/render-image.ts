import { IMAGE_WIDTHS, SHARE_IMAGE } from '#shared/rules/media.ts';
import { openImage, type CheckedImage } from './check-image.ts';
import { boxFor, DRAWING_WIDTH } from './fit.ts';

const MASTER_WIDTH = 2400;

/** What the served sizes are made from: WebP; or SVG, for the samples and for drawings stored by release 0.1. */
export type Master = { id: string; bytes: Buffer; width: number; height: number };

/** The image is turned upright and written afresh, which leaves its location and all other metadata behind. */
export async function webpMasterOf(original: Buffer, image: CheckedImage): Promise<Master> {
  const { id, isVector } = image;
  const box = boxFor(image, isVector ? DRAWING_WIDTH : MASTER_WIDTH);
  const { data, info } = await openImage(original)
    .resize({ ...box, fit: 'inside', withoutEnlargement: !isVector })
    .webp({ quality: isVector ? 100 : 92, smartSubsample: true, effort: 2 })
    .toBuffer({ resolveWithObject: true });
  return { id, bytes: data, width: info.width, height: info.height };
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

const isWebp = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'RIFF';

/** Never a drawing, which could carry a script; nor for a link preview, which is fetched once and kept. */
export function canStandIn(master: Uint8Array, { contentType }: Variant): boolean {
  return isWebp(master) && contentType === 'image/webp';
}

function resizedTo(width: number): Variant {
  return {
    contentType: 'image/webp',
    render: async (master) =>
      openImage(master)
        .resize({
          ...boxFor(await openImage(master).metadata(), width),
          fit: 'inside',
          withoutEnlargement: isWebp(master),
        })
        .webp({ quality: 80, smartSubsample: true })
        .toBuffer(),
  };
}

const share: Variant = {
  contentType: 'image/jpeg',
  render: (master) =>
    openImage(master)
      .resize(SHARE_IMAGE.width, SHARE_IMAGE.height, { fit: 'cover' })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 85 })
      .toBuffer(),
};

/** By file name. The list is closed, so that no visitor can order up work or fill the database. */
export const VARIANTS: ReadonlyMap<string, Variant> = new Map([
  ...IMAGE_WIDTHS.map((width) => [`${width}.webp`, resizedTo(width)] as const),
  ['share.jpg', share],
]);
