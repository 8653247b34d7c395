import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonRow } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './state-message.module.css';
import { STATUS_ICONS, type Status } from './status.ts';

export function StatusMark({ status, children }: { status: Status | 'neutral'; children: ReactNode }): ReactNode {
  return (
    <span data-status={status} className={styles.mark}>
      {children}
    </span>
  );
}

type StateMessageProps = {
  kind: 'empty' | 'error';
  title: string;
  heading?: 'h1' | 'h2' | 'h3';
  icon?: IconNode;
  actions?: ReactNode;
  children?: ReactNode;
};

/** Takes the place of a list or a page that is empty or could not be loaded. */
export function StateMessage(props: StateMessageProps): ReactNode {
  const { kind, title, heading: Heading = 'h2', icon, actions, children } = props;
  return (
    <div className={styles.state} role={kind === 'error' ? 'alert' : undefined}>
      <StatusMark status={kind === 'error' ? 'error' : 'neutral'}>
        <Icon of={icon ?? STATUS_ICONS[kind === 'error' ? 'error' : 'info']} size={28} strokeWidth={1.8} />
      </StatusMark>
      <Heading className={styles.title}>{title}</Heading>
      {children && <p className={styles.text}>{children}</p>}
      {actions && <ButtonRow className={styles.actions}>{actions}</ButtonRow>}
    </div>
  );
}
