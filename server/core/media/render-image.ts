import { IMAGE_WIDTHS, SHARE_IMAGE } from '#shared/rules/media.ts';
import { checkImage, openImage } from './check-image.ts';

const MASTER_WIDTH = 2400;
const MAX_WEBP_SIDE = 16_383;
const SVG = 'image/svg+xml';

/** What the served sizes are made from. It is never served itself. */
export type Master = { id: string; content_type: string; bytes: Buffer; width: number; height: number };

/** A photograph is turned upright and written afresh, which leaves its location and all other metadata behind. */
export async function makeMaster(original: Buffer): Promise<Master> {
  const { id, isVector, width, height } = await checkImage(original);
  if (isVector) return { id, content_type: SVG, bytes: original, width, height };
  const { data, info } = await openImage(original)
    .resize(MASTER_WIDTH, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 92, smartSubsample: true, effort: 2 })
    .toBuffer({ resolveWithObject: true });
  return { id, content_type: 'image/webp', bytes: data, width: info.width, height: info.height };
}

export type Variant = {
  contentType: string;
  render: (master: Pick<Master, 'bytes' | 'content_type'>) => Promise<Buffer>;
};

function resizedTo(width: number): Variant {
  return {
    contentType: 'image/webp',
    render: (master) =>
      openImage(master.bytes)
        .resize(width, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: master.content_type !== SVG })
        .webp({ quality: 80, smartSubsample: true })
        .toBuffer(),
  };
}

const share: Variant = {
  contentType: 'image/jpeg',
  render: (master) =>
    openImage(master.bytes)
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
