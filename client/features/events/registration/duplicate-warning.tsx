import { useState, type ReactNode } from 'react';
import { callApi } from '#client/forms/api-client.ts';
import { Button } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { useWords } from '#client/ui/words.ts';
import { requestOf } from '#shared/actions.ts';
import { INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import type { EventSummary } from '../event-summary.ts';
import { resendMessage } from './sign-up-result.ts';

type DuplicateWarningProps = { id: string; event: EventSummary; email: string };

export function DuplicateWarning({ id, event, email }: DuplicateWarningProps): ReactNode {
  const [words, resendWords] = [useWords('registration'), useWords('resend')];
  const [sending, setSending] = useState(false);
  const [result, setResult] = useState<string>();

  async function resend(): Promise<void> {
    if (sending) return;
    setSending(true);
    setResult(undefined);
    setResult(resendMessage(await callApi(requestOf('resend', event.id, { business_email: email })), resendWords));
    setSending(false);
  }

  return (
    <Notice status="warning">
      <strong id={id} lang="id">
        {words.duplicateEmail}
      </strong>
      {words.duplicateExplained}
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
          <u>{resendWords.offer}</u>
          {sending && <Spinner />}
        </Button>
      )}
      {result && <p>{result}</p>}
    </Notice>
  );
}
