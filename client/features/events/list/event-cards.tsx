import { CalendarX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { withChunkDeadline } from '#client/renderer/full-load.ts';
import { Card, CardGrid } from '#client/ui/card.tsx';
import { Skeleton } from '#client/ui/skeleton.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import type { Read } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import { formPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { UPCOMING_LIMIT } from '../load-upcoming.ts';
import type { RegistrationDialog } from '../registration/registration-dialog.tsx';
import { RetryButton } from '../retry-button.tsx';
import styles from './event-card.module.css';
import { EventCard } from './event-card.tsx';

const text = messages.events;

type SignUp = { event: EventSummary; Dialog: typeof RegistrationDialog };

type EventCardsProps = {
  events: Read<EventSummary[]>;
  /** Whether the first card is in view when the page opens. */
  leading?: boolean;
};

/** A list of active events in each of its states, with the registration dialog that its cards open. */
export function EventCards({ events, leading = false }: EventCardsProps): ReactNode {
  const [signUp, setSignUp] = useState<SignUp>();
  const listed = events.state === 'loaded' ? events.value : [];

  function open(event: EventSummary): void {
    // The form and its validation are loaded on demand, as most visitors never open it.
    withChunkDeadline(import('../registration/registration-dialog.tsx')).then(
      ({ RegistrationDialog: Dialog }) => setSignUp({ event, Dialog }),
      () => location.assign(formPath(event.slug, 'register')),
    );
  }

  return (
    <>
      {events.state !== 'loaded' && <EventsFailed />}
      {events.state === 'loaded' && listed.length === 0 && (
        <StateMessage kind="empty" heading="h3" icon={CalendarX} title={text.emptyTitle}>
          {text.empty}
        </StateMessage>
      )}
      {listed.length > 0 && (
        <CardGrid>
          {listed.map((event, index) => (
            <EventCard key={event.id} event={event} priority={leading && index === 0} onSignUp={() => open(event)} />
          ))}
        </CardGrid>
      )}
      {signUp && (
        <signUp.Dialog
          event={listed.find(({ id }) => id === signUp.event.id) ?? signUp.event}
          onClose={() => setSignUp(undefined)}
        />
      )}
    </>
  );
}

export function EventsFailed(): ReactNode {
  return <StateMessage kind="error" heading="h3" title={text.listFailed} actions={<RetryButton />} />;
}

export function EventCardsLoading(): ReactNode {
  return (
    <>
      <output className="visually-hidden">{text.loading}</output>
      <CardGrid aria-hidden>
        {Array.from({ length: UPCOMING_LIMIT }, (_, index) => (
          <Card as="li" key={index} media={<Skeleton shape="cover" />} className={styles.placeholder}>
            <Skeleton shape="title" />
            <Skeleton />
            <Skeleton />
            <Skeleton shape="button" />
          </Card>
        ))}
      </CardGrid>
    </>
  );
}
