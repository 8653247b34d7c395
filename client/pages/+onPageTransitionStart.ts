import type { PageContextClient } from 'vike/types';
import { watchNavigation } from '#client/renderer/full-load.ts';

export function onPageTransitionStart({ urlOriginal }: PageContextClient): void {
  watchNavigation(urlOriginal);
}
