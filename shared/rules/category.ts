import type { Category } from '../contracts/answers.ts';

/** The category that an address names, in whatever case it was typed. */
export function findCategory(categories: Category[], given: string | undefined): Category | undefined {
  return categories.find(({ slug }) => slug.toLowerCase() === given?.toLowerCase());
}
