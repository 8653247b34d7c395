import { useCallback, useState, type ReactNode } from 'react';
import { FormFields } from '#client/renderer/form-fields.tsx';
import { AlertDialog } from '#client/ui/alert-dialog.tsx';
import { Button } from '#client/ui/button.tsx';
import { CheckboxField, FieldGrid, FullRow, TextAreaField, TextField } from '#client/ui/field.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { messages } from '#shared/messages.ts';
import styles from './lead-form.module.css';
import { ProductField } from './product-field.tsx';
import type { LeadIntent } from './send-lead.ts';
import { type FieldState, type LeadFormControl, loadSender, useLeadForm } from './use-lead-form.ts';

// The API names three fields differently in the two forms.
const FORMS = {
  demo: {
    title: 'Request a demo',
    action: 'Request Demo',
    phone: 'mobile_phone',
    email: 'business_email',
    consent: 'marketing_opt_in',
  },
  partner: {
    title: 'Partner application',
    action: 'Submit Application',
    phone: 'phone',
    email: 'email',
    consent: 'consent',
  },
} as const;

function Fields({ intent, control }: { intent: LeadIntent; control: LeadFormControl }): ReactNode {
  const { initial, errors, submitting, clearError } = control;
  const { action, phone, email, consent } = FORMS[intent];
  const hydrated = useHydrated();
  const [consented, setConsented] = useState(false);
  // The box may have been ticked before the page became interactive.
  const readConsent = useCallback((box: HTMLInputElement | null) => setConsented(box?.checked ?? false), []);
  const field = (name: string): FieldState => ({
    name,
    defaultValue: initial[name],
    error: errors[name],
    onChange: () => clearError(name),
  });

  return (
    // If the early load fails, submitting falls back to a plain post.
    <FieldGrid disabled={submitting} onFocus={() => void loadSender().catch(() => undefined)}>
      <TextField {...field('full_name')} label="Full Name" required autoComplete="name" />
      <TextField {...field(phone)} label="Mobile Phone" required type="tel" autoComplete="tel" />
      <TextField {...field(email)} label="Business Email" required type="email" autoComplete="email" />
      <TextField {...field('company')} label="Company/Org" required autoComplete="organization" />
      <TextField
        {...field('job_title')}
        label="Job Title"
        required
        autoComplete="organization-title"
        className={intent === 'partner' ? styles.wide : undefined}
      />
      {intent === 'demo' && <ProductField {...field('selected_package')} />}
      <FullRow>
        <TextAreaField
          {...field('message')}
          label="Message"
          required={intent === 'partner'}
          hint="Up to 5,000 characters"
        />
      </FullRow>
      <FullRow>
        <CheckboxField
          ref={readConsent}
          name={consent}
          value="1"
          label={messages.leads.consent}
          required
          defaultChecked={initial[consent] === '1'}
          error={errors[consent]}
          onChange={(event) => {
            setConsented(event.target.checked);
            clearError(consent);
          }}
        />
      </FullRow>
      <FullRow>
        <Button type="submit" size="lg" block busy={submitting} disabled={hydrated && !consented}>
          {submitting ? messages.leads.submitting : action}
        </Button>
      </FullRow>
    </FieldGrid>
  );
}

export function LeadForm({ intent }: { intent: LeadIntent }): ReactNode {
  const control = useLeadForm(intent);
  const { form, notice, alert, accepted, submit, closeAlert, focusAfterAlert } = control;
  const hydrated = useHydrated();

  return (
    <div data-tone="light" className={styles.card}>
      <form
        ref={form}
        method="post"
        action={`#${intent}-form`}
        aria-labelledby={`${intent}-form-title`}
        noValidate={hydrated}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
      >
        <div className={styles.title}>
          <h3 id={`${intent}-form-title`}>{FORMS[intent].title}</h3>
          <p>Fields marked * are required.</p>
        </div>
        {notice && (
          <Notice status={notice.status} title={notice.title}>
            {notice.text}
          </Notice>
        )}
        <FormFields intent={intent} />
        <Fields key={accepted} intent={intent} control={control} />
        <p className={styles.privacy}>
          Read what we store and why in our <a href="/privacy">privacy notice</a>.
        </p>
      </form>
      {alert && <AlertDialog {...alert} onClose={closeAlert} returnFocusTo={focusAfterAlert} />}
    </div>
  );
}
