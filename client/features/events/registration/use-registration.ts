import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { api } from '#client/renderer/api.ts';
import { trapValue } from '#client/renderer/form-fields.tsx';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import { fieldErrors, registrationSchema, type FieldErrors } from '#shared/contracts/forms.ts';
import type { Id } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import type { Refusal } from '#shared/outcome.ts';
import { cleanEmail } from '#shared/rules/typed-text.ts';
import type { SignUpIntent } from '../event-state.ts';
import type { PostedForm } from './posted-form.ts';
import { failureAlert, isAlreadyRegistered, showsStaleEvent, successAlert } from './sign-up-result.ts';
import { useEmailCheck } from './use-email-check.ts';

const PLEASE_WAIT: Alert = { status: 'info', title: messages.registration.waitTitle, text: messages.registration.wait };

export type RegistrationOptions = {
  eventId: Id;
  intent: SignUpIntent;
  posted?: PostedForm | undefined;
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
export function useRegistration({ eventId, intent, posted, onAccepted, onStale }: RegistrationOptions): Registration {
  const form = useRef<HTMLFormElement>(null);
  const emailInput = useRef<HTMLInputElement>(null);
  const [email, setEmail] = useState(cleanEmail(posted?.values.business_email ?? ''));
  const [errors, setErrors] = useState(posted?.errors ?? {});
  const [submitting, setSubmitting] = useState(false);
  const [shown, setShown] = useState<{ alert: Alert; refusal?: Refusal }>();
  const check = useEmailCheck({ eventId, email, paused: submitting, startsAsDuplicate: posted?.duplicate === true });

  useEffect(() => setEmail(cleanEmail(emailInput.current?.value ?? '')), []);

  function edit({ name, value }: { name: string; value: string }): void {
    if (name === 'business_email') setEmail(cleanEmail(value));
    setErrors(({ [name]: _cleared, ...others }) => others);
  }

  function showErrors(found: FieldErrors): void {
    flushSync(() => setErrors(found));
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  async function submit(): Promise<void> {
    const element = form.current;
    if (!element || submitting) return;
    if (check.status === 'checking') return setShown({ alert: PLEASE_WAIT });
    if (check.status === 'duplicate') return emailInput.current?.focus();
    const parsed = registrationSchema.safeParse(Object.fromEntries(new FormData(element)));
    if (!parsed.success) return showErrors(fieldErrors(parsed.error));

    setSubmitting(true);
    const send = intent === 'register' ? api.register : api.joinWaitlist;
    const outcome = await send(eventId, parsed.data, trapValue(element));
    setSubmitting(false);
    if (outcome.ok) {
      element.reset();
      setEmail('');
      onAccepted(successAlert(outcome.answer, parsed.data.business_email));
      return;
    }
    if (isAlreadyRegistered(outcome)) check.markDuplicate();
    setErrors(outcome.fields);
    setShown({ alert: failureAlert(outcome), refusal: outcome });
  }

  function dismissAlert(): void {
    setShown(undefined);
    if (shown?.refusal && showsStaleEvent(shown.refusal)) onStale(shown.refusal);
  }

  const checkStatus = check.status === 'free' ? 'idle' : check.status;
  const status = submitting ? 'submitting' : checkStatus;
  return { form, emailInput, email, status, errors, alert: shown?.alert, edit, submit, dismissAlert };
}
