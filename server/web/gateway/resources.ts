import * as z from 'zod';
import type { Logger } from '#server/platform/log.ts';
import { apiPaths, type NewsQuery } from '#shared/api-paths.ts';
import * as contracts from '#shared/contracts/answers.ts';
import { NEWS_LIMITS, type Read } from '#shared/core-reader.ts';
import { pathIn, type Language } from '#shared/language.ts';
import { nextTurn } from '#shared/rules/availability.ts';
import { createAnswerBudget } from './answer-budget.ts';
import type { Fields } from './answer-texts.ts';
import type { CoreClient } from './core-client.ts';
import type { Resource } from './data-cache.ts';
import { CONTENT, SEATS, type Freshness } from './freshness.ts';
import { countOrNull, saysNo } from './loose-values.ts';
import type { Normalizers } from './normalize.ts';
import { isPathSegment } from './path-segment.ts';
import { createSafeReader } from './safe-answers.ts';

const A_DAY = 24 * 60 * 60 * 1000;
const BRIEFLY = 10_000;
const LIST_NAMES = new Set(['active', 'upcoming-closed', 'latest', 'related']);

type Answer<Name extends keyof typeof contracts> = z.output<(typeof contracts)[Name]>;

/** The reads of core that are cached. A slug that nothing could have gives undefined. */
export type Resources = {
  activeEvents: Resource<Answer<'eventListAnswer'>>;
  upcomingClosedEvents: Resource<Answer<'eventListAnswer'>>;
  pastEvents: Resource<Answer<'eventListAnswer'>>;
  event: (slug: string) => Resource<Answer<'eventAnswer'>> | undefined;
  articles: (query: NewsQuery) => Resource<Answer<'articleListAnswer'>>;
  latestArticles: (query: NewsQuery) => Resource<Answer<'articleSuggestionsAnswer'>>;
  relatedArticles: (query: NewsQuery) => Resource<Answer<'articleSuggestionsAnswer'>>;
  article: (slug: string) => Resource<Answer<'articleAnswer'>> | undefined;
  categories: Resource<Answer<'categoryListAnswer'>>;
  contentIndex: Resource<Answer<'contentIndexAnswer'>>;
  /** The one read that is no resource, so that no cache can be given it. */
  fetchPreview: (token: string, requestId: string) => Promise<Read<Answer<'previewAnswer'>>>;
};

type Kind<T> = {
  schema: z.ZodType<T>;
  freshness: Freshness;
  /** Null for "no such thing". Throws on an answer that makes no sense. */
  read: (fields: Fields) => T | null;
  keepFor?: (answer: T) => number;
  turnsAt?: Resource<T>['turnsAt'];
};

const pagination = z.object({ totalPages: countOrNull }).nullish();
const isSlug = (slug: string): boolean => isPathSegment(slug) && !LIST_NAMES.has(slug.toLowerCase());

export function createResources(core: CoreClient, normalize: Normalizers, log: Logger): Record<Language, Resources> {
  const shared = { core, normalize, log, readSafely: createSafeReader(log), withinBudget: createAnswerBudget() };
  return { en: resourcesIn('en', shared), id: resourcesIn('id', shared) };
}

type Shared = {
  core: CoreClient;
  normalize: Normalizers;
  log: Logger;
  readSafely: ReturnType<typeof createSafeReader>;
  withinBudget: ReturnType<typeof createAnswerBudget>;
};

function resourcesIn(language: Language, { core, normalize, log, readSafely, withinBudget }: Shared): Resources {
  function resource<T>(
    name: string,
    plainPath: string,
    { schema, freshness, read, keepFor, turnsAt }: Kind<T>,
  ): Resource<T> {
    const path = pathIn(language, plainPath);
    const fetch = (requestId: string): Promise<T | null> =>
      withinBudget(name, async (received) => {
        const { status, bytes } = await core.fill({ name, path, requestId });
        received(bytes.length);
        if (status === 404 || status === 410) return null;
        try {
          if (status !== 200) throw new Error(`Core answered ${status}`);
          return await readSafely(bytes, { name, holdsSeats: freshness.holdsSeats, read });
        } catch (err) {
          log.warn({ err, call: name, request_id: requestId }, 'Could not use an answer from core');
          throw err;
        }
      });
    return { key: path, schema, freshness, fetch, turnsAt, keepFor: keepFor ?? (() => A_DAY) };
  }

  function one<T>(item: z.ZodType<T>, fields: Fields): { status: true; data: T } | null {
    return saysNo(fields) || !fields.data ? null : { status: true, data: item.parse(fields.data) };
  }

  /** One unreadable item is left out, so that it does not take the whole list down. */
  function many<T>(item: z.ZodType<T>, fields: Fields): { status: true; data: T[] } {
    if (saysNo(fields)) throw new Error('Core answered with a false status');
    const results = z.array(z.unknown()).parse(fields.data ?? (fields.data === null ? [] : undefined));
    const data = results.flatMap((given) => {
      const result = item.safeParse(given);
      if (!result.success) log.warn({ err: result.error }, 'Left out an unreadable item from core');
      return result.success ? [result.data] : [];
    });
    return { status: true, data };
  }

  const eventList: Kind<Answer<'eventListAnswer'>> = {
    schema: contracts.eventListAnswer,
    freshness: SEATS,
    read: (fields) => ({
      status: true,
      data: many(normalize.event, fields).data.filter(({ visibility }) => !visibility),
    }),
    turnsAt: ({ data }, now) => nextTurn(data, now),
  };
  const event: Kind<Answer<'eventAnswer'>> = {
    schema: contracts.eventAnswer,
    freshness: SEATS,
    read: (fields) => one(normalize.event, fields),
    turnsAt: ({ data }, now) => nextTurn([data], now),
  };
  const article: Kind<Answer<'articleAnswer'>> = {
    schema: contracts.articleAnswer,
    freshness: CONTENT,
    read: (fields) => one(normalize.article, fields),
  };
  // Visitors choose the keys of these two, so Redis keeps for long only what the site's own links ask for.
  const articleList = ({ limit, category_slug }: NewsQuery): Kind<Answer<'articleListAnswer'>> => ({
    schema: contracts.articleListAnswer,
    freshness: CONTENT,
    read: (fields) => ({
      ...many(normalize.article, fields),
      pagination: { totalPages: pagination.parse(fields.pagination)?.totalPages ?? 1 },
    }),
    keepFor({ data: [first] }) {
      if (!first) return 0;
      const isLinked = limit === NEWS_LIMITS.page && (!category_slug || category_slug === first.category_slug);
      return isLinked ? A_DAY : BRIEFLY;
    },
  });
  const suggestions: Kind<Answer<'articleSuggestionsAnswer'>> = {
    schema: contracts.articleSuggestionsAnswer,
    freshness: CONTENT,
    read: (fields) => many(normalize.article, fields),
    keepFor: () => BRIEFLY,
  };
  const preview: Kind<Answer<'previewAnswer'>> = {
    schema: contracts.previewAnswer,
    freshness: CONTENT,
    read(fields) {
      const page = fields.kind === 'events' ? event.read(fields) : article.read(fields);
      return page && contracts.previewAnswer.parse({ ...fields, ...page });
    },
  };

  async function fetchPreview(token: string, requestId: string): Promise<Read<Answer<'previewAnswer'>>> {
    if (!isPathSegment(token)) return { state: 'not-found' };
    try {
      const value = await resource('preview', apiPaths.preview(token), preview).fetch(requestId);
      return value ? { state: 'loaded', value } : { state: 'not-found' };
    } catch {
      return { state: 'failed' };
    }
  }

  return {
    fetchPreview,
    activeEvents: resource('active_events', apiPaths.activeEvents, eventList),
    upcomingClosedEvents: resource('upcoming_closed_events', apiPaths.upcomingClosedEvents, eventList),
    pastEvents: resource('past_events', apiPaths.pastEvents, { ...eventList, freshness: CONTENT }),
    event: (slug) => (isSlug(slug) ? resource('event', apiPaths.event(slug), event) : undefined),
    articles: (query) => resource('articles', apiPaths.articles(query), articleList(query)),
    latestArticles: (query) => resource('latest_articles', apiPaths.latestArticles(query), suggestions),
    relatedArticles: (query) => resource('related_articles', apiPaths.relatedArticles(query), suggestions),
    article: (slug) => (isSlug(slug) ? resource('article', apiPaths.article(slug), article) : undefined),
    categories: resource('categories', apiPaths.categories, {
      schema: contracts.categoryListAnswer,
      freshness: CONTENT,
      read: (fields) => many(normalize.category, fields),
    }),
    contentIndex: resource('content_index', apiPaths.contentIndex, {
      schema: contracts.contentIndexAnswer,
      freshness: CONTENT,
      read: (fields) => contracts.contentIndexAnswer.safeParse(fields).data ?? null,
    }),
  };
}
