import { useEffect, useState, type ReactNode } from 'react';
import type { FollowedLead, LeadNote, NoteRequest } from '#shared/contracts/leads.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { TextArea } from '#client/console/ui/field.tsx';
import { Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Time } from '#client/console/ui/words.tsx';
import styles from './leads.module.css';

/** By lead, so that a look at another screen loses nothing. In memory, so that none stays on a shared computer. */
const unsent = new Map<string, NoteRequest>();

// randomUUID is missing where the console is served without HTTPS.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

function NoteForm({ leadId }: { leadId: string }): ReactNode {
  const [draft, setDraft] = useState(() => unsent.get(leadId) ?? { key: newKey(), text: '' });
  function keep(next: NoteRequest): void {
    unsent.set(leadId, next);
    setDraft(next);
  }
  const add = useChange(async (body: NoteRequest) => {
    await call('POST', `/leads/${leadId}/notes`, { body });
    // What was typed meanwhile stays, and under the same key it completes this note.
    if ((unsent.get(leadId) ?? body).text === body.text) keep({ key: newKey(), text: '' });
    toast('Note added.');
  });

  const hasText = draft.text.trim() !== '';
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (hasText) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasText]);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate(draft);
      }}
    >
      <TextArea
        label="New note"
        rows={3}
        hint="If this person asks for their data, they get these notes too."
        value={draft.text}
        error={add.error?.message}
        onChange={({ target }) => keep({ ...draft, text: target.value })}
      />
      <div>
        <Button type="submit" variant="main" busy={add.isPending}>
          Add the note
        </Button>
      </div>
    </form>
  );
}

function DeleteNote({ leadId, note, onClose }: { leadId: string; note: LeadNote; onClose: () => void }): ReactNode {
  const remove = useChange(() => call('DELETE', `/leads/${leadId}/notes/${note.id}`));
  const onSubmit = (): void => remove.mutate(undefined, { onSuccess: onClose });
  return (
    <Dialog
      title="Delete this note?"
      onClose={onClose}
      error={remove.error?.message}
      submit={{ label: 'Delete the note', danger: true, busy: remove.isPending, onSubmit }}
    >
      <p className={styles.message}>{note.text}</p>
    </Dialog>
  );
}

export function Notes({ lead }: { lead: FollowedLead }): ReactNode {
  const { staff, may } = useSession();
  const [deleting, setDeleting] = useState<LeadNote>();
  return (
    <Panel title="Notes">
      <NoteForm key={lead.id} leadId={lead.id} />
      {lead.notes.length > 0 && (
        <Lines>
          {lead.notes.map((note) => (
            <Line
              key={note.id}
              title={<strong>{note.author ?? 'A connected program'}</strong>}
              about={<Time of={note.created_at} />}
              aside={
                (may() || note.author === staff.email) && (
                  <Button variant="quiet" onClick={() => setDeleting(note)}>
                    Delete
                  </Button>
                )
              }
            >
              <p className={styles.typed}>{note.text}</p>
            </Line>
          ))}
        </Lines>
      )}
      {deleting && <DeleteNote leadId={lead.id} note={deleting} onClose={() => setDeleting(undefined)} />}
    </Panel>
  );
}
