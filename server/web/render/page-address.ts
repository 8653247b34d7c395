import { pathIn, splitLanguage, type Language } from '#shared/language.ts';
import { findPageRoute, NOT_FOUND_PATH, readQuery, type PageRoute } from '#shared/routes.ts';
import { UNMATCHED_ROUTE } from '../http/exchange.ts';

export type PageAddress = {
  route: PageRoute | undefined;
  /** For logs and metrics. */
  label: string;
  language: Language;
  /** What is rendered: the path less its language, and only the parameters that the page reads. */
  plainUrl: string;
  /** The same in its language, which is its key in the cache. */
  url: string;
  query: Record<string, string>;
};

// Every unknown path of a language gets the same page, so that scanners cost one render and one cache entry between them.
export const unknownPage = (language: Language): PageAddress => ({
  route: undefined,
  label: UNMATCHED_ROUTE,
  language,
  plainUrl: NOT_FOUND_PATH,
  url: pathIn(language, NOT_FOUND_PATH),
  query: {},
});

export function pageAddress(given: string, search: string): PageAddress {
  const { language, path } = splitLanguage(given);
  const route = findPageRoute(path);
  if (!route || given === '/id/') return unknownPage(language);
  const query = readQuery(route, search);
  const kept = search === '' ? '' : new URLSearchParams(query).toString();
  const tail = kept && `?${kept}`;
  return { route, label: route.template, language, plainUrl: path + tail, url: given + tail, query };
}

/** Where an address that is nearly a page's should have pointed. */
export function intendedAddress(given: string, search: string): string | undefined {
  const trimmed = given.replace(/\/$/, '');
  const { language, path } = splitLanguage(trimmed);
  if (path === '/solutions') return pathIn(language, `/${search}#solutions`);
  return trimmed !== given && findPageRoute(path) ? trimmed + search : undefined;
}
