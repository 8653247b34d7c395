import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import { useSite } from '#client/renderer/page-context.ts';
import { Card, CardLink } from '#client/ui/card.tsx';
import { CoverImage } from '#client/ui/cover-image.tsx';
import { Untranslated } from '#client/ui/untranslated.tsx';
import { useForeign, useLanguage, useWords } from '#client/ui/words.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { coverSize } from '#shared/rules/cover.ts';
import { showDate } from '#shared/rules/shown-dates.ts';
import { eventPath } from '../event-state.ts';
import styles from './past-events.module.css';

export function PastEvents({ events }: { events: PublicEvent[] }): ReactNode {
  const [{ timeZone }, language, foreign] = [useSite(), useLanguage(), useForeign()];
  const { type } = useWords('events');
  return (
    <ul className={styles.list}>
      {events.map((event) => (
        <Card as="li" key={event.id} className={styles.past}>
          <CoverImage
            src={event.image}
            size={coverSize(event)}
            sizes="128px"
            fallbackIcon={CalendarDays}
            className={styles.cover}
          />
          <div>
            <h3 lang={foreign(event)}>
              <CardLink href={eventPath(event.slug)}>{event.title}</CardLink>
            </h3>
            <p>
              <time dateTime={event.event_date}>{showDate(event.event_date, timeZone, language).date}</time>
              {` · ${type[event.hybrid ? 'hybrid' : event.event_type]}`}
            </p>
            <Untranslated of={event} />
          </div>
        </Card>
      ))}
    </ul>
  );
}
