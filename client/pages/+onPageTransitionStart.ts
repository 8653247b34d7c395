import type { PageContextClient } from 'vike/types';
import { watchNavigation } from '#client/renderer/full-load.ts';
import { findPageRoute } from '#shared/routes.ts';

export function onPageTransitionStart({ urlOriginal, urlParsed }: PageContextClient): void {
  // Any other address is handed to the browser, and may be a download that leaves this page in place.
  if (findPageRoute(urlParsed.pathnameOriginal)) watchNavigation(urlOriginal);
}
