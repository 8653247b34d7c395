import type { Express } from 'express';
import { NEWS_LIMITS } from '#shared/core-reader.ts';
import { LANGUAGES, pathIn } from '#shared/language.ts';
import { CoreUnavailable } from '../gateway/core-call.ts';
import type { Resource } from '../gateway/data-cache.ts';
import { prepare, send, type Prepared } from '#server/platform/http/body.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';
import { newsFeed, robots, SECURITY_TXT_PATH, securityTxt, sitemap, type ListedContent } from './documents.ts';

const FEED_LENGTH = 20;
const MAX_LISTED_NEWS_PAGES = 100;
/** Even a document that reads nothing is written afresh: security.txt holds a date. */
const LONGEST_KEPT = 3_600_000;

type Get = <T>(resource: Resource<T>) => Promise<T | null>;

export function addDiscoveryRoutes(app: Express, { site, gateway: { cache, resources } }: WebParts): void {
  /** For a core that has no index: what its public lists show. */
  async function walkLists(get: Get): Promise<ListedContent> {
    const lists = await Promise.all([get(resources.en.activeEvents), get(resources.en.upcomingClosedEvents)]);
    const content: ListedContent = { events: lists.flatMap((list) => list?.data ?? []), articles: [] };
    for (let page = 1, last = 1; page <= Math.min(last, MAX_LISTED_NEWS_PAGES); page++) {
      const list = await get(resources.en.articles({ page, limit: NEWS_LIMITS.page }));
      content.articles.push(...(list?.data ?? []));
      last = list?.pagination.totalPages ?? 0;
    }
    return content;
  }

  /** A document is written once for all who ask, and kept until anything in it is due for refreshing. */
  function serve(path: string, type: string, write: (get: Get) => Promise<string> | string): void {
    const headers = ['content-type', `${type}; charset=utf-8`, 'cache-control', 'no-cache'];
    let kept: { answer: Prepared; until: number } | undefined;
    let writing: Promise<Prepared> | undefined;

    async function renew(requestId: string): Promise<Prepared> {
      let until = Date.now() + LONGEST_KEPT;
      const document = await write(async (resource) => {
        const copy = await cache.get(resource, { requestId, seatsAfter: 0, waitForRefresh: true });
        // A crawler comes back after a 503, but would take a shortened list for the truth.
        if (!copy) throw new CoreUnavailable();
        until = Math.min(until, copy.lifetime.refreshAt);
        return copy.answer;
      });
      kept = { answer: prepare(Buffer.from(document), { headers, compression: 'often' }), until };
      return kept.answer;
    }

    app.get(path, async (request, response) => {
      if (kept && Date.now() < kept.until) return send(request, response, kept.answer);
      writing ??= renew(exchangeOf(request).id).finally(() => (writing = undefined));
      send(request, response, await writing);
    });
  }

  serve('/robots.txt', 'text/plain', () => robots(site));
  serve(SECURITY_TXT_PATH, 'text/plain', () => securityTxt(site, new Date()));
  serve('/sitemap.xml', 'application/xml', async (get) =>
    sitemap(site, (await get(resources.en.contentIndex)) ?? (await walkLists(get))),
  );
  for (const language of LANGUAGES) {
    const newest = resources[language].articles({ page: 1, limit: FEED_LENGTH });
    serve(pathIn(language, '/feed.xml'), 'application/rss+xml', async (get) =>
      newsFeed(site, language, (await get(newest))?.data ?? []),
    );
  }
}
