export type CoverSize = { width: number; height: number };

/** From a camera's 4:3 to a banner's 2:1. */
const PHOTO_RATIOS = { least: 1.3, most: 2.05 };

/** A photo loses little to a wide frame. Anything else is likely a poster or a logo, whose edges hold words. */
export function mayBeCropped({ width, height }: CoverSize): boolean {
  return width / height >= PHOTO_RATIOS.least && width / height <= PHOTO_RATIOS.most;
}

/** Undefined where core does not say. */
export function coverSize(item: {
  image_width?: number | undefined;
  image_height?: number | undefined;
}): CoverSize | undefined {
  return item.image_width && item.image_height ? { width: item.image_width, height: item.image_height } : undefined;
}
