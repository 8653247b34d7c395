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

/** The browser calls web at these paths, and web calls core at the same. */
export const apiPaths = {
  activeEvents: '/api/events/active',
  upcomingClosedEvents: '/api/events/upcoming-closed',
  event: (slug: string): string => `/api/events/${segment(slug)}`,
  calendar: (slug: string): string => `/api/events/${segment(slug)}/calendar.ics`,
  checkEmail: (id: Id, email: string): string => `/api/events/${segment(id)}/check-email?email=${segment(email)}`,
  register: (id: Id): string => `/api/events/${segment(id)}/register`,
  waitlist: (id: Id): string => `/api/events/${segment(id)}/waitlist`,
  resend: (id: Id): string => `/api/events/${segment(id)}/resend`,
  confirm: (token: string): string => `/api/events/confirm/${segment(token)}`,
  cancel: (token: string): string => `/api/events/cancel/${segment(token)}`,
  articles: (query: NewsQuery): string => `/api/blog?${newsQuery(query)}`,
  latestArticles: (query: NewsQuery): string => `/api/blog/latest?${newsQuery(query)}`,
  relatedArticles: (query: NewsQuery): string => `/api/blog/related?${newsQuery(query)}`,
  article: (slug: string): string => `/api/blog/${segment(slug)}`,
  categories: '/api/blog_category',
  contentIndex: '/api/content-index',
  demo: '/api/contact',
  partner: '/api/partner',
} as const;
