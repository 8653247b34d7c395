import { useMutation } from '@tanstack/react-query';
import { Download, Pencil, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Erasure } from '#shared/contracts/operator-records.ts';
import type { HandOver, PersonPage } from '#shared/contracts/people.ts';
import { call } from '#client/console/api/call.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { CorrectDialog } from './correct-dialog.tsx';
import { EraseDialog } from './erase-dialog.tsx';

const TIME_TO_SAVE = 60_000;

async function download(id: string): Promise<void> {
  const { data } = await call<{ data: HandOver }>('POST', `/people/${id}/hand-over`);
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, undefined, 2)], { type: 'application/json' }));
  const name = `personal-data-${data.made_at.slice(0, 10)}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
  toast('Downloaded. Read it before you send it: it holds staff notes, and may quote other people.');
}

/** What an admin does when someone asks about their data. */
export function TheirData({ person }: { person: PersonPage }): ReactNode {
  const { id, email } = person.data;
  const [isCorrecting, setCorrecting] = useState(false);
  const handOver = useMutation({ mutationFn: () => download(id) });
  const preview = useMutation({
    mutationFn: () => call<Erasure>('POST', '/erasures', { body: { email, dry_run: true } }),
    gcTime: 0,
  });
  const error = handOver.error ?? preview.error;
  return (
    <Panel title="Their data">
      <p className="muted">
        For when they ask what is held, or to have it corrected or erased. Each goes in the audit log.
      </p>
      <div className="row">
        <Button icon={Download} busy={handOver.isPending} onClick={() => handOver.mutate()}>
          Download everything
        </Button>
        <Button icon={Pencil} onClick={() => setCorrecting(true)}>
          Correct
        </Button>
        <Button icon={Trash2} busy={preview.isPending} onClick={() => preview.mutate()}>
          Erase…
        </Button>
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
      {isCorrecting && <CorrectDialog person={person} onClose={() => setCorrecting(false)} />}
      {preview.data && <EraseDialog email={email} going={preview.data} onClose={preview.reset} />}
    </Panel>
  );
}
