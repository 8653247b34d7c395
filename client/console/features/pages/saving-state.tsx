// How an editor's saving stands, as its writer is told.
import type { ReactNode } from 'react';
import { useSession } from '#client/console/api/session.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { Editing } from '#shared/contracts/editing.ts';
import type { Autosave, Saving } from './autosave.ts';

export type Opened = { editing: Editing; autosave: Autosave };

export function SavingStatus({ saving: { status, hasDraft } }: { saving: Saving }): ReactNode {
  const said = {
    saved: hasDraft ? 'Draft saved' : 'No changes',
    saving: 'Saving…',
    failing: 'Not saved',
    conflict: 'Not saved',
  };
  return <output className="muted">{said[status]}</output>;
}

export function SavingNotices({ editing: { draft }, autosave, saving }: Opened & { saving: Saving }): ReactNode {
  const { email } = useSession().staff;
  return (
    <>
      {saving.status === 'failing' && (
        <Notice tone="warning">
          {`${saving.refusal ? `The draft cannot be saved: ${saving.refusal}.` : 'The site cannot be reached, so saving will be tried again.'} ${saving.isSafe ? 'What you write is kept in this browser meanwhile.' : 'Keep this tab open.'}`}
        </Notice>
      )}
      {autosave.wasRecovered && (
        <Notice>What you had written and not yet saved has been brought back from this browser.</Notice>
      )}
      {draft && draft.author !== email && (
        <Notice>
          {`You are going on with a draft that ${draft.author ?? 'someone'} saved on `}
          <Time of={draft.saved_at} />.
        </Notice>
      )}
    </>
  );
}

export function PreviewNotice({ url }: { url: string }): ReactNode {
  const link = (
    <ButtonLink href={url} target="_blank" rel="noreferrer">
      Open the preview
    </ButtonLink>
  );
  return <Notice action={link}>Anyone with the preview’s address can see it for a day.</Notice>;
}
