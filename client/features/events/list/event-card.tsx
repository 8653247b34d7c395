import { BellRing, CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Card, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useWords } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { ApprovalBadge, CountdownBadge, LiveBadge, OnceOpen, TypeBadge, Until } from '../event-badges.tsx';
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
  const register = event.approval ? events.requestSeat : words.register;
  // The dialog has no use for these, and a list would carry them for every card.
  const forDialog = { ...event, speakers: undefined, partners: undefined };
  const waiting = (
    <>
      <Button disabled>{words.notOpen}</Button>
      <ButtonLink href={apiPaths.opening(event.slug)} variant="secondary" aria-describedby={titleIdOf(event)}>
        <Icon of={BellRing} size={18} />
        {words.remind}
      </ButtonLink>
    </>
  );
  return (
    <OnceOpen event={event} before={waiting}>
      <Until time={event.registration_deadline} afterwards={<Button disabled>{words.closed}</Button>}>
        {state === 'full' && <Button disabled>{words.booked}</Button>}
        {intent && (
          <FallbackButton
            id={`eventSignUp-${event.id}`}
            href={formPath(event.slug, intent)}
            marks={{ 'data-opens': 'registration-dialog', 'data-event': JSON.stringify(forDialog) }}
            variant={intent === 'register' ? 'primary' : 'secondary'}
            aria-describedby={titleIdOf(event)}
          >
            {intent === 'register' ? register : waitlist.join}
          </FallbackButton>
        )}
      </Until>
    </OnceOpen>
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
        <ApprovalBadge event={event} />
        <LiveBadge event={event} />
        <CountdownBadge event={event} wording="list" />
        <Untranslated of={event} />
      </div>
      <div className={styles.heading}>
        <DateTile event={event} />
        <h3 id={titleIdOf(event)} lang={useForeign()(event)}>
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
