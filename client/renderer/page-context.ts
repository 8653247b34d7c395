import { createContext, createElement, use, type ReactNode } from 'react';
import type { PageContextServer } from 'vike/types';
import { COPY, type Copy } from '#client/content/copy.ts';
import { WordsContext } from '#client/ui/words.ts';
import type { ActionName } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { Messages } from '#shared/messages.ts';
import type { Submission } from '#shared/outcome.ts';
import type { PageRequest } from '#shared/render-contract.ts';
import { findPageRoute, NOT_FOUND_PATH, type Query } from '#shared/routes.ts';
import type { Site } from '#shared/site.ts';

export type PageLocation = {
  /** Without its language. */
  pathname: string;
  /** Only the parameters that shared/routes.ts lists for the page. */
  query: Query;
  routeParams: Partial<Record<string, string>>;
  /** On the error page: a 404 and not a 500. */
  isNotFound: boolean;
  holdsToken: boolean;
};

export type PageState = Pick<PageRequest, 'site' | 'language' | 'core' | 'submission'> & {
  location: PageLocation;
  data: unknown;
  messages: Messages;
  copy: Copy;
  renderedAt: number;
};

export function pageStateOf(pageContext: PageContextServer): PageState {
  const { site, language, core, submission, data, query, urlParsed, routeParams, is404 } = pageContext;
  const route = findPageRoute(urlParsed.pathnameOriginal);
  const location = {
    // The server sends one 404 page for every unknown path.
    pathname: route ? urlParsed.pathnameOriginal : NOT_FOUND_PATH,
    query,
    routeParams,
    isNotFound: is404 === true,
    holdsToken: route?.holdsToken === true,
  };
  const [messages, copy] = [MESSAGES[language], COPY[language]];
  return { site, language, core, submission, data, location, messages, copy, renderedAt: Date.now() };
}

const PageStateContext = createContext<PageState | undefined>(undefined);

export function PageProvider({ state, children }: { state: PageState; children: ReactNode }): ReactNode {
  return createElement(
    PageStateContext,
    { value: state },
    createElement(WordsContext, { value: { ...state.messages, language: state.language } }, children),
  );
}

export function usePageState(): PageState {
  const state = use(PageStateContext);
  if (!state) throw new Error('Page hooks do not work inside an island: pass what it needs as props');
  return state;
}

/** What the page's +data hook returned. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Vike does not tie a page to its hook's type
export function useData<Data>(): Data {
  return usePageState().data as Data;
}

export function useSite(): Site {
  return usePageState().site;
}

/** The pages' copy, in this page's language. */
export function useCopy(): Copy {
  return usePageState().copy;
}

export function usePage(): PageLocation {
  return usePageState().location;
}

/** The form that was just posted without JavaScript, if it was one of these. */
export function useSubmission<Name extends ActionName>(...intents: Name[]): Submission<Name> | undefined {
  const { submission } = usePageState();
  return intents.some((intent) => intent === submission?.intent) ? (submission as Submission<Name>) : undefined;
}
