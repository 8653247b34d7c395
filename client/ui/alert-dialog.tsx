import { useId, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { Icon } from './icon.tsx';
import { StatusMark } from './state-message.tsx';
import { STATUS_ICONS, type Status } from './status.ts';
import { useModal } from './use-modal.ts';
import { useWords } from './words.ts';

export type Alert = {
  status: Status;
  title: string;
  text: string;
  /** Of the text, where it is not the page's. */
  lang?: string;
  /** A plain line beneath the text: what happened, or what to do. */
  advice?: string | undefined;
  button?: string;
};

/** The markup alone, which closes itself. Whoever renders it opens it. */
export function AlertBox({ alert, ...attributes }: ComponentProps<'dialog'> & { alert: Alert }): ReactNode {
  const { status, title, text, lang, advice, button } = alert;
  const words = useWords('dialog');
  const id = useId();
  return (
    <dialog
      {...attributes}
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      data-tone="light"
      className={styles.alert}
    >
      <StatusMark status={status}>
        <Icon of={STATUS_ICONS[status]} size={28} />
      </StatusMark>
      {/* Takes the focus from the button, or the Enter that sent a form, pressed twice, would close this unread. */}
      <h2 id={`${id}-title`} tabIndex={-1}>
        {title}
      </h2>
      <div id={`${id}-text`} className={styles.words}>
        <p lang={lang}>{text}</p>
        {advice && <p>{advice}</p>}
      </div>
      <form method="dialog">
        <Button type="submit" block>
          {button ?? words.acknowledge}
        </Button>
      </form>
    </dialog>
  );
}

type AlertDialogProps = {
  alert: Alert;
  onClose: () => void;
  /** Needed when the control that led here was disabled meanwhile, and so lost focus. */
  returnFocusTo?: RefObject<HTMLElement | null> | undefined;
};

/** Open while it is mounted. It holds a form, so it must stand outside any other. */
export function AlertDialog({ alert, onClose, returnFocusTo }: AlertDialogProps): ReactNode {
  return <AlertBox ref={useModal(returnFocusTo)} alert={alert} onClose={onClose} />;
}
