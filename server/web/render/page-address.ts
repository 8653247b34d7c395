import { findPageRoute, NOT_FOUND_PATH, readQuery, type PageRoute } from '#shared/routes.ts';
import { UNMATCHED_ROUTE } from '../http/exchange.ts';

/** Where Vike's router asks for a page's data on client navigation. */
export const DATA_SUFFIX = '/index.pageContext.json';

export type PageAddress = {
  route: PageRoute | undefined;
  /** For logs and metrics. */
  label: string;
  /** What is rendered, and its key in the cache: the path and only the parameters that the page reads. */
  url: string;
  query: Record<string, string>;
  wantsData: boolean;
};

// Every unknown path gets the same page, so that scanners cost one render and one cache entry between them.
export const UNKNOWN_PAGE: PageAddress = {
  route: undefined,
  label: UNMATCHED_ROUTE,
  url: NOT_FOUND_PATH,
  query: {},
  wantsData: false,
};

export function pageAddress(path: string, search: string): PageAddress {
  const wantsData = path.endsWith(DATA_SUFFIX);
  const route = findPageRoute(wantsData ? path.slice(0, -DATA_SUFFIX.length) || '/' : path);
  if (!route) return UNKNOWN_PAGE;
  const query = readQuery(route, search);
  const kept = search === '' ? '' : new URLSearchParams(query).toString();
  return { route, label: route.template, url: kept ? `${path}?${kept}` : path, query, wantsData };
}

/** Where a page's address that ends in a slash should have pointed. */
export function withoutTrailingSlash(path: string): string | undefined {
  const trimmed = path.slice(0, -1);
  return path.endsWith('/') && findPageRoute(trimmed) ? trimmed : undefined;
}
