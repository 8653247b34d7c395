import { Video } from 'lucide';
import type { ReactNode } from 'react';
import { Verdict, WaysOn } from '#client/features/events/links/link-card.tsx';
import { LinkCard } from '#client/features/events/links/link-frame.tsx';
import { EventDetails, SituationVerdict } from '#client/features/events/links/situation.tsx';
import { RetryButton } from '#client/features/events/retry-button.tsx';
import { useData, useSite, useSubmission } from '#client/renderer/page-context.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { Joining } from '#shared/contracts/guest-pages.ts';
import { INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Data } from './+data.ts';

function WayIn({ situation, is_confirmed, meeting_url, timing, counts_from, attended }: Joining): ReactNode {
  const words = useWords('join');
  const { timeZone } = useSite();
  const language = useLanguage();
  const outcome = useSubmission('join')?.outcome;
  if (!is_confirmed) return <SituationVerdict situation={situation} timeZone={timeZone} title={words.endedTitle} />;
  const details = <EventDetails situation={situation} timeZone={timeZone} />;
  if (!meeting_url) {
    return (
      <Verdict status="info" title={words.notOnlineTitle}>
        <p>{words.notOnline}</p>
        {details}
      </Verdict>
    );
  }
  const standing = attended
    ? words.attended
    : fill(words.timing[timing], { time: formatDate(counts_from, timeZone, language) });
  const isUnrecorded = outcome && timing === 'now' && !attended;
  return (
    <Verdict status="info" title={outcome?.ok ? words.leavingTitle : words.title} mark={<Icon of={Video} size={28} />}>
      {isUnrecorded ? <Notice status="warning">{words.notRecorded}</Notice> : <p>{standing}</p>}
      {outcome?.ok && <p>{words.leaving}</p>}
      {outcome ? (
        <ButtonLink href={meeting_url} rel="noreferrer" block>
          {words.open}
        </ButtonLink>
      ) : (
        <form method="post">
          <input type="hidden" name={INTENT_FIELD} value="join" />
          <Button type="submit" block>
            {words.button}
          </Button>
        </form>
      )}
      {details}
      <p>{words.personal}</p>
    </Verdict>
  );
}

export function Page(): ReactNode {
  const words = useWords('join');
  const found = useData<Data>();
  const outcome = useSubmission('join')?.outcome;
  const joining = outcome?.ok ? outcome.answer : found.state === 'loaded' ? found.value : undefined;
  return (
    <LinkCard meta={words.meta}>
      {joining && <WayIn {...joining} />}
      {!joining && found.state === 'not-found' && (
        <Verdict status="warning" title={words.invalidTitle}>
          <p>{words.invalid}</p>
          <WaysOn />
        </Verdict>
      )}
      {!joining && found.state === 'failed' && (
        <Verdict status="error" title={words.failedTitle}>
          <p>{words.failed}</p>
          <RetryButton />
        </Verdict>
      )}
    </LinkCard>
  );
}
