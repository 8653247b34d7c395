import { Router, type Response } from 'express';
import * as z from 'zod';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import type { Core } from '../core.ts';
import { askedLanguage } from '../translations/words.ts';
import type { Catalogue, Selection } from './catalogue.ts';
import { articlesWithIds, articleWithSlug, contentIndex, createCatalogueSource } from './read-articles.ts';

const PAGE_SIZES = { list: 6, latest: 4, related: 3 } as const;
const MAX_PAGE_SIZE = 50;

const positive = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number)
  .pipe(z.number().min(1))
  .optional()
  .catch(undefined);

// These come from addresses that people edit, so one that makes no sense counts as not given.
const listQuery = z.object({
  page: positive,
  limit: positive,
  id: positive,
  category_slug: z.string().trim().toLowerCase().min(1).optional().catch(undefined),
});
type ListQuery = z.output<typeof listQuery>;

export function newsRoutes({ db }: Core): Router {
  const router = Router();
  const current = createCatalogueSource(db);

  async function sendPage(
    response: Response,
    pageSize: number,
    narrow: (query: ListQuery, catalogue: Catalogue) => Pick<Selection, 'categorySlug' | 'exceptId'>,
  ): Promise<void> {
    const query = listQuery.parse(response.req.query);
    const { catalogue, now } = await current();
    const limit = Math.min(query.limit ?? pageSize, MAX_PAGE_SIZE);
    const { ids, totalPages } = catalogue.select({ page: query.page ?? 1, limit, ...narrow(query, catalogue) }, now);
    sendJson(response, 200, {
      status: true,
      data: await articlesWithIds(db, ids, askedLanguage(response.req)),
      pagination: { totalPages },
    });
  }

  router.get('/api/blog', (_request, response) =>
    sendPage(response, PAGE_SIZES.list, (query) => ({ categorySlug: query.category_slug })),
  );

  router.get('/api/blog/latest', (_request, response) =>
    sendPage(response, PAGE_SIZES.latest, ({ id }) => ({ exceptId: id })),
  );

  router.get('/api/blog/related', (_request, response) =>
    sendPage(response, PAGE_SIZES.related, ({ id, category_slug }, catalogue) => ({
      exceptId: id,
      categorySlug: category_slug ?? (id === undefined ? undefined : catalogue.categoryOf(id)),
    })),
  );

  router.get('/api/blog/:slug', async (request, response) => {
    const article = await articleWithSlug(db, request.params.slug, askedLanguage(request));
    if (!article) throw new Failure('not_found', 'News not found');
    sendJson(response, 200, { status: true, data: article });
  });

  router.get('/api/blog_category', async (request, response) => {
    const { catalogue, now } = await current();
    sendJson(response, 200, { status: true, data: catalogue.categories(now, askedLanguage(request)) });
  });

  router.get('/api/content-index', async (_request, response) => sendJson(response, 200, await contentIndex(db)));

  return router;
}
