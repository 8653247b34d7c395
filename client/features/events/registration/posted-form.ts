import type { Alert } from '#client/ui/alert-dialog.tsx';
import type { FieldErrors } from '#shared/contracts/forms.ts';
import type { Submission } from '#shared/outcome.ts';
import { failureAlert, isAlreadyRegistered, resendMessage, successAlert } from './sign-up-result.ts';

/** The state in which a post made without JavaScript leaves the form. */
export type PostedForm = {
  accepted: boolean;
  values: Partial<Record<string, string>>;
  errors: FieldErrors;
  duplicate: boolean;
  result?: Alert;
  resendResult?: string;
};

export function readPostedForm(submission: Submission | undefined): PostedForm | undefined {
  if (submission?.intent === 'resend') {
    const { values, outcome } = submission;
    const errors = outcome.ok ? {} : outcome.fields;
    const unknownAddress = !outcome.ok && ['not_found', 'invalid'].includes(outcome.code);
    const form = { accepted: false, values, errors, duplicate: !unknownAddress };
    const text = resendMessage(outcome);
    return unknownAddress ? { ...form, result: { status: 'error', title: '', text } } : { ...form, resendResult: text };
  }
  if (submission?.intent !== 'register' && submission?.intent !== 'waitlist') return undefined;

  const { values, outcome } = submission;
  if (outcome.ok) {
    const result = successAlert(outcome.answer, values.business_email?.trim() ?? '');
    return { accepted: true, values: {}, errors: {}, duplicate: false, result };
  }
  const duplicate = isAlreadyRegistered(outcome);
  const explainedAtField = duplicate || Object.keys(outcome.fields).length > 0;
  const result = explainedAtField ? undefined : failureAlert(outcome);
  return { accepted: false, values, errors: outcome.fields, duplicate, result };
}
