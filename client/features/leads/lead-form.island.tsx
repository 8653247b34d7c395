import { useId, type ReactNode } from 'react';
import { EmailField } from '#client/forms/email-field.tsx';
import { adviceOn, Fields, Form, FORM_WORDS, OutcomeDialog, PostedNotice, SendButton } from '#client/forms/form.tsx';
import { useForm, type FieldWiring } from '#client/forms/use-form.ts';
import type { IslandDefinition } from '#client/islands/definition.ts';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import { CheckboxField, FullRow, SelectField, TextAreaField, TextField } from '#client/ui/field.tsx';
import { Link } from '#client/ui/link.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { useWords } from '#client/ui/words.ts';
import { ACTIONS } from '#shared/actions.ts';
import { DEMO_PRODUCTS } from '#shared/contracts/demo-products.ts';
import type { Outcome, Submission } from '#shared/outcome.ts';
import styles from './lead-form.module.css';

export type LeadIntent = 'demo' | 'partner';

type LeadFormProps = {
  intent: LeadIntent;
  /** A product that the page's address has chosen. */
  product: string | undefined;
  posted: Submission<LeadIntent> | undefined;
};

// The API names two fields differently in the two forms.
const FIELD_NAMES = {
  demo: { phone: 'mobile_phone', email: 'business_email' },
  partner: { phone: 'phone', email: 'email' },
} as const;

function ProductField({ locked, defaultValue, ...field }: FieldWiring & { locked: string | undefined }): ReactNode {
  const words = useWords('leads');
  return (
    <>
      <SelectField
        {...field}
        label={words.product}
        required
        disabled={locked !== undefined}
        defaultValue={locked ?? defaultValue ?? ''}
      >
        <option value="">{words.chooseProduct}</option>
        {DEMO_PRODUCTS.map((product) => (
          <option key={product} value={product}>
            {product}
          </option>
        ))}
      </SelectField>
      {/* A disabled select is not sent with its form. */}
      {locked && <input type="hidden" name={field.name} value={locked} />}
    </>
  );
}

function LeadForm({ intent, product, posted }: LeadFormProps): ReactNode {
  const [words, labels, dialog] = [useWords('leads'), useWords('form'), useWords('dialog')];
  const { phone, email } = FIELD_NAMES[intent];
  const { consent } = ACTIONS[intent];

  function describe(outcome: Outcome<unknown>): Alert | undefined {
    if (outcome.ok) return { status: 'success', title: dialog.successTitle, text: words.success };
    const failure = { status: 'error', title: dialog.errorTitle } as const;
    if (outcome.fields.selected_package) return { ...failure, text: outcome.fields.selected_package };
    if (Object.keys(outcome.fields).some((name) => name !== 'body')) return undefined;
    return { ...failure, text: dialog.error, advice: adviceOn(outcome, labels) ?? labels.sendAgain };
  }

  const control = useForm({ action: intent, draft: intent, posted, describe });
  const { field, values, errors, isSending } = control;
  const needsConsent = useHydrated() && values[consent] !== '1';
  const whyDisabled = useId();

  return (
    <div data-tone="light" className={styles.card}>
      <Form
        control={control}
        action={`#${intent}-form`}
        aria-labelledby={`${intent}-form-title`}
        className={styles.form}
      >
        <div className={styles.title}>
          <h3 id={`${intent}-form-title`}>{words[intent].title}</h3>
          <p>{labels.requiredNote}</p>
        </div>
        <PostedNotice control={control} />
        <Fields control={control}>
          <TextField {...field('full_name')} label={labels.fullName} required autoComplete="name" />
          <TextField {...field(phone)} label={labels.phone} required type="tel" autoComplete="tel" />
          <EmailField {...field(email)} label={labels.email} typed={values[email]} />
          <TextField {...field('company')} label={words.company} required autoComplete="organization" />
          <TextField
            {...field('job_title')}
            label={labels.jobTitle}
            required
            autoComplete="organization-title"
            className={intent === 'partner' ? styles.wide : undefined}
          />
          {intent === 'demo' && <ProductField {...field('selected_package')} locked={product} />}
          <FullRow>
            <TextAreaField
              {...field('message')}
              label={words.message}
              required={intent === 'partner'}
              hint={words.messageHint}
            />
          </FullRow>
          <FullRow>
            <CheckboxField
              name={consent}
              value="1"
              label={words.consent}
              required
              defaultChecked={field(consent).defaultValue === '1'}
              error={errors[consent]}
            />
          </FullRow>
          <FullRow>
            <SendButton
              control={control}
              size="lg"
              block
              disabled={needsConsent}
              aria-describedby={needsConsent ? whyDisabled : undefined}
            >
              {isSending ? words.submitting : words[intent].submit}
            </SendButton>
            {/* Its room is kept, so that nothing moves when it comes and goes. */}
            <p id={whyDisabled} data-shown={needsConsent || undefined} className={styles.why}>
              {words.consentFirst}
            </p>
          </FullRow>
        </Fields>
        <p className={styles.privacy}>
          <span>{words.privacy}</span> <Link href="/privacy">{labels.privacyNotice}</Link>.
        </p>
      </Form>
      <OutcomeDialog control={control} />
    </div>
  );
}

export const island: IslandDefinition<LeadFormProps> = {
  name: 'lead-form',
  words: [...FORM_WORDS, 'leads'],
  Component: LeadForm,
};
