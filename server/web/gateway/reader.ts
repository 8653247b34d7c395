import { Failure } from '#server/platform/http/failure.ts';
import type { ActionName, AnswerTo } from '#shared/actions.ts';
import { mapRead, NEWS_LIMITS, type CoreReader, type Read } from '#shared/core-reader.ts';
import { withLanguage, type Language } from '#shared/language.ts';
import type { Resource } from './data-cache.ts';
import { CONTENT, lifetimeOf, shortest, type Lifetime, type Demand } from './freshness.ts';
import type { Gateway } from './gateway.ts';

/** For a page that reads nothing. It still shows the year and carries its render time. */
const STATIC_REFRESH = 60_000;
const STATIC_MAX_AGE = 600_000;

export type TrackedReader = {
  core: CoreReader;
  /** How long a page made from what has been read may be kept; undefined once a read has failed. */
  lifetime: () => Lifetime | undefined;
};

export function createReader(gateway: Gateway, demand: Demand, language: Language): TrackedReader {
  const { cache, ask } = gateway;
  const resources = gateway.resources[language];
  const startedAt = Date.now();
  let lifetime: Lifetime | undefined = {
    refreshAt: startedAt + STATIC_REFRESH,
    expiresAt: startedAt + STATIC_MAX_AGE,
    seatsAsOf: Number.POSITIVE_INFINITY,
  };

  async function read<T>(resource: Resource<T> | undefined): Promise<Read<T>> {
    if (!resource) return { state: 'not-found' };
    const copy = await cache.get(resource, demand);
    lifetime = copy && lifetime && shortest(lifetime, copy.lifetime);
    if (!copy) return { state: 'failed' };
    return copy.answer === null ? { state: 'not-found' } : { state: 'loaded', value: copy.answer };
  }

  async function readData<T>(resource: Resource<{ status: true; data: T }> | undefined): Promise<Read<T>> {
    return mapRead(await read(resource), ({ data }) => data);
  }

  async function readLink<Name extends ActionName>(name: Name, token: string): Promise<Read<AnswerTo<Name>>> {
    try {
      return {
        state: 'loaded',
        value: await ask(name, { requestId: demand.requestId }, token, withLanguage(language)),
      };
    } catch (error) {
      return { state: error instanceof Failure && error.code === 'not_found' ? 'not-found' : 'failed' };
    }
  }

  const core: CoreReader = {
    activeEvents: () => readData(resources.activeEvents),
    upcomingClosedEvents: () => readData(resources.upcomingClosedEvents),
    async pastEvents() {
      const copy = await cache.get(resources.pastEvents, demand);
      // Another core may answer a path that it lacks with any error, and the page is whole without these.
      lifetime &&= shortest(lifetime, copy?.lifetime ?? lifetimeOf(startedAt, CONTENT));
      return copy?.answer?.data ?? [];
    },
    event: (slug) => readData(resources.event(slug)),
    articles: async ({ page, category }) => {
      const list = await read(resources.articles({ page, limit: NEWS_LIMITS.page, category_slug: category }));
      return mapRead(list, ({ data, pagination }) => ({ articles: data, totalPages: pagination.totalPages }));
    },
    categories: () => readData(resources.categories),
    article: (slug) => readData(resources.article(slug)),
    latestArticles: (id) => readData(resources.latestArticles({ id, page: 1, limit: NEWS_LIMITS.latest })),
    relatedArticles: (id, category_slug) =>
      readData(resources.relatedArticles({ id, category_slug, page: 1, limit: NEWS_LIMITS.related })),
    preview: (token) => resources.fetchPreview(token, demand.requestId),
    cancellation: (token) => readLink('cancellation', token),
    guestPage: (token) => readLink('guest_page', token),
    invitation: (token) => readLink('invitation', token),
    joining: (token) => readLink('join_page', token),
    certificate: (token) => readLink('certificate', token),
    optOut: (token) => readLink('opt_out_page', token),
  };

  return { core, lifetime: () => lifetime };
}
