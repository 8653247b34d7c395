import { CalendarPlus, Hourglass, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNow } from '#client/renderer/clock.ts';
import { Badge } from '#client/ui/badge.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card } from '#client/ui/card.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { apiPaths } from '#shared/api-paths.ts';
import { messages } from '#shared/messages.ts';
import { registrationState } from '#shared/rules/availability.ts';
import { Fact, FactList } from '../event-facts.tsx';
import { availabilityText, CLOCK_TICK_MS } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-page.module.css';
import { SignUp } from './sign-up.tsx';

function Availability({ event }: { event: EventSummary }): ReactNode {
  const { max_participants: seats, available_slots: free } = event;
  return (
    <Fact icon={Users} label="Availability">
      {availabilityText(event, 'detail')}
      {seats !== null && <progress aria-hidden max={seats} value={seats - (free ?? 0)} className={styles.taken} />}
    </Fact>
  );
}

export function RegistrationCard({ event }: { event: EventSummary }): ReactNode {
  const now = useNow(CLOCK_TICK_MS);
  const offersCalendar = event.self_service && !event.cancelled && now < Date.parse(event.event_date);
  return (
    <Card as="section" aria-labelledby="registration-title" className={styles.card}>
      <div className={styles.cardTitle}>
        <h2 id="registration-title">Registration</h2>
        {!event.cancelled && <Badge status="success">Free</Badge>}
      </div>
      {event.cancelled ? (
        <Notice status="error" title={messages.events.cancelled}>
          {messages.events.cancelledDetail}
        </Notice>
      ) : (
        <FactList labelled>
          <Fact icon={Hourglass} label="Registration deadline">
            <time dateTime={event.registration_deadline}>{event.shown.deadline}</time>
          </Fact>
          <Availability event={event} />
        </FactList>
      )}
      <SignUp event={event} state={registrationState(event, now)} />
      {offersCalendar && (
        <ButtonLink href={apiPaths.calendar(event.slug)} rel="external" variant="text" className={styles.calendar}>
          <CalendarPlus size={18} />
          {messages.events.addToCalendar}
        </ButtonLink>
      )}
    </Card>
  );
}
