import type { ReactNode } from 'react';
import { usePage } from '#client/renderer/page-context.ts';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { useWords } from '#client/ui/words.ts';

/** Loads the page again or, inside a region, only that. */
export function RetryButton(): ReactNode {
  return (
    <FallbackButton href={usePage().pathname} marks={{ 'data-retry': '' }}>
      {useWords('page').tryAgain}
    </FallbackButton>
  );
}
