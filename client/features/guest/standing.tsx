import type { IconNode } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { StatusMark } from '#client/ui/state-message.tsx';
import { STATUS_ICONS, type Status } from '#client/ui/status.ts';
import { useWords } from '#client/ui/words.ts';
import type { LinkSituation } from '#shared/contracts/answers.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import styles from './guest.module.css';

const STATUSES: Partial<Record<LinkReason, Status>> = {
  confirmed: 'success',
  seat_held: 'warning',
  invitation_ended: 'warning',
  event_full: 'warning',
  event_cancelled: 'warning',
};

export const statusOf = ({ reason }: LinkSituation): Status => STATUSES[reason] ?? 'info';

type StandingProps = { status: Status; title: string; icon?: IconNode | undefined; children: ReactNode };

/** Where the person stands. When that changes it takes the focus, since the form that changed it has gone. */
export function Standing({ status, title, icon, children }: StandingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(title);
  useEffect(() => {
    if (shown.current === title) return;
    shown.current = title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div data-status={status} className={styles.standing}>
      <StatusMark status={status}>
        <Icon of={icon ?? STATUS_ICONS[status]} size={28} />
      </StatusMark>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}

export function NextStep({ situation: { next, event } }: { situation: LinkSituation }): ReactNode {
  const [words, page] = [useWords('links'), useWords('page')];
  const hasPage = next !== 'other_events' && event.state !== 'unpublished';
  const step = next === 'register' || next === 'join_waitlist' || next === 'get_mail_again' ? next : 'view_event';
  return (
    <ButtonLink href={hasPage ? `/events/${encodeURIComponent(event.slug)}` : '/events'} variant="secondary" block>
      {hasPage ? words.next[step] : page.viewAllEvents}
    </ButtonLink>
  );
}
