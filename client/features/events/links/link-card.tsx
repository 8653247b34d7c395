import type { ReactNode } from 'react';
import { useSite } from '#client/renderer/page-context.ts';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { StatusMark } from '#client/ui/state-message.tsx';
import { STATUS_ICONS, type Status } from '#client/ui/status.ts';
import { messages } from '#shared/messages.ts';
import styles from './link-card.module.css';

/** The frame of a page reached by an emailed link. Whatever changes inside it is read out. */
export function LinkCard({ children }: { children: ReactNode }): ReactNode {
  const { contactEmail } = useSite();
  return (
    <div data-tone="light" className={styles.card}>
      <div aria-live="polite" className={styles.body}>
        {children}
      </div>
      <p className={styles.help}>
        {messages.page.needHelp} <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
      </p>
    </div>
  );
}

type VerdictProps = { status: Status; title: string; mark?: ReactNode; className?: string; children: ReactNode };

export function Verdict({ status, title, mark, className, children }: VerdictProps): ReactNode {
  const Icon = STATUS_ICONS[status];
  return (
    <div data-status={status} className={className}>
      <StatusMark status={status}>{mark ?? <Icon size={28} />}</StatusMark>
      <h1 className={styles.title}>{title}</h1>
      <div className={styles.content}>{children}</div>
    </div>
  );
}

export function Details({ rows }: { rows: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.details}>
      {Object.entries(rows).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function WaysOn({ quiet }: { quiet?: boolean }): ReactNode {
  return (
    <ButtonRow className={styles.buttons}>
      <ButtonLink href="/events" variant={quiet ? 'secondary' : 'primary'}>
        {messages.events.viewAll}
      </ButtonLink>
      <ButtonLink href="/" variant="secondary">
        {messages.page.backToHome}
      </ButtonLink>
    </ButtonRow>
  );
}
