import { useEffect, useRef, type RefObject } from 'react';

/** Shows the dialog as a modal for as long as it is mounted, then hands focus back. */
export function useModal(returnFocusTo?: RefObject<HTMLElement | null>): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(':scope > [tabindex]')?.focus();
    const restoreFocus = (): void => {
      const target = returnFocusTo?.current ?? opener;
      if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    };
    return restoreFocus;
  }, [returnFocusTo]);
  return dialog;
}
