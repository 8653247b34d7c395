import { useEffect, useState, type ReactNode } from 'react';
import { refreshRegions } from '#client/behaviours/regions.ts';
import { OutcomeDialog } from '#client/forms/form.tsx';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { useWords } from '#client/ui/words.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import { DateAndPlace, FactList } from '../event-facts.tsx';
import { signUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { REGISTRATION_WORDS, RegistrationForm, useSignUpForm } from './registration-form.tsx';
import styles from './registration.module.css';
import { showsStaleEvent } from './sign-up-result.ts';

type Props = { timeZone: string };

function OpenDialog({ event, timeZone, onClose }: Props & { event: EventSummary; onClose: () => void }): ReactNode {
  const [words, waitlist, events] = [useWords('registration'), useWords('waitlist'), useWords('events')];
  const [isFull, setFull] = useState(isFullyBooked(event));
  const takesWaitlist = signUpIntent(event, 'full') === 'waitlist';
  const action = takesWaitlist && isFull ? 'waitlist' : 'register';
  const control = useSignUpForm(event, timeZone, {
    action,
    posted: undefined,
    onRead(outcome) {
      if (!outcome.ok && !showsStaleEvent(outcome)) return;
      // Whoever just missed the last seat keeps what they typed, to join the waiting list with.
      if (!outcome.ok && outcome.code === 'full' && takesWaitlist && !isFull) return setFull(true);
      onClose();
      void refreshRegions();
    },
  });

  return (
    <Dialog
      title={action === 'register' ? words.modalTitle : waitlist.join}
      locked={control.isSending}
      onClose={onClose}
    >
      <div className={styles.subject}>
        <h3 lang={event.language ?? 'en'}>{event.title}</h3>
        <FactList>
          <DateAndPlace event={event} />
        </FactList>
        {event.approval && <p>{events.approval}</p>}
        {action === 'waitlist' && <p>{waitlist.explanation}</p>}
      </div>
      <RegistrationForm
        event={event}
        control={control}
        takesFocus
        cancelButton={
          <Button variant="secondary" disabled={control.isSending} onClick={onClose}>
            {words.cancel}
          </Button>
        }
      />
      <OutcomeDialog control={control} />
    </Dialog>
  );
}

/** One for a page. Each card's button carries its event, and without this leads to the form on the event's own page. */
function RegistrationDialog({ timeZone }: Props): ReactNode {
  const [event, setEvent] = useState<EventSummary>();
  useEffect(() => {
    function open(submission: SubmitEvent): void {
      const { dataset } = submission.target as HTMLFormElement;
      if (dataset.opens !== island.name) return;
      submission.preventDefault();
      // Safari does not focus a button that is clicked, and the focus must have somewhere to return to.
      submission.submitter?.focus({ preventScroll: true });
      setEvent(JSON.parse(dataset.event ?? '') as EventSummary);
    }
    addEventListener('submit', open);
    return () => removeEventListener('submit', open);
  }, []);
  return event && <OpenDialog event={event} timeZone={timeZone} onClose={() => setEvent(undefined)} />;
}

export const island: IslandDefinition<Props> = {
  name: 'registration-dialog',
  words: [...REGISTRATION_WORDS],
  Component: RegistrationDialog,
};
