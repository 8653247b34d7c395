import { CalendarPlus, Hourglass, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { Badge } from '#client/ui/badge.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card } from '#client/ui/card.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useWords } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { Submission } from '#shared/outcome.ts';
import { registrationState } from '#shared/rules/availability.ts';
import { Fact, FactList } from '../event-facts.tsx';
import { availabilityText } from '../event-state.ts';
import { MailAgain } from '../registration/mail-again.tsx';
import { REGISTRATION_WORDS } from '../registration/registration-form.tsx';
import styles from './event-page.module.css';
import { SignUp, type Arrival } from './sign-up.tsx';
import { useLiveEvent, type Rendered } from './use-live-event.ts';

type Props = Rendered & Arrival & { resent: Submission<'resend'> | undefined };

function RegistrationCard(props: Props): ReactNode {
  const words = useWords('events');
  const { event, now, reload } = useLiveEvent(props);
  const { max_participants: seats, available_slots: free } = event;
  const isOurs = event.self_service && !event.cancelled;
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
          <Fact icon={Hourglass} label={words.deadline}>
            <time dateTime={event.registration_deadline}>{event.shown.deadline}</time>
          </Fact>
          <Fact icon={Users} label={words.availability}>
            <span>{availabilityText(event, 'detail', words)}</span>
            {seats !== null && (
              <progress aria-hidden max={seats} value={seats - (free ?? 0)} className={styles.taken} />
            )}
          </Fact>
        </FactList>
      )}
      <SignUp {...props} event={event} state={registrationState(event, now)} reload={reload} />
      {isOurs && <MailAgain event={event} posted={props.resent} />}
      {isOurs && now < Date.parse(event.event_date) && (
        <ButtonLink href={apiPaths.calendar(event.slug)} variant="text" className={styles.calendar}>
          <CalendarPlus size={18} />
          {words.addToCalendar}
        </ButtonLink>
      )}
    </Card>
  );
}

export const island: IslandDefinition<Props> = {
  name: 'registration-card',
  words: [...REGISTRATION_WORDS],
  Component: RegistrationCard,
};
