import type { PageContextServer } from 'vike/types';
import { type FullArticle, loadArticle } from '#client/features/news/load-news.ts';
import { type Read, statusOf } from '#shared/core-reader.ts';

export type Data = { article: Read<FullArticle> };

export async function data(pageContext: PageContextServer): Promise<Data> {
  const { core, routeParams, site, language } = pageContext;
  const article = await loadArticle(core, routeParams.slug ?? '', site.timeZone, language);
  pageContext.status = statusOf(article);
  return { article };
}
