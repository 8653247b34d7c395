import type { ReactNode } from 'react';
import { AlertBox } from '#client/ui/alert-dialog.tsx';
import { useWords } from '#client/ui/words.ts';

export function UnknownSolutionAlert(): ReactNode {
  const { errorTitle: title, error: text } = useWords('dialog');
  return (
    <AlertBox data-leads-to="/" alert={{ status: 'error', title, text, advice: useWords('page').unknownSolution }} />
  );
}
