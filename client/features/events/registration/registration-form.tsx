import { useEffect, useId, useMemo, useRef, type ReactNode } from 'react';
import { EmailField } from '#client/forms/email-field.tsx';
import { Fields, Form, FORM_WORDS, SendButton } from '#client/forms/form.tsx';
import { QuestionFields } from '#client/forms/question-fields.tsx';
import { useForm, type FormControl, type FormOptions } from '#client/forms/use-form.ts';
import { FullRow, TextField } from '#client/ui/field.tsx';
import { Link } from '#client/ui/link.tsx';
import { scrollBehavior } from '#client/ui/scroll.ts';
import { Spinner } from '#client/ui/spinner.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import { mendEmail } from '#shared/rules/typed-text.ts';
import { formPath, isPrivate, secretSlug, type SignUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { DuplicateWarning } from './duplicate-warning.tsx';
import styles from './registration.module.css';
import { asksOtherQuestions, failureAlert, isAlreadyRegistered, successAlert } from './sign-up-result.ts';
import { useEmailCheck } from './use-email-check.ts';

export const REGISTRATION_WORDS = [...FORM_WORDS, 'events', 'registration', 'waitlist', 'resend'] as const;

export const draftOf = (event: EventSummary): string => `registration-${event.id}`;

type SignUpOptions = Pick<FormOptions<SignUpIntent>, 'action' | 'posted' | 'onOutcome' | 'onRead'>;

export function useSignUpForm(
  event: EventSummary,
  timeZone: string,
  options: SignUpOptions,
): FormControl<SignUpIntent> {
  const language = useLanguage();
  const words = { registration: useWords('registration'), waitlist: useWords('waitlist'), form: useWords('form') };
  return useForm({
    ...options,
    target: event.id,
    slug: secretSlug(event),
    questions: event.questions,
    draft: draftOf(event),
    describe(outcome, { business_email }) {
      if (outcome.ok)
        return successAlert(outcome.answer, business_email, timeZone, { ...words, language }, event.approval);
      const wasPosted = outcome === options.posted?.outcome;
      const { failedTitle: title, questionsChanged: text } = words.registration;
      if (!wasPosted && asksOtherQuestions(outcome)) return { status: 'info', title, text };
      // After a plain post, the warning at the field says it.
      return wasPosted && isAlreadyRegistered(outcome) ? undefined : failureAlert(outcome, words);
    },
  });
}

type RegistrationFormProps = {
  event: EventSummary;
  control: FormControl<SignUpIntent>;
  /** When the visitor has just asked for the form. */
  takesFocus: boolean;
  cancelButton: ReactNode;
};

export function RegistrationForm({ event, control, takesFocus, cancelButton }: RegistrationFormProps): ReactNode {
  const [words, waitlist, labels] = [useWords('registration'), useWords('waitlist'), useWords('form')];
  const { action, field, values, outcome, sent, isSending } = control;
  const email = mendEmail(values.business_email ?? '');
  const refused = useMemo(
    () => (isAlreadyRegistered(outcome) ? { email: mendEmail(sent?.business_email ?? '') } : undefined),
    [outcome, sent],
  );
  const check = useEmailCheck({ eventId: event.id, email, paused: isSending || isPrivate(event), refused });
  const blocked = check === 'checking' || check === 'duplicate';
  const hydrated = useHydrated();
  const nameInput = useRef<HTMLInputElement>(null);
  const warningId = useId();

  useEffect(() => {
    if (!takesFocus) return;
    // After this commit's other effects, one of which may open the dialog around the form.
    queueMicrotask(() => {
      const input = nameInput.current;
      input?.focus({ preventScroll: true });
      if (!input?.closest('dialog')) input?.form?.scrollIntoView({ block: 'nearest', behavior: scrollBehavior() });
    });
  }, [takesFocus]);

  function send(): void {
    if (check === 'checking') control.show({ status: 'info', title: words.waitTitle, text: words.wait });
    else if (check === 'duplicate') nameInput.current?.form?.querySelector<HTMLElement>('[type=email]')?.focus();
    else void control.submit();
  }

  const asking = event.approval ? { submit: words.sendRequest, submitting: words.sendingRequest } : words;
  const button = action === 'register' ? asking : { submit: waitlist.join, submitting: waitlist.submitting };
  return (
    <Form
      control={control}
      action={formPath(event.slug, action)}
      noValidate
      aria-label={action === 'register' ? words.modalTitle : waitlist.join}
      className={styles.form}
      onSend={send}
      onKeyDown={(press) => {
        // A browser ignores Enter while the submit button is disabled, and the visitor would not learn why.
        if (
          press.key !== 'Enter' ||
          !blocked ||
          press.nativeEvent.isComposing ||
          !(press.target instanceof HTMLInputElement)
        )
          return;
        press.preventDefault();
        send();
      }}
    >
      {/* Only our own core knows the field. */}
      {event.self_service && <input type="hidden" name="accept_unverified" value="true" />}
      {/* Enter presses a form's first submit button, which must not be the one that resends the mail. */}
      {!hydrated && check === 'duplicate' && (
        <input type="submit" aria-hidden tabIndex={-1} className="visually-hidden" />
      )}
      <Fields control={control}>
        <TextField
          {...field('fullname')}
          ref={nameInput}
          label={labels.fullName}
          required
          maxLength={FIELD_LIMITS.name}
          autoComplete="name"
        />
        <EmailField
          {...field('business_email')}
          label={labels.email}
          typed={values.business_email}
          placeholder={words.emailExample}
          hint={event.business_email_only && words.businessOnly}
          aria-describedby={check === 'duplicate' ? warningId : undefined}
          adornment={check === 'checking' && <Spinner label={words.wait} />}
        />
        {check === 'duplicate' && (
          <FullRow>
            <DuplicateWarning id={warningId} event={event} email={email} />
          </FullRow>
        )}
        <TextField
          {...field('company_organization')}
          label={words.company}
          required
          maxLength={FIELD_LIMITS.company}
          autoComplete="organization"
        />
        <TextField
          {...field('job_title')}
          label={labels.jobTitle}
          required
          maxLength={FIELD_LIMITS.jobTitle}
          autoComplete="organization-title"
        />
        <FullRow>
          <TextField
            {...field('mobile_phone')}
            label={labels.phone}
            type="tel"
            autoComplete="tel"
            placeholder={words.phoneExample}
            hint={words.phoneHint}
          />
        </FullRow>
        <QuestionFields control={control} questions={event.questions ?? []} />
      </Fields>
      <p className={styles.privacy}>
        <span>{words.privacy}</span>{' '}
        <Link href="/privacy" target="_blank">
          <span>{labels.privacyNotice}</span>
          <span className="visually-hidden">{` ${labels.newTab}`}</span>
        </Link>
        .
      </p>
      <div className={styles.buttons}>
        <SendButton control={control} disabled={hydrated && blocked}>
          {isSending ? button.submitting : button.submit}
        </SendButton>
        {cancelButton}
      </div>
    </Form>
  );
}
