import type { Express } from 'express';
import { NEWS_LIMITS } from '#shared/core-reader.ts';
import { CoreUnavailable } from '../gateway/core-client.ts';
import type { Resource } from '../gateway/data-cache.ts';
import { prepare, send } from '../http/body.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';
import { newsFeed, robots, sitemap, type ListedContent } from './documents.ts';

const FEED_LENGTH = 20;
const MAX_LISTED_NEWS_PAGES = 100;

type Get = <T>(resource: Resource<T>) => Promise<T | null>;

export function addDiscoveryRoutes(app: Express, { site, guards, gateway: { cache, resources } }: WebParts): void {
  /** For a core that has no index: what its public lists show. */
  async function walkLists(get: Get): Promise<ListedContent> {
    const lists = await Promise.all([get(resources.activeEvents), get(resources.upcomingClosedEvents)]);
    const content: ListedContent = { events: lists.flatMap((list) => list?.data ?? []), articles: [] };
    for (let page = 1, last = 1; page <= Math.min(last, MAX_LISTED_NEWS_PAGES); page++) {
      const list = await get(resources.articles({ page, limit: NEWS_LIMITS.page }));
      content.articles.push(...(list?.data ?? []));
      last = list?.pagination.totalPages ?? 0;
    }
    return content;
  }

  function serve(path: string, type: string, write: (get: Get) => Promise<string> | string): void {
    const headers = ['content-type', `${type}; charset=utf-8`, 'cache-control', 'no-cache'];
    app.get(path, async (request, response) => {
      guards.admission.admit(response);
      const document = await write(async (resource) => {
        const copy = await cache.get(resource, { requestId: exchangeOf(request).id, seatsAfter: 0 });
        // A crawler comes back after a 503, but would take a shortened list for the truth.
        if (!copy) throw new CoreUnavailable();
        return copy.answer;
      });
      send(request, response, prepare(Buffer.from(document), { headers, compression: 'once' }));
    });
  }

  serve('/robots.txt', 'text/plain', () => robots(site));
  serve('/sitemap.xml', 'application/xml', async (get) =>
    sitemap(site, (await get(resources.contentIndex)) ?? (await walkLists(get))),
  );
  serve('/feed.xml', 'application/rss+xml', async (get) =>
    newsFeed(site, (await get(resources.articles({ page: 1, limit: FEED_LENGTH })))?.data ?? []),
  );
}
