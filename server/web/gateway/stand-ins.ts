import type { CoreReader } from '#shared/core-reader.ts';
import { MAX_PAGE_NUMBER, MISSING, readPageNumber } from '#shared/routes.ts';
import { findCategory } from '#shared/rules/category.ts';
import { isSolutionSlug } from '#shared/solution-slugs.ts';

export type PageNamed = { template: string; slug: string; query: Record<string, string> };
export type StandIn = { path: string; search: string };

async function emptyNewsList(core: CoreReader, query: PageNamed['query']): Promise<StandIn | undefined> {
  const { page, category } = query;
  if (page === undefined && category === undefined) return undefined;
  const [list, categories] = await Promise.all([
    core.articles({ page: readPageNumber(page), category }),
    core.categories(),
  ]);
  const isEmpty = list.state === 'not-found' || (list.state === 'loaded' && list.value.articles.length === 0);
  if (!isEmpty) return undefined;
  // The page marks the button of a category that exists, and tells a page past the end from a list with nothing in it.
  const known = findCategory(categories.state === 'loaded' ? categories.value : [], category);
  if (category !== undefined && !known) return { path: '/news', search: `?category=${MISSING.category}` };
  const search = new URLSearchParams({
    ...(page && { page: String(MAX_PAGE_NUMBER) }),
    ...(known && { category: known.slug }),
  });
  return { path: '/news', search: `?${search.toString()}` };
}

/** For an address that names nothing: the one address whose page says so for all of its kind. */
export async function standInFor(core: CoreReader, { template, slug, query }: PageNamed): Promise<StandIn | undefined> {
  switch (template) {
    case '/events/:slug':
      return (await core.event(slug)).state === 'not-found' ? { path: MISSING.event, search: '' } : undefined;
    case '/news/:slug':
      return (await core.article(slug)).state === 'not-found' ? { path: MISSING.article, search: '' } : undefined;
    case '/solutions/:slug':
      return isSolutionSlug(slug) ? undefined : { path: MISSING.solution, search: '' };
    case '/news':
      return emptyNewsList(core, query);
    default:
      return undefined;
  }
}
