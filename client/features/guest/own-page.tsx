import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { useSubmission } from '#client/renderer/page-context.ts';
import { useWords } from '#client/ui/words.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import type { Read } from '#shared/core-reader.ts';
import { OWN_CHANGES } from './own-change.ts';
import { island as ownPage } from './own-page.island.tsx';
import { latest, PersonalFrame, Unopened, useLink } from './personal-frame.tsx';

export function GuestOwnPage({ found }: { found: Read<GuestPage> }): ReactNode {
  const link = useLink();
  const posted = useSubmission(...OWN_CHANGES);
  const page = latest(found, posted?.outcome);
  return (
    <PersonalFrame meta={useWords('guest').meta}>
      {page ? (
        <Island of={ownPage} props={{ ...link, page, posted }} />
      ) : (
        <Unopened isUnknown={found.state === 'not-found'} />
      )}
    </PersonalFrame>
  );
}
