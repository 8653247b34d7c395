import type { ReactNode } from 'react';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { StatusMark } from '#client/ui/state-message.tsx';
import { STATUS_ICONS, type Status } from '#client/ui/status.ts';
import { useWords } from '#client/ui/words.ts';
import styles from './link-card.module.css';

type VerdictProps = { status: Status; title: string; mark?: ReactNode; className?: string; children: ReactNode };

export function Verdict({ status, title, mark, className, children }: VerdictProps): ReactNode {
  return (
    <div data-status={status} className={className}>
      <StatusMark status={status}>{mark ?? <Icon of={STATUS_ICONS[status]} size={28} />}</StatusMark>
      <h1 className={styles.title}>{title}</h1>
      <div className={styles.content}>{children}</div>
    </div>
  );
}

/** A row with no value is left out. */
export function Details({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.details}>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function WaysOn({ quiet }: { quiet?: boolean }): ReactNode {
  const words = useWords('page');
  return (
    <ButtonRow className={styles.buttons}>
      <ButtonLink href="/events" variant={quiet ? 'secondary' : 'primary'}>
        {words.viewAllEvents}
      </ButtonLink>
      <ButtonLink href="/" variant="secondary">
        {words.backToHome}
      </ButtonLink>
    </ButtonRow>
  );
}
