import { CalendarDays } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useNow } from '#client/renderer/clock.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { messages } from '#shared/messages.ts';
import { registrationState, type RegistrationState } from '#shared/rules/availability.ts';
import { CountdownBadge, TypeBadge } from '../event-badges.tsx';
import { BriefFacts } from '../event-facts.tsx';
import { CLOCK_TICK_MS, eventPath, formPath, signUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-card.module.css';

const REFUSALS: Record<Exclude<RegistrationState, 'open'>, string> = {
  closed: messages.events.closed,
  full: messages.events.booked,
  cancelled: messages.events.cancelledBadge,
};

function DateTile({ event }: { event: EventSummary }): ReactNode {
  return (
    <span aria-hidden className={styles.date}>
      <span>{event.shown.month}</span>
      {event.shown.day}
    </span>
  );
}

type EventCardProps = { event: EventSummary; priority: boolean; onSignUp: () => void };

export function EventCard({ event, priority, onSignUp }: EventCardProps): ReactNode {
  const now = useNow(CLOCK_TICK_MS);
  const titleId = useId();
  const state = registrationState(event, now);
  const intent = signUpIntent(event, state);
  return (
    <Card as="li" media={<CoverImage src={event.image} priority={priority} fallbackIcon={CalendarDays} />}>
      <div className={styles.badges}>
        <TypeBadge event={event} />
        <CountdownBadge event={event} now={now} wording="list" />
      </div>
      <div className={styles.heading}>
        <DateTile event={event} />
        <h3 id={titleId}>
          <CardLink href={eventPath(event.slug)}>{event.title}</CardLink>
        </h3>
      </div>
      <BriefFacts event={event} />
      <div className={styles.actions}>
        {state !== 'open' && <Button disabled>{REFUSALS[state]}</Button>}
        {intent && (
          <FallbackButton
            href={formPath(event.slug, intent)}
            variant={intent === 'register' ? 'primary' : 'secondary'}
            aria-describedby={titleId}
            onActivate={onSignUp}
          >
            {intent === 'register' ? messages.events.register : messages.waitlist.join}
          </FallbackButton>
        )}
      </div>
    </Card>
  );
}
