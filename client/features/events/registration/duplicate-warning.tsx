import { useState, type ReactNode } from 'react';
import { api } from '#client/renderer/api.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { messages } from '#shared/messages.ts';
import { INTENT_FIELD } from '#shared/outcome.ts';
import type { EventSummary } from '../event-summary.ts';
import { resendMessage } from './sign-up-result.ts';

type DuplicateWarningProps = { id: string; event: EventSummary; email: string; postedResult: string | undefined };

export function DuplicateWarning({ id, event, email, postedResult }: DuplicateWarningProps): ReactNode {
  const [sending, setSending] = useState(false);
  const [result, setResult] = useState(postedResult);

  async function resend(): Promise<void> {
    if (sending) return;
    setSending(true);
    setResult(undefined);
    setResult(resendMessage(await api.resend(event.id, email)));
    setSending(false);
  }

  return (
    <Notice status="warning">
      <strong id={id} lang="id">
        {messages.registration.duplicateEmail}
      </strong>
      {event.self_service && (
        // Never disabled, which would cost it the keyboard's focus.
        <Button
          type="submit"
          name={INTENT_FIELD}
          value="resend"
          variant="text"
          size="sm"
          aria-disabled={sending}
          onClick={(click) => {
            click.preventDefault();
            void resend();
          }}
        >
          <u>{messages.resend.offer}</u>
          {sending && <Spinner />}
        </Button>
      )}
      {result && <p>{result}</p>}
    </Notice>
  );
}
