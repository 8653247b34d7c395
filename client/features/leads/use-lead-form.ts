import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { trapValue } from '#client/renderer/form-fields.tsx';
import { withChunkDeadline } from '#client/renderer/full-load.ts';
import { useSubmission } from '#client/renderer/page-context.ts';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import type { FieldErrors } from '#shared/contracts/forms.ts';
import { messages } from '#shared/messages.ts';
import type { LeadIntent, LeadResult } from './send-lead.ts';

type LeadState = {
  /** What the fields start with: the values of a refused post without JavaScript. */
  initial: Partial<Record<string, string>>;
  errors: FieldErrors;
  /** The answer to a post without JavaScript, shown in the page. */
  notice?: Alert;
  alert?: Alert;
  submitting?: boolean;
  /** Counts accepted leads. The fields are keyed by it, so each one leaves a blank form. */
  accepted: number;
};

export type LeadFormControl = LeadState & {
  form: RefObject<HTMLFormElement | null>;
  focusAfterAlert: RefObject<HTMLElement | null>;
  submit: (form: HTMLFormElement) => Promise<void>;
  clearError: (name: string) => void;
  closeAlert: () => void;
};

export type FieldState = {
  name: string;
  defaultValue: string | undefined;
  error: string | undefined;
  onChange: () => void;
};

const SUCCESS: Alert = { status: 'success', title: messages.dialog.successTitle, text: messages.leads.success };

function failure(errors: FieldErrors): Alert {
  const text = errors.selected_package ? messages.validation.productRequired : messages.dialog.error;
  return { status: 'error', title: messages.dialog.errorTitle, text };
}

/** The schemas are the heaviest part of a form, so they are fetched when someone starts on it. */
export function loadSender(): Promise<typeof import('./send-lead.ts')> {
  return import('./send-lead.ts');
}

function afterResult(state: LeadState, result: LeadResult): LeadState {
  if (result.kind === 'accepted') return { initial: {}, errors: {}, alert: SUCCESS, accepted: state.accepted + 1 };
  const { errors } = result;
  const needsDialog = result.kind === 'refused' || errors.selected_package !== undefined;
  return { ...state, submitting: false, errors, alert: needsDialog ? failure(errors) : undefined };
}

export function useLeadForm(intent: LeadIntent): LeadFormControl {
  const posted = useSubmission();
  const [state, setState] = useState((): LeadState => {
    const blank = { initial: {}, errors: {}, accepted: 0 };
    if (posted?.intent !== intent) return blank;
    if (posted.outcome.ok) return { ...blank, notice: SUCCESS };
    return { ...blank, initial: posted.values, errors: posted.outcome.fields, notice: failure(posted.outcome.fields) };
  });
  const form = useRef<HTMLFormElement>(null);
  const focusAfterAlert = useRef<HTMLElement>(null);
  const answered = useRef(false);

  // Disabling the fields dropped the focus. It goes to whatever the visitor must deal with next.
  useEffect(() => {
    if (!answered.current || state.submitting) return;
    answered.current = false;
    const find = (selector: string): HTMLElement | null => form.current?.querySelector<HTMLElement>(selector) ?? null;
    focusAfterAlert.current = find('[aria-invalid]') ?? find('[type=submit]:enabled') ?? find('[name=full_name]');
    // A dialog hands the focus back without scrolling, so its target is brought into view now.
    if (state.alert) focusAfterAlert.current?.scrollIntoView({ block: 'nearest' });
    else focusAfterAlert.current?.focus();
  }, [state]);

  async function submit(element: HTMLFormElement): Promise<void> {
    const values = Object.fromEntries(new FormData(element));
    const trap = trapValue(element);
    setState((current) => ({ ...current, submitting: true, notice: undefined }));
    const sender = await withChunkDeadline(loadSender()).catch(() => undefined);
    if (!sender) {
      // The form works without its script too, once its fields are enabled again: disabled ones are not posted.
      flushSync(() => setState((current) => ({ ...current, submitting: false })));
      return element.submit();
    }
    const result = await sender.sendLead(intent, values, trap);
    answered.current = true;
    setState((current) => afterResult(current, result));
  }

  function clearError(name: string): void {
    setState((current) => {
      const { [name]: cleared, ...errors } = current.errors;
      return cleared ? { ...current, errors } : current;
    });
  }

  const closeAlert = (): void => setState((current) => ({ ...current, alert: undefined }));
  return { ...state, form, focusAfterAlert, submit, clearError, closeAlert };
}
