import { Hourglass, Users } from 'lucide';
import type { ReactNode } from 'react';
import { Badge } from '#client/ui/badge.tsx';
import { Card } from '#client/ui/card.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { RegistrationState } from '#shared/rules/availability.ts';
import { Fact, FactList, OpeningTime } from '../event-facts.tsx';
import { availabilityText } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-page.module.css';

type TermsCardProps = { event: EventSummary; state: RegistrationState; children: ReactNode };

/** An event's price, deadline and seats, above whatever the visitor can do about them. */
export function TermsCard({ event, state, children }: TermsCardProps): ReactNode {
  const words = useWords('events');
  const language = useLanguage();
  const { max_participants: seats, available_slots: free } = event;
  return (
    <Card as="section" aria-labelledby="registrationTitle" className={styles.card}>
      <div className={styles.cardTitle}>
        <h2 id="registrationTitle">{words.registration}</h2>
        {!event.cancelled && <Badge status="success">{words.free}</Badge>}
      </div>
      {event.cancelled ? (
        <Notice status="error" title={words.cancelled}>
          {words.cancelledDetail}
        </Notice>
      ) : (
        <FactList labelled>
          {state === 'not_open' && <OpeningTime event={event} />}
          <Fact icon={Hourglass} label={words.deadline}>
            <time dateTime={event.registration_deadline}>{event.shown.deadline}</time>
          </Fact>
          <Fact icon={Users} label={words.availability}>
            <span>{availabilityText(event, 'detail', words, language)}</span>
            {seats !== null && (
              <progress aria-hidden max={seats} value={seats - (free ?? 0)} className={styles.taken} />
            )}
          </Fact>
        </FactList>
      )}
      {event.approval && state !== 'cancelled' && state !== 'closed' && <p className={styles.note}>{words.approval}</p>}
      {children}
    </Card>
  );
}
