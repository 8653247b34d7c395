import { IMAGE_WIDTHS } from '#shared/rules/media.ts';

export type Size = { width: number; height: number };

const MAX_WEBP_SIDE = 16_383;
// Writing WebP takes up to 17 bytes a pixel, and a worker may have only 512 MB.
const MAX_WRITTEN_PIXELS = 10_000_000;

export const DRAWING_WIDTH = Math.max(...IMAGE_WIDTHS);

/** The box to resize an image into. It is `width` wide unless the image is very tall. */
export function boxFor(image: Size, width: number): Size {
  const tallest = Math.min(MAX_WEBP_SIDE, Math.sqrt((MAX_WRITTEN_PIXELS * image.height) / image.width));
  return { width, height: Math.ceil(tallest) };
}
