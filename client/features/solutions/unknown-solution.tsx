import type { ReactNode } from 'react';
import { AlertDialog } from '#client/ui/alert-dialog.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { messages } from '#shared/messages.ts';

function goHome(): void {
  // Replaced in the history, so that Back does not return to the error.
  location.replace('/');
}

export function UnknownSolutionAlert(): ReactNode {
  const { errorTitle, error } = messages.dialog;
  return useHydrated() && <AlertDialog status="error" title={errorTitle} text={error} onClose={goHome} />;
}
