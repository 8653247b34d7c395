import { CalendarX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '#client/renderer/api.ts';
import { FormFields } from '#client/renderer/form-fields.tsx';
import { useSubmission } from '#client/renderer/page-context.ts';
import { Button, ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { Notice } from '#client/ui/notice.tsx';
import type { CancellationAnswer } from '#shared/contracts/answers.ts';
import type { Read } from '#shared/core-reader.ts';
import { messages } from '#shared/messages.ts';
import type { Outcome } from '#shared/outcome.ts';
import { eventPath } from '../event-state.ts';
import { RetryButton } from '../retry-button.tsx';
import styles from './link-card.module.css';
import { Details, LinkCard, Verdict, WaysOn } from './link-card.tsx';

const text = messages.cancellation;

export type Cancellable = CancellationAnswer & { shownDate: string; started: boolean };

const SEAT = { title: text.promptTitle, prompt: text.prompt, button: text.button, keep: text.keep };
const PLACE_IN_LINE = {
  title: text.leavePromptTitle,
  prompt: text.leavePrompt,
  button: text.leaveButton,
  keep: text.stay,
};

type Ending = { status: 'success' | 'info'; title: string; message: string };

/** Undefined while there is still something to cancel. */
function endingOf({
  registration_status: status,
  held_seat,
  event_cancelled,
  started,
}: Cancellable): Ending | undefined {
  if (event_cancelled) return { status: 'info', title: text.lapsedTitle, message: text.eventCancelled };
  if (status === 'cancelled') {
    return held_seat
      ? { status: 'success', title: text.doneTitle, message: text.done }
      : { status: 'success', title: text.leftTitle, message: text.left };
  }
  if (status === 'expired') return { status: 'info', title: text.lapsedTitle, message: text.lapsed };
  return started ? { status: 'info', title: text.lapsedTitle, message: text.tooLate } : undefined;
}

function Cancellation({ token, found }: { token: string; found: Cancellable }): ReactNode {
  const submission = useSubmission();
  const [outcome, setOutcome] = useState<Outcome<CancellationAnswer> | undefined>(
    submission?.intent === 'cancel' ? submission.outcome : undefined,
  );
  const [sending, setSending] = useState(false);
  const registration = outcome?.ok ? { ...found, ...outcome.answer } : found;
  const details = <Details rows={{ Event: registration.event_title, Date: registration.shownDate }} />;

  async function cancel(): Promise<void> {
    setSending(true);
    setOutcome(await api.cancel(token));
    setSending(false);
  }

  const ending = endingOf(registration);
  if (ending) {
    return (
      <Verdict status={ending.status} title={ending.title}>
        <p>{ending.message}</p>
        {details}
        <WaysOn />
      </Verdict>
    );
  }

  const wording = registration.registration_status === 'waiting' ? PLACE_IN_LINE : SEAT;
  return (
    <Verdict status="info" title={wording.title} mark={<CalendarX size={28} />}>
      <p>{wording.prompt}</p>
      {details}
      {outcome?.ok === false && <Notice status="error">{outcome.error ?? text.failed}</Notice>}
      <form
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          void cancel();
        }}
      >
        <FormFields intent="cancel" />
        <ButtonRow className={styles.buttons}>
          <Button type="submit" variant="danger" busy={sending}>
            {wording.button}
          </Button>
          <ButtonLink href={eventPath(registration.event_slug)} variant="secondary">
            {wording.keep}
          </ButtonLink>
        </ButtonRow>
      </form>
    </Verdict>
  );
}

export function CancellationPage({
  token,
  registration,
}: {
  token: string;
  registration: Read<Cancellable>;
}): ReactNode {
  return (
    <LinkCard>
      {registration.state === 'loaded' && <Cancellation token={token} found={registration.value} />}
      {registration.state === 'not-found' && (
        <Verdict status="warning" title={text.invalidTitle}>
          <p>{text.invalid}</p>
          <WaysOn />
        </Verdict>
      )}
      {registration.state === 'failed' && (
        <Verdict status="error" title={text.failedTitle}>
          <p>{text.failed}</p>
          <RetryButton />
          <WaysOn quiet />
        </Verdict>
      )}
    </LinkCard>
  );
}
