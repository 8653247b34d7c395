import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { usePage, useSite, useSubmission } from '#client/renderer/page-context.ts';
import { useWords } from '#client/ui/words.ts';
import type { CancellationAnswer } from '#shared/contracts/answers.ts';
import type { Read } from '#shared/core-reader.ts';
import { RetryButton } from '../retry-button.tsx';
import { canCancel, island as cancellation, NothingToCancel } from './cancellation.island.tsx';
import { island as confirmation } from './confirmation.island.tsx';
import { Verdict, WaysOn } from './link-card.tsx';
import { LinkCard } from './link-frame.tsx';

function useLink(): { token: string; timeZone: string } {
  return { token: usePage().routeParams.token ?? '', timeZone: useSite().timeZone };
}

export function ConfirmationPage(): ReactNode {
  return (
    <LinkCard meta={useWords('confirmation').meta}>
      <Island of={confirmation} props={{ ...useLink(), posted: useSubmission('confirm') }} />
    </LinkCard>
  );
}

export function CancellationPage({ found }: { found: Read<CancellationAnswer> }): ReactNode {
  const words = useWords('cancellation');
  const link = useLink();
  const posted = useSubmission('cancel');
  const registration = posted?.outcome.ok ? posted.outcome.answer : found.state === 'loaded' ? found.value : undefined;
  return (
    <LinkCard meta={words.meta}>
      {registration && canCancel(registration) && (
        <Island of={cancellation} props={{ ...link, registration, posted }} />
      )}
      {registration && !canCancel(registration) && (
        <NothingToCancel
          registration={registration}
          timeZone={link.timeZone}
          leftLine={posted?.values.was === 'waiting'}
        />
      )}
      {!registration && found.state === 'not-found' && (
        <Verdict status="warning" title={words.invalidTitle}>
          <p>{words.invalid}</p>
          <WaysOn />
        </Verdict>
      )}
      {!registration && found.state === 'failed' && (
        <Verdict status="error" title={words.failedTitle}>
          <p>{words.failed}</p>
          <RetryButton />
          <WaysOn quiet />
        </Verdict>
      )}
    </LinkCard>
  );
}
