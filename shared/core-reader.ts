import type { Article, CancellationAnswer, Category, PreviewAnswer, PublicEvent } from './contracts/answers.ts';
import type { GuestPage, Invitation, Joining, Verification } from './contracts/guest-pages.ts';
import type { OptOut } from './contracts/opt-out.ts';

export type Read<T> = { state: 'loaded'; value: T } | { state: 'not-found' } | { state: 'failed' };
export type Id = PublicEvent['id'];
export type ArticlePage = { articles: Article[]; totalPages: number };

export const NEWS_LIMITS = { page: 6, latest: 4, related: 3 } as const;

/** What a page can ask of core, through the data cache. Never throws. */
export type CoreReader = {
  activeEvents: () => Promise<Read<PublicEvent[]>>;
  upcomingClosedEvents: () => Promise<Read<PublicEvent[]>>;
  /** None when core does not offer them, or cannot say. */
  pastEvents: () => Promise<PublicEvent[]>;
  event: (slug: string) => Promise<Read<PublicEvent>>;
  articles: (filter: { page: number; category?: string | undefined }) => Promise<Read<ArticlePage>>;
  categories: () => Promise<Read<Category[]>>;
  article: (slug: string) => Promise<Read<Article>>;
  latestArticles: (id: Id) => Promise<Read<Article[]>>;
  relatedArticles: (id: Id, categorySlug: string) => Promise<Read<Article[]>>;
  preview: (token: string) => Promise<Read<PreviewAnswer>>;
  cancellation: (token: string) => Promise<Read<CancellationAnswer>>;
  guestPage: (token: string) => Promise<Read<GuestPage>>;
  invitation: (token: string) => Promise<Read<Invitation>>;
  joining: (token: string) => Promise<Read<Joining>>;
  certificate: (token: string) => Promise<Read<Verification>>;
  optOut: (token: string) => Promise<Read<OptOut>>;
};

export function mapRead<T, U>(read: Read<T>, transform: (value: T) => U): Read<U> {
  return read.state === 'loaded' ? { state: 'loaded', value: transform(read.value) } : read;
}

const STATUS_OF_STATE = { loaded: 200, 'not-found': 404, failed: 503 } as const;

export function statusOf(read: Read<unknown>): 200 | 404 | 503 {
  return STATUS_OF_STATE[read.state];
}
