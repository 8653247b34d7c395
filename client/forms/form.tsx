import type { ComponentProps, ReactNode } from 'react';
import { AlertDialog } from '#client/ui/alert-dialog.tsx';
import { Button } from '#client/ui/button.tsx';
import { FieldGrid } from '#client/ui/field.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { ActionName } from '#shared/actions.ts';
import { EVENT_ID_FIELD, EVENT_SLUG_FIELD, HONEYPOT_FIELD, INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import { pathIn } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import type { Refusal } from '#shared/outcome.ts';
import type { FormControl } from './use-form.ts';

/** The sections of the catalogue that any island with a form needs. */
export const FORM_WORDS = ['form', 'validation', 'dialog'] as const;

type Of<Name extends ActionName> = { control: FormControl<Name> };

type FormProps<Name extends ActionName> = ComponentProps<'form'> &
  Of<Name> & {
    /** Runs in place of sending, for a form that has a check of its own to make first. */
    onSend?: () => void;
  };

/** Posts to its own page until its island is awake, and wherever there is no JavaScript. */
export function Form<Name extends ActionName>({
  control,
  onSend,
  children,
  ...attributes
}: FormProps<Name>): ReactNode {
  const language = useLanguage();
  const { action, target, slug, draft, status, attach, onEdit, submit } = control;
  const words = useWords('form');
  const hydrated = useHydrated();
  return (
    <form
      noValidate={hydrated}
      {...attributes}
      action={typeof attributes.action === 'string' ? pathIn(language, attributes.action) : undefined}
      ref={attach}
      method="post"
      data-draft={draft}
      onInput={(event) => onEdit((event.target as HTMLInputElement).name)}
      onSubmit={(event) => {
        event.preventDefault();
        if (onSend) onSend();
        else void submit();
      }}
    >
      <div hidden>
        <input type="hidden" name={INTENT_FIELD} value={action} />
        {draft && target !== undefined && <input type="hidden" name={EVENT_ID_FIELD} value={target} />}
        {slug && <input type="hidden" name={EVENT_SLUG_FIELD} value={slug} />}
        <input type="text" name={HONEYPOT_FIELD} aria-label={words.honeypot} autoComplete="off" tabIndex={-1} />
      </div>
      {children}
      {status === 'retrying' && <Notice status="info">{words.stillTrying}</Notice>}
      {!hydrated && (
        <Notice status="error" hidden data-no-signal="">
          {words.noSignal}
        </Notice>
      )}
    </form>
  );
}

/** Disabled while the form is being sent, and blank once it has been accepted. */
export function Fields<Name extends ActionName>({ control, children }: Of<Name> & { children: ReactNode }): ReactNode {
  return (
    <FieldGrid key={control.accepted} disabled={control.isSending}>
      {children}
    </FieldGrid>
  );
}

export function SendButton<Name extends ActionName>({
  control,
  ...button
}: Of<Name> & ComponentProps<typeof Button>): ReactNode {
  return <Button {...button} type="submit" data-send="" busy={control.isSending} />;
}

/** What came of a plain post. */
export function PostedNotice<Name extends ActionName>({ control: { notice, outcome, draft } }: Of<Name>): ReactNode {
  return (
    notice && (
      <Notice status={notice.status} title={notice.title} data-sent-draft={outcome?.ok ? draft : undefined}>
        <span lang={notice.lang}>{notice.text}</span>
        {notice.advice}
      </Notice>
    )
  );
}

type OutcomeDialogProps<Name extends ActionName> = Of<Name> & Pick<ComponentProps<typeof AlertDialog>, 'returnFocusTo'>;

/** What came of sending by script. It stands outside `<Form>`, and may outlast it. */
export function OutcomeDialog<Name extends ActionName>({
  control,
  returnFocusTo,
}: OutcomeDialogProps<Name>): ReactNode {
  const { alert, closeAlert, focusAfterAlert } = control;
  return alert && <AlertDialog alert={alert} onClose={closeAlert} returnFocusTo={returnFocusTo ?? focusAfterAlert} />;
}

/** What the visitor can do about a refusal whose own words do not say. */
export function adviceOn({ httpStatus }: Refusal, words: Messages['form']): string | undefined {
  if (httpStatus === 0) return words.noSignal;
  if (httpStatus === 429) return words.waitAndSend;
  return httpStatus >= 500 ? words.sendAgain : undefined;
}
