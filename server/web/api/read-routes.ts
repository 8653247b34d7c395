import type { Express, Request, RequestHandler, Response } from 'express';
import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { apiPaths, type NewsQuery } from '#shared/api-paths.ts';
import { NEWS_LIMITS } from '#shared/core-reader.ts';
import { languageOf } from '#shared/language.ts';
import { messages } from '#shared/messages.ts';
import { CoreUnavailable } from '../gateway/core-call.ts';
import type { Copy, Resource } from '../gateway/data-cache.ts';
import { prepare, send, type Prepared } from '#server/platform/http/body.ts';
import type { Resources } from '../gateway/resources.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

const MAX_PAGE = 1_000_000;
const MAX_LIMIT = 50;
const JSON_HEADERS = ['content-type', 'application/json; charset=utf-8', 'cache-control', 'no-cache'];

const positive = z.coerce.number().int().min(1).optional().catch(undefined);
const word = z.string().trim().min(1).max(200).optional().catch(undefined);
const newsParameters = z.object({ page: positive, limit: positive, id: word, category_slug: word });

export function addReadRoutes(app: Express, { guards, gateway: { cache, resources, seatChanges } }: WebParts): void {
  async function read<T>(resource: Resource<T>, response: Response): Promise<Copy<T> | undefined> {
    const demand = { requestId: exchangeOf(response.req).id, seatsAfter: seatChanges.strictSeatsAfter(response.req) };
    return cache.find(resource, demand) ?? guards.admission.run('reads', response, () => cache.get(resource, demand));
  }

  /** A category has one key, in whatever case it is asked for. Not simply lowered: another core's may hold capitals. */
  async function spelling(category: string | undefined, response: Response): Promise<string | undefined> {
    const lowered = category?.toLowerCase();
    if (category === lowered) return category;
    const known = (await read(resources.en.categories, response))?.answer?.data ?? [];
    const match =
      known.find(({ slug }) => slug === category) ?? known.find(({ slug }) => slug.toLowerCase() === lowered);
    return match?.slug ?? category;
  }

  /** Nonsense gets the default, and too much gets the most. */
  async function newsQuery(response: Response, defaultLimit: number): Promise<NewsQuery> {
    const { page = 1, limit = defaultLimit, id, category_slug } = newsParameters.parse(response.req.query);
    return {
      page: Math.min(page, MAX_PAGE),
      limit: Math.min(limit, MAX_LIMIT),
      id,
      category_slug: await spelling(category_slug, response),
    };
  }

  // Each copy is serialised and compressed once, and let go with its cache entry.
  const bodies = new WeakMap<object, Prepared>();

  function cached<T extends object>(
    pick: (reads: Resources, request: Request, response: Response) => Promise<Resource<T>> | Resource<T> | undefined,
    missing = 'Not found',
  ): RequestHandler {
    return async (request, response) => {
      const resource = await pick(resources[languageOf(request.query)], request, response);
      if (!resource) throw new Failure('not_found', missing);
      const copy = await read(resource, response);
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
    [apiPaths.activeEvents]: cached((reads) => reads.activeEvents),
    [apiPaths.upcomingClosedEvents]: cached((reads) => reads.upcomingClosedEvents),
    [apiPaths.pastEvents]: cached((reads) => reads.pastEvents),
    '/api/events/:slug': cached((reads, { params }) => reads.event(String(params.slug)), messages.eventPage.notFound),
    '/api/blog': cached(async (reads, _, response) =>
      reads.articles({ ...(await newsQuery(response, NEWS_LIMITS.page)), id: undefined }),
    ),
    '/api/blog/latest': cached(async (reads, _, response) =>
      reads.latestArticles({ ...(await newsQuery(response, NEWS_LIMITS.latest)), category_slug: undefined }),
    ),
    '/api/blog/related': cached(async (reads, _, response) =>
      reads.relatedArticles(await newsQuery(response, NEWS_LIMITS.related)),
    ),
    '/api/blog/:slug': cached((reads, { params }) => reads.article(String(params.slug)), messages.news.notFound),
    [apiPaths.categories]: cached((reads) => reads.categories),
    [apiPaths.contentIndex]: cached(() => resources.en.contentIndex),
  };
  for (const [path, handler] of Object.entries(routes)) app.get(path, handler);
}
