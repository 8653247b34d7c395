import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { Notice } from './states.tsx';

type DialogProps = {
  title: string;
  /** Left out for one that cannot be dismissed. */
  onClose?: () => void;
  /** Makes it a form, sent by this button. Say what it does, and to how many. */
  submit?: {
    label: string;
    onSubmit: (values: FormData) => void;
    busy?: boolean;
    danger?: boolean;
    disabled?: boolean;
  };
  /** One that belongs to no field. */
  error?: string | undefined;
  wide?: boolean;
  children: ReactNode;
};

/** Open for as long as it is rendered. The focus goes back to where it was. */
export function Dialog({ title, onClose, submit, error, wide, children }: DialogProps): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      data-wide={wide}
      className={styles.dialog}
      onCancel={(event) => {
        // A file picker that is dismissed sends one too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // A second Escape closes it whatever the first was told.
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && !currentTarget.open && (onClose ? onClose() : currentTarget.showModal())
      }
    >
      <form
        noValidate
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!submit?.busy) submit?.onSubmit(new FormData(event.currentTarget));
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        {(onClose ?? submit) && (
          <div className={`row ${styles.actions}`}>
            {onClose && <Button onClick={onClose}>{submit ? 'Go back' : 'Close'}</Button>}
            {submit && (
              <Button
                type="submit"
                variant={submit.danger ? 'danger' : 'main'}
                busy={submit.busy}
                disabled={submit.disabled}
              >
                {submit.label}
              </Button>
            )}
          </div>
        )}
      </form>
    </dialog>
  );
}
