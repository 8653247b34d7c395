import type { ReactNode } from 'react';
import { AlertBox } from '#client/ui/alert-dialog.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { pathIn } from '#shared/language.ts';

export function UnknownSolutionAlert(): ReactNode {
  const { errorTitle: title, error: text } = useWords('dialog');
  return (
    <AlertBox
      data-leads-to={pathIn(useLanguage(), '/')}
      alert={{ status: 'error', title, text, advice: useWords('page').unknownSolution }}
    />
  );
}
