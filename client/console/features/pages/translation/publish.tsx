import { useState, type ReactNode } from 'react';
import { ApiError, call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Checkbox } from '#client/console/ui/field.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { PublishedTranslation } from '#shared/contracts/operator-content.ts';
import type { Autosave } from '../autosave.ts';
import { isSameText, type Address } from '../content.ts';
import { inStaffWords } from '../staff-words.ts';
import { filledIn, type Original } from './words.ts';

export type Translating = { address: Address; original: Original; autosave: Autosave };
export type Review = { content: Content; outcome: PublishedTranslation; isOverNewer: boolean };
type How = { dry_run?: boolean; preview?: boolean; overwrite?: boolean; checked?: boolean };

export async function send(
  { address, original, autosave }: Translating,
  { fields, source, version }: Content,
  { dry_run, preview, ...how }: How,
): Promise<PublishedTranslation> {
  const words = { translates: address.slug, ...filledIn(original.fields, fields), source };
  const translations = [{ ...words, version, based_on: original.based_on, working_copy: autosave.workingCopy, ...how }];
  const body = { translations, dry_run, preview };
  return (await call<{ translations: [PublishedTranslation] }>('POST', `/${address.kind}`, { body })).translations[0];
}

export async function tryPublishing(translating: Translating, content: Content, overwrite = false): Promise<Review> {
  try {
    return { content, isOverNewer: overwrite, outcome: await send(translating, content, { dry_run: true, overwrite }) };
  } catch (error) {
    if (overwrite || !(error instanceof ApiError && 'translations.0.version' in error.fields)) throw error;
    return tryPublishing(translating, content, true);
  }
}

type Props = { translating: Translating; review: Review; onDone: () => void; onClose: () => void };

export function PublishTranslation({ translating, review, onDone, onClose }: Props): ReactNode {
  const { content, outcome, isOverNewer } = review;
  const [checked, setChecked] = useState(false);
  const publish = useChange(async () => {
    if (!isSameText(content, translating.autosave.state().content))
      throw new Error('The draft has just changed. Go back, and publish again.');
    await send(translating, content, { overwrite: isOverNewer, checked });
    toast('The translation is published.');
    onDone();
  });
  const isIdle = outcome.outcome === 'unchanged' && !checked;
  const notes = outcome.notes.filter(({ message }) => !(checked && message.includes('has changed in the original')));
  return (
    <Dialog
      title="Publish this translation"
      onClose={onClose}
      error={publish.error ? inStaffWords(publish.error.message) : undefined}
      submit={{
        label: isOverNewer ? 'Replace the newer translation' : 'Publish',
        danger: isOverNewer,
        disabled: isIdle,
        busy: publish.isPending,
        onSubmit: () => publish.mutate(),
      }}
    >
      {isOverNewer && (
        <Notice tone="warning">
          Someone has published this translation since your draft was begun. Yours would replace theirs.
        </Notice>
      )}
      <p>
        Visitors will find it at <strong>{outcome.url}</strong>
      </p>
      <p>{outcome.outcome === 'unchanged' ? 'The site already has these words.' : 'Nobody is mailed.'}</p>
      {[...new Set(notes.map(({ message }) => inStaffWords(message)))].map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {translating.original.outdated && (
        <Checkbox
          label="I have checked it, and it is right for the original as it is now"
          checked={checked}
          onChange={({ target }) => setChecked(target.checked)}
        />
      )}
    </Dialog>
  );
}
