import { findPageRoute, NOT_FOUND_PATH, readQuery, type PageRoute } from '#shared/routes.ts';
import { UNMATCHED_ROUTE } from '../http/exchange.ts';

export type PageAddress = {
  route: PageRoute | undefined;
  /** For logs and metrics. */
  label: string;
  /** What is rendered, and its key in the cache: the path and only the parameters that the page reads. */
  url: string;
  query: Record<string, string>;
};

// Every unknown path gets the same page, so that scanners cost one render and one cache entry between them.
export const UNKNOWN_PAGE: PageAddress = {
  route: undefined,
  label: UNMATCHED_ROUTE,
  url: NOT_FOUND_PATH,
  query: {},
};

export function pageAddress(path: string, search: string): PageAddress {
  const route = findPageRoute(path);
  if (!route) return UNKNOWN_PAGE;
  const query = readQuery(route, search);
  const kept = search === '' ? '' : new URLSearchParams(query).toString();
  return { route, label: route.template, url: kept ? `${path}?${kept}` : path, query };
}

/** Where an address that is nearly a page's should have pointed. */
export function intendedAddress(path: string, search: string): string | undefined {
  const trimmed = path.replace(/\/$/, '');
  if (trimmed === '/solutions') return `/${search}#solutions`;
  return trimmed !== path && findPageRoute(trimmed) ? trimmed + search : undefined;
}
