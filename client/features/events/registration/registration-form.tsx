import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { FormFields } from '#client/renderer/form-fields.tsx';
import { AlertDialog } from '#client/ui/alert-dialog.tsx';
import { Button } from '#client/ui/button.tsx';
import { FieldGrid, FullRow, TextField } from '#client/ui/field.tsx';
import { scrollBehavior } from '#client/ui/scroll.ts';
import { Spinner } from '#client/ui/spinner.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import type { RegistrationForm as Values } from '#shared/contracts/forms.ts';
import { messages } from '#shared/messages.ts';
import { cleanEmail } from '#shared/rules/typed-text.ts';
import { formPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { DuplicateWarning } from './duplicate-warning.tsx';
import styles from './registration.module.css';
import { useRegistration, type RegistrationOptions } from './use-registration.ts';

const text = messages.registration;

const SUBMIT_LABELS = {
  register: { idle: text.submit, busy: text.submitting },
  waitlist: { idle: messages.waitlist.join, busy: messages.waitlist.submitting },
};

type RegistrationFormProps = Omit<RegistrationOptions, 'eventId' | 'acceptsUnverified'> & {
  event: EventSummary;
  /** When the visitor has just asked for the form. */
  takesFocus: boolean;
  cancelButton: ReactNode;
};

type FieldWiring = Pick<ComponentProps<typeof TextField>, 'name' | 'defaultValue' | 'error' | 'onChange' | 'onKeyDown'>;

export function RegistrationForm({ event, takesFocus, cancelButton, ...options }: RegistrationFormProps): ReactNode {
  const { intent, posted } = options;
  const { form, emailInput, email, status, errors, alert, edit, submit, dismissAlert } = useRegistration({
    ...options,
    eventId: event.id,
    acceptsUnverified: event.self_service,
  });
  const hydrated = useHydrated();
  const nameInput = useRef<HTMLInputElement>(null);
  const warningId = useId();
  const blocked = status === 'checking' || status === 'duplicate';

  useEffect(() => {
    if (!takesFocus) return;
    // After this commit's other effects, one of which may open the dialog around the form.
    queueMicrotask(() => {
      nameInput.current?.focus({ preventScroll: true });
      if (!form.current?.closest('dialog'))
        form.current?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
    });
  }, [takesFocus, form]);

  const field = (name: keyof Values): FieldWiring => ({
    name,
    defaultValue: posted?.values[name],
    error: errors[name],
    onChange: ({ currentTarget }) => edit(currentTarget),
    onKeyDown: (press) => {
      // A browser ignores Enter while the submit button is disabled, and the visitor would not learn why.
      if (press.key !== 'Enter' || !blocked || press.nativeEvent.isComposing) return;
      press.preventDefault();
      void submit();
    },
  });

  return (
    <form
      ref={form}
      method="post"
      action={formPath(event.slug, intent)}
      noValidate
      aria-label={intent === 'register' ? text.modalTitle : messages.waitlist.join}
      className={styles.form}
      onSubmit={(submission) => {
        submission.preventDefault();
        void submit();
      }}
    >
      <FormFields intent={intent} eventId={event.id} />
      {event.self_service && <input type="hidden" name="accept_unverified" value="true" />}
      {/* Enter presses a form's first submit button, which must not be the one that resends the mail. */}
      {!hydrated && status === 'duplicate' && (
        <input type="submit" aria-hidden tabIndex={-1} className="visually-hidden" />
      )}
      <FieldGrid disabled={status === 'submitting'}>
        <TextField
          {...field('fullname')}
          ref={nameInput}
          label="Full Name"
          required
          maxLength={FIELD_LIMITS.name}
          autoComplete="name"
        />
        <TextField
          {...field('business_email')}
          ref={emailInput}
          label="Business Email"
          type="email"
          required
          autoComplete="email"
          placeholder="name@company.co.id"
          aria-describedby={status === 'duplicate' ? warningId : undefined}
          adornment={status === 'checking' && <Spinner label={text.wait} />}
        />
        {status === 'duplicate' && (
          <FullRow>
            <DuplicateWarning
              id={warningId}
              event={event}
              email={email}
              postedResult={
                email === cleanEmail(posted?.values.business_email ?? '') ? posted?.resendResult : undefined
              }
            />
          </FullRow>
        )}
        <TextField
          {...field('company_organization')}
          label="Company/Organization"
          required
          maxLength={FIELD_LIMITS.company}
          autoComplete="organization"
        />
        <TextField
          {...field('job_title')}
          label="Job Title"
          required
          maxLength={FIELD_LIMITS.jobTitle}
          autoComplete="organization-title"
        />
        <FullRow>
          <TextField
            {...field('mobile_phone')}
            label="Mobile Phone"
            type="tel"
            autoComplete="tel"
            placeholder="+62812… or 0812…"
            hint={text.phoneHint}
          />
        </FullRow>
      </FieldGrid>
      <p className={styles.privacy}>
        We use these details to run this event. See our{' '}
        <a href="/privacy" target="_blank">
          privacy notice<span className="visually-hidden"> (opens in a new tab)</span>
        </a>
        .
      </p>
      <div className={styles.buttons}>
        <Button type="submit" disabled={hydrated && blocked} busy={status === 'submitting'}>
          {SUBMIT_LABELS[intent][status === 'submitting' ? 'busy' : 'idle']}
        </Button>
        {cancelButton}
      </div>
      {alert && <AlertDialog {...alert} onClose={dismissAlert} returnFocusTo={emailInput} />}
    </form>
  );
}
