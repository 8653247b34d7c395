import { useId, type ReactNode, type RefObject } from 'react';
import { messages } from '#shared/messages.ts';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { StatusMark } from './state-message.tsx';
import { STATUS_ICONS, type Status } from './status.ts';
import { useModal } from './use-modal.ts';

export type Alert = { status: Status; title: string; text: string; button?: string; lang?: string };

type AlertDialogProps = Alert & {
  onClose: () => void;
  /** Needed when the control that led here was disabled meanwhile, and so lost focus. */
  returnFocusTo?: RefObject<HTMLElement | null>;
};

/** Open while it is mounted. */
export function AlertDialog({
  status,
  title,
  text,
  button,
  lang,
  onClose,
  returnFocusTo,
}: AlertDialogProps): ReactNode {
  const dialog = useModal(returnFocusTo);
  const id = useId();
  const Icon = STATUS_ICONS[status];
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      data-tone="light"
      className={styles.alert}
      onClose={onClose}
    >
      <StatusMark status={status}>
        <Icon size={28} />
      </StatusMark>
      <h2 id={`${id}-title`}>{title}</h2>
      <p id={`${id}-text`} lang={lang}>
        {text}
      </p>
      <Button block onClick={onClose}>
        {button ?? messages.dialog.acknowledge}
      </Button>
    </dialog>
  );
}
