import { EyeOff, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { pathOf } from '../content.ts';
import type { Translating } from './publish.tsx';
import { OF_TRANSLATION } from './words.ts';

type Props = { translating: Translating; isPublished: boolean; hasDraft: boolean; reopen: () => void };

export function TranslationActions({
  translating: { address, autosave },
  isPublished,
  hasDraft,
  reopen,
}: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  // Saving first keeps the words, and shows that the draft is still this editor's.
  async function deleteAt(path: string, done: string): Promise<void> {
    autosave.touch();
    if (!(await autosave.flush())) throw new Error('The draft could not be saved, so nothing has changed.');
    await call('DELETE', path + OF_TRANSLATION);
    toast(done);
    reopen();
  }
  const remove = useChange(() =>
    deleteAt(pathOf(address), 'The translation is off the site. Its words stay here as a draft.'),
  );
  const discard = useChange(() => deleteAt(`${pathOf(address)}/draft`, 'The draft is discarded.'));
  return (
    <>
      <div className="row">
        {hasDraft && (
          <Button variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
            Discard the draft
          </Button>
        )}
        {isPublished && (
          <Button variant="quiet" icon={EyeOff} busy={remove.isPending} onClick={() => remove.mutate()}>
            Remove the translation
          </Button>
        )}
      </div>
      {remove.error && <Notice tone="error">{remove.error.message}</Notice>}
      {isAsking && (
        <Dialog
          title="Discard the draft"
          onClose={() => setAsking(false)}
          error={discard.error?.message}
          submit={{
            label: 'Discard the draft for good',
            danger: true,
            busy: discard.isPending,
            onSubmit: () => discard.mutate(),
          }}
        >
          <p>
            {isPublished
              ? 'The changes that are not published go. The translation stays as it is.'
              : 'It is not published, so nothing of it is kept.'}
          </p>
        </Dialog>
      )}
    </>
  );
}
