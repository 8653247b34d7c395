import type { UseQueryResult } from '@tanstack/react-query';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import { Button } from './button.tsx';
import styles from './states.module.css';

export type Tone = 'success' | 'error' | 'warning' | 'info' | 'neutral' | 'accent';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span data-status={tone} className={styles.badge}>
      {children}
    </span>
  );
}

export function Notice({
  tone = 'info',
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} data-status={tone} className={styles.notice}>
      <div>{children}</div>
      {action}
    </div>
  );
}

/** Says what belongs here, and offers the first step. */
export function Empty({
  icon,
  title,
  action,
  children,
}: {
  icon: IconNode;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.empty}>
      <Icon of={icon} size={28} strokeWidth={1.5} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading(): ReactNode {
  return <output aria-label="Loading" className={styles.loading} />;
}

/** What was read stays on the screen when reading it again fails. */
export function Loaded<Answer>({
  read,
  children,
}: {
  read: UseQueryResult<Answer>;
  children: (answer: Answer) => ReactNode;
}): ReactNode {
  const retry = (
    <Button busy={read.isFetching} onClick={() => void read.refetch()}>
      Try again
    </Button>
  );
  return (
    <>
      {read.error && (
        <Notice tone="error" action={retry}>
          {read.error.message}
        </Notice>
      )}
      {read.data === undefined ? !read.error && <Loading /> : children(read.data)}
    </>
  );
}
