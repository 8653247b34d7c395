import type { SolutionSlug } from '#shared/solution-slugs.ts';

/** The intrinsic size of every solution picture, for `width` and `height` attributes. */
export const PICTURE_SIZE = { width: 480, height: 336 } as const;

/** Where `npm run artwork` puts a solution's pictures, within client/public. */
export function picturePath(slug: SolutionSlug, name: string): string {
  return `/illustrations/solutions/${slug}/${name}.svg`;
}

export function sharePicturePath(slug: SolutionSlug): string {
  return `/share/solutions/${slug}.png`;
}
