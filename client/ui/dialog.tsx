import { X } from 'lucide-react';
import { useId, type ReactNode, type RefObject } from 'react';
import styles from './dialog.module.css';
import { useModal } from './use-modal.ts';

type DialogProps = {
  title: string;
  /** Neither Escape nor the close button works. */
  locked?: boolean;
  onClose: () => void;
  returnFocusTo?: RefObject<HTMLElement | null>;
  children: ReactNode;
};

/** A large centred modal, open while it is mounted. A click outside does not close it: it may hold typed text. */
export function Dialog({ title, locked = false, onClose, returnFocusTo, children }: DialogProps): ReactNode {
  const dialog = useModal(returnFocusTo);
  const titleId = useId();
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      data-tone="light"
      className={styles.large}
      closedby={locked ? 'none' : undefined}
      onCancel={(event) => locked && event.preventDefault()}
      // React also hands this dialog the close event of one nested in it.
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" aria-label="Close" className={styles.close} disabled={locked} onClick={onClose}>
          <X size={20} />
        </button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
