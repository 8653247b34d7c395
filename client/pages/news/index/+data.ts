import type { PageContextServer } from 'vike/types';
import { loadListing, type NewsListing } from '#client/features/news/load-news.ts';
import { statusOf } from '#shared/core-reader.ts';

export async function data(pageContext: PageContextServer): Promise<NewsListing> {
  const { core, query, site, language } = pageContext;
  const listing = await loadListing(core, query, site.timeZone, language);
  pageContext.status = statusOf(listing.list);
  return listing;
}
