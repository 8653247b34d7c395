import type { Id } from './core-reader.ts';

export type NewsQuery = {
  id?: Id | undefined;
  category_slug?: string | undefined;
  page: number;
  limit: number;
};

const segment = (value: Id): string => encodeURIComponent(value);

function newsQuery({ id, category_slug, page, limit }: NewsQuery): string {
  const query = new URLSearchParams({ page: String(page), limit: String(limit) });
  if (id !== undefined) query.set('id', String(id));
  if (category_slug) query.set('category_slug', category_slug);
  return query.toString();
}

/** What can be read, at the same paths on web and on core. What can be asked for is in actions.ts. */
export const apiPaths = {
  activeEvents: '/api/events/active',
  upcomingClosedEvents: '/api/events/upcoming-closed',
  pastEvents: '/api/past-events',
  event: (slug: string): string => `/api/events/${segment(slug)}`,
  calendar: (slug: string): string => `/api/events/${segment(slug)}/calendar.ics`,
  opening: (slug: string): string => `/api/events/${segment(slug)}/opening.ics`,
  articles: (query: NewsQuery): string => `/api/blog?${newsQuery(query)}`,
  latestArticles: (query: NewsQuery): string => `/api/blog/latest?${newsQuery(query)}`,
  relatedArticles: (query: NewsQuery): string => `/api/blog/related?${newsQuery(query)}`,
  article: (slug: string): string => `/api/blog/${segment(slug)}`,
  categories: '/api/blog_category',
  contentIndex: '/api/content-index',
  /** On core only. */
  preview: (token: string): string => `/api/preview/${segment(token)}`,
} as const;
