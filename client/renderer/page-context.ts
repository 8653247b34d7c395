import { createContext, use } from 'react';
import { navigate } from 'vike/client/router';
import type { CoreReader } from '#shared/core-reader.ts';
import type { Submission } from '#shared/outcome.ts';
import type { Query } from '#shared/routes.ts';
import type { Site } from '#shared/site.ts';

export type PageLocation = {
  pathname: string;
  /** Only the parameters that shared/routes.ts lists for the page. */
  query: Query;
  routeParams: Partial<Record<string, string>>;
  /** On the error page: a 404 and not a 500. */
  isNotFound: boolean;
  holdsToken: boolean;
};

/** Made anew for each navigation and reload. */
export type PageState = {
  location: PageLocation;
  data: unknown;
  site: Site;
  /** When the server rendered the first page of this visit. */
  renderedAt: number;
  submission: Submission | undefined;
  core: CoreReader;
  /** Whether this is the server's HTML, being rendered or hydrated. */
  fromServer: boolean;
  /** On the server, what each secondary block is loading: React keeps no state for a component that suspends. */
  loads: Map<string, Promise<unknown>>;
};

export const PageStateContext = createContext<PageState | undefined>(undefined);

export function usePageState(): PageState {
  const state = use(PageStateContext);
  if (!state) throw new Error('Page hooks work only inside <App>');
  return state;
}

/** What the page's +data hook returned. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Vike does not tie a page to its hook's type
export function useData<Data>(): Data {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- as above
  return usePageState().data as Data;
}

export function useSite(): Site {
  return usePageState().site;
}

export function usePage(): PageLocation {
  return usePageState().location;
}

export function useSubmission(): Submission | undefined {
  return usePageState().submission;
}

/** Loads the page's data again, keeping its state and scroll position. If that fails, the page stays as it is. */
export async function reloadPage(): Promise<void> {
  const { pathname, search, hash } = window.location;
  await navigate(`${pathname}${search}${hash}`, { keepScrollPosition: true, overwriteLastHistoryEntry: true });
}
