// Apart from the hooks, which import Vike's router: hot reload runs those modules again, and would make a second context.
import { createContext, use } from 'react';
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

export type FrameMarkup = Record<'header' | 'footer', { __html: string }>;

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
  /** On the server, the inside of the header and footer, already rendered. */
  frame?: FrameMarkup | undefined;
};

export const PageStateContext = createContext<PageState | undefined>(undefined);

export function usePageState(): PageState {
  const state = use(PageStateContext);
  if (!state) throw new Error('Page hooks work only inside <App>');
  return state;
}
