import { useCopy } from '#client/renderer/page-context.ts';
import type { Crumb } from '#client/ui/breadcrumb.tsx';
import { useWords } from '#client/ui/words.ts';

export function useNewsTrail(): Crumb[] {
  return [
    { name: useWords('page').home, path: '/' },
    { name: useCopy().news.opening.title, path: '/news' },
  ];
}
