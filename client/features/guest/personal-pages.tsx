import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { usePage, useSite, useSubmission } from '#client/renderer/page-context.ts';
import { useWords } from '#client/ui/words.ts';
import type { GuestPage, Invitation } from '#shared/contracts/guest-pages.ts';
import type { Read } from '#shared/core-reader.ts';
import type { Outcome } from '#shared/outcome.ts';
import { island as invitationIsland } from './invitation.island.tsx';
import { OWN_CHANGES } from './own-change.ts';
import { island as ownPage } from './own-page.island.tsx';
import { PersonalFrame, Unopened } from './personal-frame.tsx';

function useLink(): { token: string; timeZone: string } {
  return { token: usePage().routeParams.token ?? '', timeZone: useSite().timeZone };
}

function latest<Answer>(found: Read<Answer>, outcome: Outcome<Answer> | undefined): Answer | undefined {
  if (outcome?.ok) return outcome.answer;
  return found.state === 'loaded' ? found.value : undefined;
}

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

export function InvitationPage({ found }: { found: Read<Invitation> }): ReactNode {
  const link = { ...useLink(), brand: useSite().brandName };
  const [accepted, turnedDown] = [useSubmission('accept'), useSubmission('turn_down')];
  const invitation = latest(found, (accepted ?? turnedDown)?.outcome);
  return (
    <PersonalFrame meta={useWords('invitation').meta}>
      {invitation ? (
        <Island of={invitationIsland} props={{ ...link, invitation, accepted, turnedDown }} />
      ) : (
        <Unopened isUnknown={found.state === 'not-found'} />
      )}
    </PersonalFrame>
  );
}
