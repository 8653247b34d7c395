import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Card, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { useWords } from '#client/ui/words.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { CountdownBadge, TypeBadge, Until } from '../event-badges.tsx';
import { BriefFacts } from '../event-facts.tsx';
import { eventPath, formPath, signUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-card.module.css';

function DateTile({ event }: { event: EventSummary }): ReactNode {
  return (
    <span aria-hidden className={styles.date}>
      <span>{event.shown.month}</span>
      {event.shown.day}
    </span>
  );
}

const titleIdOf = (event: EventSummary): string => `eventTitle-${event.id}`;

function Actions({ event }: { event: EventSummary }): ReactNode {
  const [words, events, waitlist] = [useWords('eventLists'), useWords('events'), useWords('waitlist')];
  if (event.cancelled) return <Button disabled>{events.cancelledBadge}</Button>;
  const state = isFullyBooked(event) ? 'full' : 'open';
  const intent = signUpIntent(event, state);
  return (
    <Until time={event.registration_deadline} afterwards={<Button disabled>{words.closed}</Button>}>
      {state === 'full' && <Button disabled>{words.booked}</Button>}
      {intent && (
        <FallbackButton
          id={`eventSignUp-${event.id}`}
          href={formPath(event.slug, intent)}
          marks={{ 'data-opens': 'registration-dialog', 'data-event': JSON.stringify(event) }}
          variant={intent === 'register' ? 'primary' : 'secondary'}
          aria-describedby={titleIdOf(event)}
        >
          {intent === 'register' ? words.register : waitlist.join}
        </FallbackButton>
      )}
    </Until>
  );
}

export function EventCard({ event, priority }: { event: EventSummary; priority: boolean }): ReactNode {
  return (
    <Card
      as="li"
      media={<CoverImage src={event.image} size={coverSize(event)} priority={priority} fallbackIcon={CalendarDays} />}
    >
      <div className={styles.badges}>
        <TypeBadge event={event} />
        <CountdownBadge event={event} wording="list" />
      </div>
      <div className={styles.heading}>
        <DateTile event={event} />
        <h3 id={titleIdOf(event)}>
          <CardLink href={eventPath(event.slug)}>{event.title}</CardLink>
        </h3>
      </div>
      <BriefFacts event={event} />
      <div className={styles.actions}>
        <Actions event={event} />
      </div>
    </Card>
  );
}
