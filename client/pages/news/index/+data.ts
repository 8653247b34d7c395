import type { PageContextServer } from 'vike/types';
import { loadListing, type NewsListing } from '#client/features/news/load-news.ts';
import { statusOf } from '#shared/core-reader.ts';

export async function data({ core, query, site, setStatus }: PageContextServer): Promise<NewsListing> {
  const listing = await loadListing(core, query, site.timeZone);
  setStatus(statusOf(listing.list));
  return listing;
}
