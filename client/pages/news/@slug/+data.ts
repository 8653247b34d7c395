import type { PageContextServer } from 'vike/types';
import { type FullArticle, loadArticle } from '#client/features/news/load-news.ts';
import { type Read, statusOf } from '#shared/core-reader.ts';

export type Data = { article: Read<FullArticle> };

export async function data({ core, routeParams, site, setStatus }: PageContextServer): Promise<Data> {
  const article = await loadArticle(core, routeParams.slug ?? '', site.timeZone);
  setStatus(statusOf(article));
  return { article };
}
