import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { api } from '#client/renderer/api.ts';
import { trapValue } from '#client/renderer/form-fields.tsx';
import { withChunkDeadline } from '#client/renderer/full-load.ts';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import type { FieldErrors, RegistrationForm } from '#shared/contracts/forms.ts';
import type { Id } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import type { Refusal } from '#shared/outcome.ts';
import { cleanEmail } from '#shared/rules/typed-text.ts';
import type { SignUpIntent } from '../event-state.ts';
import type { PostedForm } from './posted-form.ts';
import { failureAlert, isAlreadyRegistered, showsStaleEvent, successAlert } from './sign-up-result.ts';
import { useEmailCheck } from './use-email-check.ts';

const PLEASE_WAIT: Alert = { status: 'info', title: messages.registration.waitTitle, text: messages.registration.wait };

/** The schema is the heaviest part of the page, so it is fetched only once the form shows. */
function loadValidation(): Promise<typeof import('./validate-registration.ts') | undefined> {
  return withChunkDeadline(import('./validate-registration.ts')).catch(() => undefined);
}

export type RegistrationOptions = {
  eventId: Id;
  intent: SignUpIntent;
  /** Only our own core knows the field. */
  acceptsUnverified: boolean;
  posted?: PostedForm | undefined;
  /** While it is true the form must not be closed, or its answer would be lost. */
  onSending: (sending: boolean) => void;
  onAccepted: (success: Alert) => void;
  /** Called once the visitor has read that the event is no longer as the page shows it. */
  onStale: (refusal: Refusal) => void;
};

type Registration = {
  form: RefObject<HTMLFormElement | null>;
  emailInput: RefObject<HTMLInputElement | null>;
  email: string;
  status: 'idle' | 'checking' | 'duplicate' | 'submitting';
  errors: FieldErrors;
  alert: Alert | undefined;
  edit: (field: { name: string; value: string }) => void;
  submit: () => Promise<void>;
  dismissAlert: () => void;
};

/** The fields are uncontrolled, so that what is typed before hydration is kept. */
export function useRegistration({
  eventId,
  intent,
  acceptsUnverified,
  posted,
  onSending,
  onAccepted,
  onStale,
}: RegistrationOptions): Registration {
  const form = useRef<HTMLFormElement>(null);
  const emailInput = useRef<HTMLInputElement>(null);
  const [email, setEmail] = useState(cleanEmail(posted?.values.business_email ?? ''));
  const [errors, setErrors] = useState(posted?.errors ?? {});
  const [submitting, setSubmitting] = useState(false);
  const [shown, setShown] = useState<{ alert: Alert; refusal?: Refusal }>();
  const check = useEmailCheck({ eventId, email, paused: submitting, startsAsDuplicate: posted?.duplicate === true });
  const busy = useRef(false);

  useEffect(() => {
    setEmail(cleanEmail(emailInput.current?.value ?? ''));
    void loadValidation();
  }, []);

  function edit({ name, value }: { name: string; value: string }): void {
    if (name === 'business_email') setEmail(cleanEmail(value));
    setErrors(({ [name]: _cleared, ...others }) => others);
  }

  function showErrors(found: FieldErrors): void {
    flushSync(() => setErrors(found));
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  async function send(element: HTMLFormElement, values: RegistrationForm): Promise<void> {
    setSubmitting(true);
    onSending(true);
    const call = intent === 'register' ? api.register : api.joinWaitlist;
    const outcome = await call(
      eventId,
      { ...values, ...(acceptsUnverified && { accept_unverified: true }) },
      trapValue(element),
    );
    setSubmitting(false);
    onSending(false);
    if (outcome.ok) {
      element.reset();
      setEmail('');
      onAccepted(successAlert(outcome.answer, values.business_email));
      return;
    }
    if (isAlreadyRegistered(outcome)) check.markDuplicate();
    setErrors(outcome.fields);
    setShown({ alert: failureAlert(outcome), refusal: outcome });
  }

  async function submit(): Promise<void> {
    const element = form.current;
    if (!element || busy.current) return;
    if (check.status === 'checking') return setShown({ alert: PLEASE_WAIT });
    if (check.status === 'duplicate') return emailInput.current?.focus();

    busy.current = true;
    const result = (await loadValidation())?.validateRegistration(new FormData(element));
    // Without the schema, the form is posted as it is without JavaScript, and the server checks it.
    if (!result) element.submit();
    else if ('errors' in result) showErrors(result.errors);
    else await send(element, result.values);
    busy.current = false;
  }

  function dismissAlert(): void {
    setShown(undefined);
    if (shown?.refusal && showsStaleEvent(shown.refusal)) onStale(shown.refusal);
  }

  const checkStatus = check.status === 'free' ? 'idle' : check.status;
  const status = submitting ? 'submitting' : checkStatus;
  return { form, emailInput, email, status, errors, alert: shown?.alert, edit, submit, dismissAlert };
}
