import { useEffect, useRef, useState, type ReactNode } from 'react';
import { hasDraft } from '#client/behaviours/drafts.ts';
import { OutcomeDialog, PostedNotice } from '#client/forms/form.tsx';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { useWords } from '#client/ui/words.ts';
import type { Submission } from '#shared/outcome.ts';
import type { RegistrationState } from '#shared/rules/availability.ts';
import { buttonText, eventPath, FORM_ANCHOR, formPath, signUpIntent, type SignUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { draftOf, RegistrationForm, useSignUpForm } from '../registration/registration-form.tsx';
import { showsStaleEvent } from '../registration/sign-up-result.ts';
import styles from './event-page.module.css';

export type Arrival = { asksForForm: boolean; posted: Submission<SignUpIntent> | undefined };

type SignUpProps = Arrival & { event: EventSummary; state: RegistrationState; timeZone: string; reload: () => void };

/** `arrived` is the page as it was loaded; the others follow from something that the visitor did. */
type View = 'arrived' | 'opened' | 'dismissed' | 'sent';

/** The button that swaps into the registration form. */
export function SignUp({ event, state, timeZone, asksForForm, posted, reload }: SignUpProps): ReactNode {
  const [words, registration, waitlist] = [useWords('events'), useWords('registration'), useWords('waitlist')];
  const hydrated = useHydrated();
  const [view, setView] = useState<View>('arrived');
  const area = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  // Whoever posted too early keeps the form, and what is in it, to send again.
  const isEarly = state === 'not_open' && view === 'arrived' && posted?.outcome.ok === false;
  const intent = isEarly ? 'register' : signUpIntent(event, state);
  const control = useSignUpForm(event, timeZone, {
    action: intent ?? 'register',
    posted,
    onOutcome(outcome) {
      setView(outcome.ok ? 'sent' : view);
      if (outcome.ok) reload();
    },
    onRead: (outcome) => !outcome.ok && showsStaleEvent(outcome) && reload(),
  });
  const [leftHalfFilled] = useState(() => typeof window !== 'undefined' && hasDraft(draftOf(event)));
  const arrivesOpen = posted ? !posted.outcome.ok : asksForForm || (hydrated && leftHalfFilled);
  const showsForm = intent !== undefined && (view === 'opened' || (view === 'arrived' && arrivesOpen));

  useEffect(() => {
    if (view === 'dismissed') opener.current?.focus();
  }, [view]);

  const cancelButton = hydrated ? (
    <Button variant="secondary" disabled={control.isSending} onClick={() => setView('dismissed')}>
      {registration.cancel}
    </Button>
  ) : (
    <ButtonLink variant="secondary" href={eventPath(event.slug)}>
      {registration.cancel}
    </ButtonLink>
  );

  return (
    <div ref={area} id={FORM_ANCHOR} tabIndex={-1} className={styles.signUp}>
      <PostedNotice control={control} />
      <OutcomeDialog control={control} returnFocusTo={showsForm ? undefined : area} />
      {state !== 'open' && (
        <Button size="lg" block disabled>
          {buttonText(event, state, words)}
        </Button>
      )}
      {state === 'not_open' && <p className={styles.note}>{hydrated ? words.comesAlive : words.comeBack}</p>}
      {intent === 'waitlist' && <p className={styles.note}>{waitlist.explanation}</p>}
      {showsForm && (
        <RegistrationForm event={event} control={control} takesFocus={view === 'opened'} cancelButton={cancelButton} />
      )}
      {intent && !showsForm && (
        <FallbackButton
          ref={opener}
          href={formPath(event.slug, intent)}
          size="lg"
          block
          onActivate={() => setView('opened')}
        >
          {intent === 'register' ? buttonText(event, state, words) : waitlist.join}
        </FallbackButton>
      )}
    </div>
  );
}
