import type { ReactNode } from 'react';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import type { Autosave } from './autosave.ts';
import { isSameText, publish, type Address, type Outcome } from './content.ts';
import { andMail, Letters } from './letters.tsx';
import { inStaffWords, labelOf, NOUNS } from './staff-words.ts';

/** A dry run of `content`. `isOverNewer` if the page has been published from elsewhere since its editing began. */
export type Review = { content: Content; outcome: Outcome; isOverNewer: boolean; isScheduled: boolean };
type Props = { address: Address; review: Review; autosave: Autosave; onDone: () => void; onClose: () => void };

export function PublishDialog({ address, review, autosave, onDone, onClose }: Props): ReactNode {
  const { content, outcome, isOverNewer, isScheduled } = review;
  const { changes, mail, seats_taken = 0 } = outcome;
  const notesOn = (isText: boolean): string[] => [
    ...new Set(outcome.notes.filter(({ field }) => !field === isText).map(({ message }) => inStaffWords(message))),
  ];
  const isComingBack = changes.some(({ field }) => field === 'published');
  const send = useChange(async () => {
    // As when an upload has finished meanwhile.
    if (!isSameText(content, autosave.state().content))
      throw new Error('The draft has just changed. Go back, and publish again.');
    await publish(address, content, { working_copy: autosave.workingCopy });
    toast(isScheduled ? 'Scheduled.' : 'Published. It is on the site within five seconds.');
    onDone();
  });
  const changed = changes.flatMap(({ field }) => labelOf(field) ?? []);
  const seats = Number(content.fields.max_participants ?? Infinity);
  const action = isOverNewer
    ? 'Replace the newer version'
    : isScheduled
      ? 'Schedule'
      : isComingBack
        ? 'Bring it back'
        : 'Publish';
  const isOutdated = send.error?.reason === 'version_conflict';
  return (
    <Dialog
      wide={Boolean(mail?.people)}
      title={`${isScheduled ? 'Schedule' : 'Publish'} this ${NOUNS[address.kind]}`}
      onClose={onClose}
      error={
        isOutdated
          ? 'Someone has just published it. Go back, and publish again to see what yours would change.'
          : send.error
            ? inStaffWords(send.error.message)
            : undefined
      }
      submit={{
        label: andMail(action, mail),
        busy: send.isPending,
        danger: isOverNewer,
        onSubmit: () => send.mutate(),
      }}
    >
      {isOverNewer && (
        <Notice tone="warning">
          Someone has published this page since your draft was begun. Yours would replace theirs, which stays under
          “Versions”.
        </Notice>
      )}
      <p>
        {isScheduled ? (
          <>
            It stays hidden until <Time of={textOf(content.fields.publish_date)} />, and is then at{' '}
          </>
        ) : content.fields.visibility === 'unlisted' ? (
          'It is in no list. Give your guests this address: '
        ) : (
          'Visitors will find it at '
        )}
        <strong>{outcome.url}</strong>
      </p>
      {changed.length > 0 && <p>{`What changes: ${changed.join(', ')}.`}</p>}
      {outcome.cancelled && <Notice tone="warning">The event stays cancelled.</Notice>}
      {seats < seats_taken && (
        <Notice tone="warning">{`${counted(seats_taken, 'seat is', 'seats are')} taken already. Nobody loses theirs.`}</Notice>
      )}
      {notesOn(false).map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {notesOn(true).length > 0 && (
        <Notice tone="warning">
          <strong>Some of the text will not appear as written</strong>
          <ul>
            {notesOn(true).map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      {mail && outcome.outcome !== 'created' && <Letters mail={mail} />}
    </Dialog>
  );
}
