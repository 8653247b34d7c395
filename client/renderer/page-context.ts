import { navigate } from 'vike/client/router';
import type { Submission } from '#shared/outcome.ts';
import type { Site } from '#shared/site.ts';
import { usePageState, type PageLocation } from './page-state.ts';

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
