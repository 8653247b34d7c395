import { CalendarPlus } from 'lucide';
import type { ReactNode } from 'react';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { useWords } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { Submission } from '#shared/outcome.ts';
import { registrationState } from '#shared/rules/availability.ts';
import { MailAgain } from '../registration/mail-again.tsx';
import { REGISTRATION_WORDS } from '../registration/registration-form.tsx';
import styles from './event-page.module.css';
import { SignUp, type Arrival } from './sign-up.tsx';
import { TermsCard } from './terms-card.tsx';
import { useLiveEvent, type Rendered } from './use-live-event.ts';

type Props = Rendered & Arrival & { resent: Submission<'resend'> | undefined };

function RegistrationCard(props: Props): ReactNode {
  const words = useWords('events');
  const { event, now, reload } = useLiveEvent(props);
  const state = registrationState(event, now);
  const isWaiting = state === 'not_open';
  const isOurs = event.self_service && !event.cancelled;
  return (
    <TermsCard event={event} state={state}>
      <SignUp {...props} event={event} state={state} reload={reload} />
      {isOurs && !isWaiting && <MailAgain event={event} posted={props.resent} />}
      {isOurs && now < Date.parse(event.event_date) && (
        <ButtonLink
          href={apiPaths[isWaiting ? 'opening' : 'calendar'](event.slug)}
          variant={isWaiting ? 'secondary' : 'text'}
          className={styles.calendar}
        >
          <Icon of={CalendarPlus} size={18} />
          {isWaiting ? words.remind : words.addToCalendar}
        </ButtonLink>
      )}
    </TermsCard>
  );
}

export const island: IslandDefinition<Props> = {
  name: 'registration-card',
  words: [...REGISTRATION_WORDS],
  Component: RegistrationCard,
};
