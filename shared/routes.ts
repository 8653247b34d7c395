import { findDemoProduct } from './contracts/demo-products.ts';
import { TOKEN_PREFIXES } from './token-routes.ts';

export const MAX_PAGE_NUMBER = 999_999;

/** Anything but a whole number from 1 up means the first page. */
export function readPageNumber(given: string | undefined): number {
  const text = given?.trim() ?? '';
  return /^\d+$/.test(text) && Number(text) <= MAX_PAGE_NUMBER ? Math.max(1, Number(text)) : 1;
}

/** Each gives one spelling for all the values that mean the same, and nothing for those that mean nothing. */
const PARAMETERS = {
  product: findDemoProduct,
  form: () => '1',
  page: (given) => (readPageNumber(given) > 1 ? String(readPageNumber(given)) : undefined),
  category: (given) => given.trim(),
  sent: (given) => /^[a-z_]{1,30}(?:\.[a-z]{1,20})?$/.exec(given)?.[0],
} satisfies Record<string, (given: string) => string | undefined>;

export type PageRoute = {
  /** Also the route's label in logs and metrics. */
  template: string;
  /** The query parameters that the page reads. Others are dropped before rendering, so they cannot split the cache. */
  query?: readonly (keyof typeof PARAMETERS)[];
  /** The path holds a link token: no cache, no index, no Referer. */
  holdsToken?: true;
};

export const PAGE_ROUTES: readonly PageRoute[] = [
  { template: '/', query: ['product', 'sent'] },
  { template: '/events' },
  { template: '/events/:slug', query: ['form', 'sent'] },
  ...TOKEN_PREFIXES.map((prefix) => ({ template: `${prefix}:token`, holdsToken: true as const })),
  { template: '/news', query: ['page', 'category'] },
  { template: '/news/:slug' },
  { template: '/solutions/:slug' },
  { template: '/advisory-consultancy' },
  { template: '/managed-security-service-provider' },
  { template: '/training-certification' },
  { template: '/become-partner', query: ['sent'] },
  { template: '/privacy' },
];

export type Query = Partial<Record<string, string>>;

const MATCHERS = PAGE_ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.template.replace(/:\w+/g, '[^/]+')}$`),
}));

export function findPageRoute(pathname: string): PageRoute | undefined {
  return MATCHERS.find(({ pattern }) => pattern.test(pathname))?.route;
}

/** The first value of each parameter that the route reads, parsed. An empty one counts as absent. */
export function readQuery(route: PageRoute | undefined, search: string): Record<string, string> {
  const query: Record<string, string> = {};
  if (!route?.query || search === '') return query;
  const given = new URLSearchParams(search);
  for (const name of route.query) {
    const text = given.get(name);
    const value = text && PARAMETERS[name](text);
    if (value) query[name] = value;
  }
  return query;
}

/** The path that the 404 page is rendered for, whichever was asked for. */
export const NOT_FOUND_PATH = '/404';

/**
 * The same for each kind of page that names nothing. `active` and `latest` are the names of lists, so no core can have an
 * event or article by them.
 */
export const MISSING = { event: '/events/active', article: '/news/latest', solution: '/solutions/-', category: '-' };
