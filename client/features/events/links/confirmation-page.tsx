import { MailCheck, TimerOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { api } from '#client/renderer/api.ts';
import { FormFields } from '#client/renderer/form-fields.tsx';
import { useSubmission } from '#client/renderer/page-context.ts';
import { Badge } from '#client/ui/badge.tsx';
import { Button } from '#client/ui/button.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { messages } from '#shared/messages.ts';
import { confirmationState, type ConfirmationState } from './confirmation-state.ts';
import styles from './link-card.module.css';
import { Details, LinkCard, Verdict, WaysOn } from './link-card.tsx';

const text = messages.confirmation;

type ConfirmFormProps = { label: string; className?: string; onConfirm?: () => void };

function ConfirmForm({ label, className, onConfirm }: ConfirmFormProps): ReactNode {
  return (
    <form
      method="post"
      className={className}
      onSubmit={(event) => {
        if (!onConfirm) return;
        event.preventDefault();
        onConfirm();
      }}
    >
      <FormFields intent="confirm" />
      <Button type="submit" size="lg" block>
        {label}
      </Button>
    </form>
  );
}

/** Fetching the page confirms nothing, as mail scanners fetch it first: the script does, or else the button. */
function Pending(): ReactNode {
  const hydrated = useHydrated();
  return (
    <>
      <Verdict status="info" title={text.processingTitle} mark={<Spinner />} className="needs-script">
        <p>{text.processing}</p>
        {!hydrated && <ConfirmForm label={text.confirmButton} className={styles.rescue} />}
      </Verdict>
      {!hydrated && (
        <Verdict status="info" title={text.promptTitle} mark={<MailCheck size={28} />} className="without-script">
          <p>{text.prompt}</p>
          <ConfirmForm label={text.confirmButton} />
        </Verdict>
      )}
    </>
  );
}

function Result({ state, onRetry }: { state: ConfirmationState; onRetry: () => void }): ReactNode {
  switch (state.kind) {
    case 'success':
      return (
        <Verdict status="success" title={text.successTitle}>
          <p>{text.welcome}</p>
          <Details rows={{ Event: state.eventTitle, Status: <Badge status="success">{text.status}</Badge> }} />
          <p className={styles.small}>{`${text.emailFollows} ${text.checkSpam}`}</p>
          <WaysOn />
        </Verdict>
      );
    case 'expired':
      return (
        <Verdict status="warning" title={text.expiredTitle} mark={<TimerOff size={28} />}>
          <p>{text.expired}</p>
          <p className={styles.small}>{text.expiredOrInvalid}</p>
          <WaysOn />
        </Verdict>
      );
    case 'error':
      return (
        <Verdict status="error" title={text.failedTitle}>
          <p>{state.message}</p>
          <p className={styles.small}>{text.contactSupport}</p>
          {state.worthRetrying && <ConfirmForm label={messages.page.tryAgain} onConfirm={onRetry} />}
          <WaysOn quiet={state.worthRetrying} />
        </Verdict>
      );
  }
}

export function ConfirmationPage({ token }: { token: string }): ReactNode {
  const submission = useSubmission();
  const [state, setState] = useState(
    submission?.intent === 'confirm' ? confirmationState(submission.outcome) : undefined,
  );
  const pending = state === undefined;

  useEffect(() => {
    if (pending) void api.confirm(token).then((outcome) => setState(confirmationState(outcome)));
  }, [pending, token]);

  return <LinkCard>{state ? <Result state={state} onRetry={() => setState(undefined)} /> : <Pending />}</LinkCard>;
}
