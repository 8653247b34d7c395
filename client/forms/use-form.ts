import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { visitAttribution } from '#client/behaviours/attribution.ts';
import { draftId, forgetDraft, restoreDraft } from '#client/behaviours/drafts.ts';
import type { Alert } from '#client/ui/alert-dialog.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { requestOf, type ActionName, type AnswerTo } from '#shared/actions.ts';
import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import type { FieldErrors } from '#shared/contracts/forms.ts';
import type { Answers, Question } from '#shared/contracts/questions.ts';
import { DRAFT_HEADER, HONEYPOT_FIELD } from '#shared/contracts/request-marks.ts';
import type { Id } from '#shared/core-reader.ts';
import { withLanguage } from '#shared/language.ts';
import { checkForm, type FormValues, type Outcome, type Submission } from '#shared/outcome.ts';
import { callApi } from './api-client.ts';

/** The reason of a refusal by the form's own check. */
export const NOT_SENT = 'not_sent';

export type FormOptions<Name extends ActionName> = {
  action: Name;
  /** The event's id, or the link's token. */
  target?: Id;
  /** An unlisted event's, which its id alone does not reach. */
  slug?: string | undefined;
  /** The name under which what is typed is kept until it has been sent. */
  draft?: string;
  /** What the fields start with, and return to after a success. */
  initial?: FormValues | undefined;
  /** The event's own, as given to `<QuestionFields>`. */
  questions?: Question[] | undefined;
  earlier?: Answers | undefined;
  /** What this form has just posted without JavaScript. */
  posted: Submission<Name> | undefined;
  /** What to say of an outcome, unless the fields say it all: in a dialog or, after a plain post, in the page. */
  describe?: (outcome: Outcome<AnswerTo<Name>>, values: FormValues) => Alert | undefined;
  onOutcome?: (outcome: Outcome<AnswerTo<Name>>) => void;
  /** Once its dialog has been closed. */
  onRead?: (outcome: Outcome<AnswerTo<Name>>) => void;
};

type State<Name extends ActionName> = {
  /** `retrying` is sending that has met a busy site, and goes on. */
  status: 'idle' | 'sending' | 'retrying';
  outcome?: Outcome<AnswerTo<Name>>;
  /** What that outcome answers. */
  sent?: FormValues;
  errors: FieldErrors;
  /** What a plain post was refused with, which the fields start with. */
  refused?: FormValues | undefined;
  /** Counts what was accepted. The fields are keyed by it, so each success leaves a fresh form. */
  accepted: number;
  notice?: Alert;
  alert?: Alert;
};

export type FieldWiring = { name: string; defaultValue: string | undefined; error: string | undefined };

export type FormControl<Name extends ActionName = ActionName> = State<Name> &
  Pick<FormOptions<Name>, 'action' | 'target' | 'slug' | 'draft'> & {
    isSending: boolean;
    /** What is in the fields now. They are uncontrolled, so that what is typed before hydration is kept. */
    values: FormValues;
    attach: (element: HTMLFormElement | null) => void;
    focusAfterAlert: RefObject<HTMLElement | null>;
    field: (name: string) => FieldWiring;
    onEdit: (name: string) => void;
    submit: () => Promise<void>;
    /** Opens a dialog of the caller's own. */
    show: (alert: Alert) => void;
    closeAlert: () => void;
  };

const valuesOf = (element: HTMLFormElement | null): FormValues =>
  element ? (Object.fromEntries(new FormData(element)) as FormValues) : {};

function startingState<Name extends ActionName>({ posted, describe }: FormOptions<Name>): State<Name> {
  const blank = { status: 'idle', errors: {}, accepted: 0 } as const;
  if (!posted) return blank;
  const { outcome, values } = posted;
  const answered = { ...blank, outcome, sent: values, notice: describe?.(outcome, values) };
  return outcome.ok ? answered : { ...answered, refused: values, errors: outcome.fields };
}

/** The state of one form, for any of the visitor's actions. `<Form>` draws it. */
export function useForm<Name extends ActionName>(options: FormOptions<Name>): FormControl<Name> {
  const { action, target, slug, draft, questions, earlier, describe, onOutcome, onRead } = options;
  const [words, language] = [useWords('validation'), useLanguage()];
  const [state, setState] = useState(() => startingState(options));
  const initial = state.refused ?? options.initial ?? {};
  const [values, setValues] = useState(initial);
  const form = useRef<HTMLFormElement>(null);
  const focusAfterAlert = useRef<HTMLElement>(null);
  const busy = useRef(false);
  const unread = useRef<Outcome<AnswerTo<Name>>>(undefined);
  const update = (changes: Partial<State<Name>>): void => setState((current) => ({ ...current, ...changes }));

  const attach = useCallback((element: HTMLFormElement | null) => {
    form.current = element;
    if (element?.dataset.draft) restoreDraft(element);
    setValues(valuesOf(element));
  }, []);

  // Back can bring the page back with other text in it than was last seen.
  useEffect(() => {
    const reread = (): void => setValues((last) => (busy.current ? last : valuesOf(form.current)));
    addEventListener('pageshow', reread);
    return () => removeEventListener('pageshow', reread);
  }, []);

  /** Disabling the fields dropped the focus. It goes to whatever the visitor must deal with next. */
  function placeFocus(behindDialog: boolean): void {
    const find = (selector: string): HTMLElement | undefined =>
      form.current?.querySelector<HTMLElement>(selector) ?? undefined;
    const next = find('[aria-invalid]') ?? find('[data-send]:enabled') ?? find('fieldset input');
    focusAfterAlert.current = next ?? null;
    // A dialog hands the focus back without scrolling, so its target is brought into view now.
    if (behindDialog) next?.scrollIntoView({ block: 'nearest' });
    else next?.focus();
  }

  function conclude(outcome: Outcome<AnswerTo<Name>>, sent: FormValues): void {
    const alert = describe?.(outcome, sent);
    if (outcome.ok) forgetDraft(draft);
    unread.current = alert && outcome;
    flushSync(() => {
      const cleared = outcome.ok && { refused: undefined, accepted: state.accepted + 1 };
      update({
        status: 'idle',
        outcome,
        sent,
        errors: outcome.ok ? {} : outcome.fields,
        notice: undefined,
        alert,
        ...cleared,
      });
      if (outcome.ok) setValues({});
      onOutcome?.(outcome);
    });
    if (outcome.ok && options.initial) setValues(valuesOf(form.current));
    placeFocus(alert !== undefined);
  }

  async function submit(): Promise<void> {
    if (busy.current) return;
    const typed = valuesOf(form.current);
    const checked = checkForm(action, typed, words, questions, earlier);
    if (!checked.ok) return conclude({ ...checked, reason: NOT_SENT }, typed);

    busy.current = true;
    update({ status: 'sending', outcome: undefined, notice: undefined });
    const trap = typed[HONEYPOT_FIELD];
    const outcome = await callApi<AnswerTo<Name>>({
      ...requestOf(
        action,
        target,
        withLanguage(language, { ...checked.answer, ...(trap && { [HONEYPOT_FIELD]: trap }) }),
        slug,
      ),
      headers: {
        ...(visitAttribution() && { [ATTRIBUTION_HEADER]: visitAttribution() }),
        ...(draft && { [DRAFT_HEADER]: draftId(draft) }),
      },
      onRetry: () => update({ status: 'retrying' }),
    });
    busy.current = false;
    conclude(outcome, checked.answer);
  }

  function onEdit(name: string): void {
    setValues(valuesOf(form.current));
    setState((current) => {
      // The boxes of one question share its error.
      const { [name.split('.', 2).join('.')]: cleared, ...errors } = current.errors;
      return cleared ? { ...current, errors } : current;
    });
  }

  function closeAlert(): void {
    update({ alert: undefined });
    if (unread.current) onRead?.(unread.current);
    unread.current = undefined;
  }

  function show(alert: Alert): void {
    focusAfterAlert.current = null;
    update({ alert });
  }

  const field = (name: string): FieldWiring => ({ name, defaultValue: initial[name], error: state.errors[name] });
  const isSending = state.status !== 'idle';
  return {
    ...state,
    action,
    target,
    slug,
    draft,
    isSending,
    values,
    attach,
    focusAfterAlert,
    field,
    onEdit,
    submit,
    show,
    closeAlert,
  };
}
