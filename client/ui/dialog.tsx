import { X } from 'lucide';
import { useEffect, useEffectEvent, useId, type ReactNode, type RefObject } from 'react';
import styles from './dialog.module.css';
import { Icon } from './icon.tsx';
import { useModal } from './use-modal.ts';
import { useWords } from './words.ts';

type DialogProps = {
  title: string;
  /** Neither Escape nor the close button works. */
  locked?: boolean;
  onClose: () => void;
  returnFocusTo?: RefObject<HTMLElement | null>;
  children: ReactNode;
};

/** Settles once the history is back where it was before the last dialog. */
let historyRestored: Promise<unknown> = Promise.resolve();

/** Gives the dialog an entry in the history, so that Back closes it and does not leave the page. */
function useBackToClose(locked: boolean, onClose: () => void): void {
  const close = useEffectEvent(() => locked || onClose());
  useEffect(() => {
    const listening = new AbortController();
    let hasEntry = false;
    function addEntry(): void {
      if (listening.signal.aborted) return;
      history.pushState(history.state, '');
      hasEntry = true;
      addEventListener('popstate', onBack, { once: true, signal: listening.signal });
    }
    function onBack(): void {
      hasEntry = false;
      if (close() === true) addEntry();
    }
    void historyRestored.then(addEntry);
    return () => {
      listening.abort();
      if (!hasEntry) return;
      historyRestored = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
      history.back();
    };
  }, []);
}

/** A large centred modal, open while it is mounted. A click outside does not close it: it may hold typed text. */
export function Dialog({ title, locked = false, onClose, returnFocusTo, children }: DialogProps): ReactNode {
  const dialog = useModal(returnFocusTo);
  useBackToClose(locked, onClose);
  const titleId = useId();
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      data-tone="light"
      className={styles.large}
      closedby={locked ? 'none' : undefined}
      // Not left to the close event, which comes late enough to close a dialog that was opened again meanwhile.
      onCancel={(event) => (locked ? event.preventDefault() : event.target === event.currentTarget && onClose())}
      // React also hands this dialog the close event of one nested in it.
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          aria-label={useWords('dialog').close}
          className={styles.close}
          disabled={locked}
          onClick={onClose}
        >
          <Icon of={X} size={20} />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
