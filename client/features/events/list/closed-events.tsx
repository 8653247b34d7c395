import { CalendarDays, Clock } from 'lucide';
import type { ReactNode } from 'react';
import { Badge } from '#client/ui/badge.tsx';
import { Button } from '#client/ui/button.tsx';
import { Card, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useWords } from '#client/ui/words.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { TypeBadge } from '../event-badges.tsx';
import { DateAndPlace, FactList } from '../event-facts.tsx';
import { eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-card.module.css';

export function ClosedEvents({ events }: { events: EventSummary[] }): ReactNode {
  const [words, foreign] = [useWords('events'), useForeign()];
  return (
    <ul className={styles.closedList}>
      {events.map((event) => (
        <Card as="li" key={event.id} className={styles.closed}>
          <CoverImage
            src={event.image}
            size={coverSize(event)}
            sizes="(min-width: 768px) 304px, 80vw"
            fallbackIcon={CalendarDays}
            className={styles.closedCover}
          />
          <div className={styles.closedText}>
            <div className={styles.badges}>
              <TypeBadge event={event} />
              <Badge status="neutral" icon={Clock}>
                {words.registrationClosed}
              </Badge>
              <Untranslated of={event} />
            </div>
            <h3 lang={foreign(event)}>
              <CardLink href={eventPath(event.slug)}>{event.title}</CardLink>
            </h3>
            <FactList>
              <DateAndPlace event={event} />
            </FactList>
          </div>
          <Button disabled>{words.registrationClosed}</Button>
        </Card>
      ))}
    </ul>
  );
}
