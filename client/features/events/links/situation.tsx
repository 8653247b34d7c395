import { CalendarPlus, TimerOff } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import type { Status } from '#client/ui/status.ts';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { LinkSituation } from '#shared/contracts/answers.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { eventPath, formPath, MAIL_AGAIN_ANCHOR } from '../event-state.ts';
import styles from './link-card.module.css';
import { Details, Verdict, WaysOn } from './link-card.tsx';

export const LINK_WORDS = ['links', 'page'] as const;

type Shown = { situation: LinkSituation; timeZone: string };

const EXPIRED: readonly LinkReason[] = [
  'hold_lapsed',
  'hold_released',
  'registration_replaced',
  'mailbox_unreachable',
  'invitation_ended',
];

export function EventDetails({ situation: { event }, timeZone, status }: Shown & { status?: ReactNode }): ReactNode {
  const language = useLanguage();
  const words = useWords('links');
  const join = event.join_url && (
    <a href={event.join_url} rel="noreferrer">
      {event.join_url}
    </a>
  );
  const venue = event.event_location && (
    <>
      <span>{event.event_location}</span>{' '}
      {event.map_url && (
        <a href={event.map_url} rel="noreferrer">
          {words.map}
        </a>
      )}
    </>
  );
  return (
    <Details
      rows={[
        [words.event, event.title],
        [words.date, formatDate(event.event_date, timeZone, language)],
        [words.place, event.event_type === 'online' ? !join && words.online : venue],
        [words.join, join],
        [words.status, status],
      ]}
    />
  );
}

export function CalendarLink({ situation: { event } }: Pick<Shown, 'situation'>): ReactNode {
  const words = useWords('links');
  return (
    event.state !== 'unpublished' && (
      <ButtonLink href={apiPaths.calendar(event.slug)} variant="secondary" block>
        <Icon of={CalendarPlus} size={18} />
        {words.addToCalendar}
      </ButtonLink>
    )
  );
}

export function OwnPageLink({ situation }: Partial<Pick<Shown, 'situation'>>): ReactNode {
  const words = useWords('links');
  return (
    situation?.own_page && (
      <ButtonLink href={situation.own_page} variant="secondary" block>
        {words.ownPage}
      </ButtonLink>
    )
  );
}

function nextPath({ next, event: { slug } }: LinkSituation): string | undefined {
  if (next === 'register' || next === 'join_waitlist') return formPath(slug, next === 'register' ? next : 'waitlist');
  if (next === 'get_mail_again') return `${eventPath(slug)}#${MAIL_AGAIN_ANCHOR}`;
  return next === 'other_events' ? undefined : eventPath(slug);
}

/** What is true now of a link's person and event, and the next step. */
export function SituationVerdict({
  situation,
  timeZone,
  title,
  note,
}: Shown & { title?: string; note?: string }): ReactNode {
  const words = useWords('links');
  const { reason, message, next, changed } = situation;
  const hasExpired = EXPIRED.includes(reason);
  const status: Status = hasExpired
    ? 'warning'
    : reason === 'in_review' || (changed && reason === 'registration_cancelled')
      ? 'success'
      : 'info';
  const path = nextPath(situation);
  return (
    <Verdict
      status={status}
      title={title ?? words.titles[reason]}
      mark={hasExpired ? <Icon of={TimerOff} size={28} /> : undefined}
    >
      <p>{message}</p>
      {note && <p className={styles.small}>{note}</p>}
      <EventDetails situation={situation} timeZone={timeZone} />
      {path && next !== 'other_events' && (
        <ButtonLink href={path} block>
          {words.next[next === 'confirm' || next === 'accept' ? 'view_event' : next]}
        </ButtonLink>
      )}
      <OwnPageLink situation={situation} />
      <WaysOn quiet={path !== undefined} />
    </Verdict>
  );
}
