// The console's own controls are made for a mouse, speak only English, and bring its router with them.
import { X, type IconNode } from 'lucide';
import { useId, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './door.module.css';
import { useWords } from './language.ts';

type KeyProps = ComponentProps<'button'> & { icon?: IconNode; main?: boolean; busy?: boolean };

/** A button for a thumb. */
export function Key({ icon, main, busy, type, onClick, children, ...rest }: KeyProps): ReactNode {
  return (
    <button
      {...rest}
      type={type === 'submit' ? 'submit' : 'button'}
      data-main={main || undefined}
      aria-disabled={busy || undefined}
      className={styles.key}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {icon && <Icon of={icon} size={20} />}
      {children}
    </button>
  );
}

export function Note({ tone, children }: { tone: 'error' | 'warning' | 'info'; children: ReactNode }): ReactNode {
  return (
    <div role={tone === 'info' ? 'status' : 'alert'} data-status={tone} className={styles.note}>
      {children}
    </div>
  );
}

/** Open for as long as it is rendered. */
export function Modal({ onClose, ...rest }: ComponentProps<'dialog'> & { onClose: () => void }): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return <dialog {...rest} ref={ref} onClose={({ currentTarget }) => currentTarget.isConnected && onClose()} />;
}

type SheetProps = { title: string; onClose: () => void; children: ReactNode };

export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const id = useId();
  return (
    <Modal aria-labelledby={id} className={styles.sheet} onClose={onClose}>
      <div className="stack">
        <div className={styles.spread}>
          <h2 id={id}>{title}</h2>
          <Key icon={X} aria-label={useWords().close} onClick={onClose} />
        </div>
        {children}
      </div>
    </Modal>
  );
}
