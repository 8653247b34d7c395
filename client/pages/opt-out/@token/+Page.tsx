import { MailX } from 'lucide';
import type { ReactNode } from 'react';
import { Details, Verdict, WaysOn } from '#client/features/events/links/link-card.tsx';
import { LinkCard } from '#client/features/events/links/link-frame.tsx';
import { RetryButton } from '#client/features/events/retry-button.tsx';
import { useData, useSubmission } from '#client/renderer/page-context.ts';
import { Button } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useWords } from '#client/ui/words.ts';
import type { OptOut } from '#shared/contracts/opt-out.ts';
import { INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import type { Data } from './+data.ts';

function Choice({ email, opted_out }: OptOut): ReactNode {
  const words = useWords('optOut');
  const outcome = useSubmission('opt_out', 'opt_in')?.outcome;
  const isAsking = !opted_out && !outcome?.ok;
  const [title, text] = opted_out
    ? [words.stoppedTitle, words.stopped]
    : isAsking
      ? [words.title, words.prompt]
      : [words.resumedTitle, words.resumed];
  return (
    <Verdict
      status={isAsking ? 'info' : 'success'}
      title={title}
      mark={isAsking ? <Icon of={MailX} size={28} /> : undefined}
    >
      <p>{text}</p>
      <Details rows={[[words.address, email]]} />
      <p>{words.seatMail}</p>
      {outcome?.ok === false && <Notice status="error">{outcome.error ?? words.failed}</Notice>}
      <form method="post">
        <input type="hidden" name={INTENT_FIELD} value={opted_out ? 'opt_in' : 'opt_out'} />
        <Button type="submit" block variant={isAsking ? 'primary' : 'secondary'}>
          {opted_out ? words.undo : words.stop}
        </Button>
      </form>
    </Verdict>
  );
}

export function Page(): ReactNode {
  const words = useWords('optOut');
  const found = useData<Data>();
  const outcome = useSubmission('opt_out', 'opt_in')?.outcome;
  const standing = outcome?.ok ? outcome.answer : found.state === 'loaded' ? found.value : undefined;
  return (
    <LinkCard meta={words.meta}>
      {standing && <Choice {...standing} />}
      {!standing && found.state === 'not-found' && (
        <Verdict status="warning" title={words.invalidTitle}>
          <p>{words.invalid}</p>
          <WaysOn />
        </Verdict>
      )}
      {!standing && found.state === 'failed' && (
        <Verdict status="error" title={words.failedTitle}>
          <p>{words.failed}</p>
          <RetryButton />
        </Verdict>
      )}
    </LinkCard>
  );
}
