import { BadgeCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Details, Verdict } from '#client/features/events/links/link-card.tsx';
import { LinkCard } from '#client/features/events/links/link-frame.tsx';
import { RetryButton } from '#client/features/events/retry-button.tsx';
import { useData } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { Certified } from '#shared/contracts/guest-pages.ts';
import { showCertified } from '#shared/rules/certificates.ts';
import { fill } from '#shared/rules/fill.ts';
import type { Data } from './+data.ts';

function Genuine({ certified }: { certified: Certified }): ReactNode {
  const words = useWords('certificate');
  const { date, hours, issued } = showCertified(certified, { ...words, language: useLanguage() });
  return (
    <Verdict status="success" title={words.validTitle} mark={<Icon of={BadgeCheck} size={28} />}>
      <p>{fill(words.valid, { issuer: certified.issuer })}</p>
      <Details
        rows={[
          [words.name, certified.name],
          [words.event, certified.event_title],
          [words.date, date],
          [words.hours, hours],
          [words.issuer, certified.issuer],
          [words.issued, issued],
        ]}
      />
    </Verdict>
  );
}

export function Page(): ReactNode {
  const words = useWords('certificate');
  const found = useData<Data>();
  return (
    <LinkCard meta={words.meta}>
      {found.state === 'loaded' &&
        (found.value.certificate ? (
          <Genuine certified={found.value.certificate} />
        ) : (
          <Verdict status="warning" title={words.withdrawnTitle}>
            <p>{words.withdrawn}</p>
          </Verdict>
        ))}
      {found.state === 'not-found' && (
        <Verdict status="warning" title={words.unknownTitle}>
          <p>{words.unknown}</p>
        </Verdict>
      )}
      {found.state === 'failed' && (
        <Verdict status="error" title={words.failedTitle}>
          <p>{words.failed}</p>
          <RetryButton />
        </Verdict>
      )}
    </LinkCard>
  );
}
