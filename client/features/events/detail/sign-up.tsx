import { useEffect, useRef, useState, type ReactNode } from 'react';
import { reloadPage, usePage, useSubmission } from '#client/renderer/page-context.ts';
import { AlertDialog, type Alert } from '#client/ui/alert-dialog.tsx';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { messages } from '#shared/messages.ts';
import type { RegistrationState } from '#shared/rules/availability.ts';
import { eventPath, FORM_ANCHOR, formPath, signUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { readPostedForm } from '../registration/posted-form.ts';
import { RegistrationForm } from '../registration/registration-form.tsx';
import styles from './event-page.module.css';

const REFUSALS: Record<Exclude<RegistrationState, 'open'>, string> = {
  closed: messages.events.registrationClosed,
  cancelled: messages.events.registrationClosed,
  full: messages.events.fullyBooked,
};

/** `arrived` is a form that the page was loaded with; the others follow from something that the visitor did. */
type View = 'button' | 'arrived' | 'opened' | 'dismissed';

/** The button that swaps into the registration form. */
export function SignUp({ event, state }: { event: EventSummary; state: RegistrationState }): ReactNode {
  const posted = readPostedForm(useSubmission());
  const { query } = usePage();
  const hydrated = useHydrated();
  const startsOpen = posted ? !posted.accepted : query.form !== undefined;
  const [view, setView] = useState<View>(startsOpen ? 'arrived' : 'button');
  const [success, setSuccess] = useState<Alert>();
  const [sending, setSending] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const intent = signUpIntent(event, state);
  const showsForm = intent !== undefined && (view === 'arrived' || view === 'opened');

  useEffect(() => {
    if (view === 'dismissed') opener.current?.focus();
  }, [view]);

  function accept(alert: Alert): void {
    setView('button');
    setSuccess(alert);
    void reloadPage();
  }

  const cancelButton = hydrated ? (
    <Button variant="secondary" disabled={sending} onClick={() => setView('dismissed')}>
      {messages.registration.cancel}
    </Button>
  ) : (
    <ButtonLink variant="secondary" href={eventPath(event.slug)}>
      {messages.registration.cancel}
    </ButtonLink>
  );

  return (
    <div ref={area} id={FORM_ANCHOR} tabIndex={-1} className={styles.signUp}>
      {posted?.result && (
        <Notice status={posted.result.status} title={posted.result.title}>
          {posted.result.text}
        </Notice>
      )}
      {state !== 'open' && (
        <Button size="lg" block disabled>
          {REFUSALS[state]}
        </Button>
      )}
      {intent === 'waitlist' && <p className={styles.note}>{messages.waitlist.explanation}</p>}
      {showsForm && (
        <RegistrationForm
          event={event}
          intent={intent}
          posted={view === 'arrived' ? posted : undefined}
          takesFocus={view === 'opened'}
          cancelButton={cancelButton}
          onSending={setSending}
          onAccepted={accept}
          onStale={() => void reloadPage()}
        />
      )}
      {intent && !showsForm && (
        <FallbackButton
          ref={opener}
          href={formPath(event.slug, intent)}
          size="lg"
          block
          onActivate={() => setView('opened')}
        >
          {intent === 'register' ? messages.events.registerNow : messages.waitlist.join}
        </FallbackButton>
      )}
      {success && <AlertDialog {...success} returnFocusTo={area} onClose={() => setSuccess(undefined)} />}
    </div>
  );
}
