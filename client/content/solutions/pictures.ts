import type { SolutionSlug } from '#shared/solution-slugs.ts';

/** Where `npm run artwork` puts a solution's pictures, within client/public. */
export function picturePath(slug: SolutionSlug, name: string): string {
  return `/illustrations/solutions/${slug}/${name}.svg`;
}

export function sharePicturePath(slug: SolutionSlug): string {
  return `/share/solutions/${slug}.png`;
}
