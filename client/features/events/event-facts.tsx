import { CalendarClock, CalendarDays, MapPin, Users, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { classNames } from '#client/ui/class-names.ts';
import { Icon } from '#client/ui/icon.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import styles from './event-facts.module.css';
import { availabilityText } from './event-state.ts';
import type { EventSummary } from './event-summary.ts';

type FactListProps = { labelled?: boolean; className?: string; children: ReactNode };

/** Unless `labelled`, the icons stand for the labels, which only screen readers then get. */
export function FactList({ labelled, className, children }: FactListProps): ReactNode {
  return <dl className={classNames(labelled ? styles.labelled : styles.brief, className)}>{children}</dl>;
}

export function Fact({ icon, label, children }: { icon: IconNode; label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fact}>
      <dt>
        <Icon of={icon} size={18} strokeWidth={1.8} />
        <span>{label}</span>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

type DateAndPlaceProps = { event: EventSummary; withEnd?: boolean; map?: ReactNode };

export function DateAndPlace({ event, withEnd, map }: DateAndPlaceProps): ReactNode {
  const words = useWords('events');
  const place = event.approval ? words.venueWithheld : event.event_location;
  return (
    <>
      <Fact icon={CalendarDays} label={words.date}>
        <time dateTime={event.event_date}>{event.shown.date}</time>{' '}
        {withEnd && event.shown.end && (
          <span className={styles.end}>{fill(words.until, { end: event.shown.end })}</span>
        )}
      </Fact>
      {event.event_type === 'offline' && place && (
        <Fact icon={MapPin} label={words.location}>
          {place}
          {map}
        </Fact>
      )}
    </>
  );
}

export function OpeningTime({ event }: { event: EventSummary }): ReactNode {
  return (
    <Fact icon={CalendarClock} label={useWords('events').opens}>
      <time dateTime={event.registration_opens}>{event.shown.opens}</time>
    </Fact>
  );
}

export function BriefFacts({ event }: { event: EventSummary }): ReactNode {
  const words = useWords('events');
  return (
    <FactList>
      <DateAndPlace event={event} />
      <Fact icon={Users} label={words.availability}>
        {availabilityText(event, 'list', words, useLanguage())}
      </Fact>
    </FactList>
  );
}
