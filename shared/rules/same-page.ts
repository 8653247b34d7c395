export type Identity = { title: string; date: string };

/** How sure it is that a file is a page's own: 0 when both its title and its date are others. */
export function likeness(file: Identity, page: Identity): number {
  const hasTitle = file.title.toLowerCase() === page.title.toLowerCase();
  return 2 * Number(hasTitle) + Number(Date.parse(file.date) === Date.parse(page.date));
}

/** An `index` file once took this slug, whatever its folder. */
export const INDEX_SLUG = 'index';

/** The likeness of a page that has been renamed, and of another that merely falls on the same date. */
export const SAME_DATE_ONLY = 1;
