import type { Express, Request, RequestHandler } from 'express';
import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { apiPaths, type NewsQuery } from '#shared/api-paths.ts';
import { NEWS_LIMITS } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import { CoreUnavailable } from '../gateway/core-client.ts';
import type { Resource } from '../gateway/data-cache.ts';
import { prepare, send, type Prepared } from '../http/body.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

const MAX_PAGE = 1_000_000;
const MAX_LIMIT = 50;
const JSON_HEADERS = ['content-type', 'application/json; charset=utf-8', 'cache-control', 'no-cache'];

const positive = z.coerce.number().int().min(1).optional().catch(undefined);
const word = z.string().max(200).optional().catch(undefined);
const newsParameters = z.object({ page: positive, limit: positive, id: word, category_slug: word });

/** Nonsense gets the default, and too much gets the most. */
function newsQuery(request: Request, defaultLimit: number): NewsQuery {
  const { page = 1, limit = defaultLimit, id, category_slug } = newsParameters.parse(request.query);
  return { page: Math.min(page, MAX_PAGE), limit: Math.min(limit, MAX_LIMIT), id: id || undefined, category_slug };
}

export function addReadRoutes(app: Express, { gateway: { cache, resources, seatChanges } }: WebParts): void {
  // Each copy is serialised and compressed once, and let go with its cache entry.
  const bodies = new WeakMap<object, Prepared>();

  function cached<T extends object>(
    pick: (request: Request) => Resource<T> | undefined,
    missing = 'Not found',
  ): RequestHandler {
    return async (request, response) => {
      const resource = pick(request);
      if (!resource) throw new Failure('not_found', missing);
      const demand = { requestId: exchangeOf(request).id, seatsAfter: seatChanges.strictSeatsAfter(request) };
      const copy = await cache.get(resource, demand);
      if (!copy) throw new CoreUnavailable();
      if (copy.answer === null) throw new Failure('not_found', missing);
      const body =
        bodies.get(copy.answer) ??
        prepare(Buffer.from(JSON.stringify(copy.answer)), { headers: JSON_HEADERS, compression: 'once' });
      bodies.set(copy.answer, body);
      send(request, response, body);
    };
  }

  const routes: Record<string, RequestHandler> = {
    [apiPaths.activeEvents]: cached(() => resources.activeEvents),
    [apiPaths.upcomingClosedEvents]: cached(() => resources.upcomingClosedEvents),
    '/api/events/:slug': cached(({ params }) => resources.event(String(params.slug)), messages.events.notFound),
    '/api/blog': cached((request) => resources.articles({ ...newsQuery(request, NEWS_LIMITS.page), id: undefined })),
    '/api/blog/latest': cached((request) =>
      resources.latestArticles({ ...newsQuery(request, NEWS_LIMITS.latest), category_slug: undefined }),
    ),
    '/api/blog/related': cached((request) => resources.relatedArticles(newsQuery(request, NEWS_LIMITS.related))),
    '/api/blog/:slug': cached(({ params }) => resources.article(String(params.slug)), messages.news.notFound),
    [apiPaths.categories]: cached(() => resources.categories),
    [apiPaths.contentIndex]: cached(() => resources.contentIndex),
  };
  for (const [path, handler] of Object.entries(routes)) app.get(path, handler);
}
