import { Award, Video } from 'lucide';
import type { ReactNode } from 'react';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import { showNumber } from '#shared/rules/shown-dates.ts';
import { DateAndPlace, Fact, FactList } from '../event-facts.tsx';
import type { EventSummary } from '../event-summary.ts';
import styles from './hero-facts.module.css';

export function HeroFacts({ event, hasEnded }: { event: EventSummary; hasEnded: boolean }): ReactNode {
  const [words, { newTab }] = [useWords('eventPage'), useWords('form')];
  const language = useLanguage();
  const map = event.map_url && (
    <>
      {' '}
      <a href={event.map_url} target="_blank" rel="noreferrer" className={styles.map}>
        {words.map}
        <span className="visually-hidden">{` ${newTab}`}</span>
      </a>
    </>
  );
  return (
    <FactList labelled className={styles.facts}>
      <DateAndPlace event={event} withEnd map={map} />
      {event.hybrid && !hasEnded && (
        <Fact icon={Video} label={words.alsoOnline}>
          {words.alsoOnlineDetail}
        </Fact>
      )}
      {event.certificate_hours !== undefined && (
        <Fact icon={Award} label={words.certificate}>
          {fill(words.certificateHours, { hours: showNumber(event.certificate_hours, language) })}
        </Fact>
      )}
    </FactList>
  );
}
