import type { ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card } from '#client/ui/card.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { Notice } from '#client/ui/notice.tsx';
import { useWords } from '#client/ui/words.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-page.module.css';

/** In place of the registration card. Nothing in it can change, so it is no island. */
export function EndedCard({ event }: { event: EventSummary }): ReactNode {
  const words = useWords('eventPage');
  return (
    <Card as="section" aria-labelledby="endedTitle" className={classNames(styles.card, styles.ended)}>
      <div className={styles.cardTitle}>
        <h2 id="endedTitle">{words.ended}</h2>
      </div>
      <p className={styles.note}>{words.endedDetail}</p>
      {event.has_materials && <Notice status="info">{words.materialsSent}</Notice>}
      <ButtonLink href="/events" size="lg" block arrow>
        {words.seeUpcoming}
      </ButtonLink>
    </Card>
  );
}
