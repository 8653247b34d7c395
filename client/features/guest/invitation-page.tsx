import type { ReactNode } from 'react';
import { Island } from '#client/islands/island.tsx';
import { useSite, useSubmission } from '#client/renderer/page-context.ts';
import { useWords } from '#client/ui/words.ts';
import type { Invitation } from '#shared/contracts/guest-pages.ts';
import type { Read } from '#shared/core-reader.ts';
import { island as invitationIsland } from './invitation.island.tsx';
import { latest, PersonalFrame, Unopened, useLink } from './personal-frame.tsx';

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
