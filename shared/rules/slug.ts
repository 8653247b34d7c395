export const MAX_SLUG_LENGTH = 120;
export const SLUG_PATTERN = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** These are the names of routes beside /events/{slug} and /blog/{slug}. */
export const RESERVED_SLUGS: readonly string[] = [
  'active',
  'upcoming-closed',
  'confirm',
  'cancel',
  'latest',
  'related',
];

/** Empty when the text has no Latin letter or digit. */
export function slugify(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}
