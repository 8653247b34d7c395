import { IMAGE_WIDTHS, SHARE_IMAGE } from '#shared/rules/media.ts';
import { openImage, type CheckedImage } from './check-image.ts';

const MASTER_WIDTH = 2400;
const MAX_WEBP_SIDE = 16_383;

/** What the served sizes are made from: WebP, or SVG as it was given. It is never served itself. */
export type Master = { id: string; bytes: Buffer; width: number; height: number };

/** A photograph is turned upright and written afresh, which leaves its location and all other metadata behind. */
export async function masterOf(original: Buffer, { id, isVector, width, height }: CheckedImage): Promise<Master> {
  if (isVector) return { id, bytes: original, width, height };
  const { data, info } = await openImage(original)
    .resize(MASTER_WIDTH, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 92, smartSubsample: true, effort: 2 })
    .toBuffer({ resolveWithObject: true });
  return { id, bytes: data, width: info.width, height: info.height };
}

export type Variant = {
  contentType: string;
  render: (master: Uint8Array) => Promise<Buffer>;
};

const isWebp = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'RIFF';

function resizedTo(width: number): Variant {
  return {
    contentType: 'image/webp',
    render: (master) =>
      openImage(master)
        .resize(width, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: isWebp(master) })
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
