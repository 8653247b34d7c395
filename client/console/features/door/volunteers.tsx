import { Copy, UserPlus, Users } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange, useRead } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Empty, Loaded, Notice } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { Volunteer } from '#shared/contracts/door.ts';

const EVERY = 15_000;

function LinkDialog({ email, url, onClose }: { email: string; url: string; onClose: () => void }): ReactNode {
  const [said, setSaid] = useState<string>();
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(url);
    setSaid('Copied.');
  }
  return (
    <Dialog title="Their link" onClose={onClose}>
      <p>
        It has been mailed to <strong>{email}</strong>. Whoever has it sees this event’s guest list, so send it only to
        them.
      </p>
      <Input label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
      <div className="row">
        <Button
          variant="main"
          icon={Copy}
          onClick={() => void copy().catch(() => setSaid('Select the link, and copy it.'))}
        >
          Copy the link
        </Button>
        <output>{said}</output>
      </div>
    </Dialog>
  );
}

export function Volunteers({ door, isOpen }: { door: string; isOpen: boolean }): ReactNode {
  const path = `${door}/volunteers`;
  const read = useRead<{ data: Volunteer[] }>(path, { every: EVERY });
  const [typed, setTyped] = useState<string>();
  const [leaving, setLeaving] = useState<Volunteer>();
  const add = useChange((email: string) => call<{ url: string }>('POST', path, { body: { email } }));
  const remove = useChange(({ id }: Volunteer) => call('DELETE', `${path}/${id}`));
  function close(): void {
    setTyped(undefined);
    setLeaving(undefined);
    add.reset();
    remove.reset();
  }
  function onRemoved(): void {
    close();
    toast('Removed. Their link no longer works.');
  }
  const columns: Column<Volunteer>[] = [
    { heading: 'Volunteer', cell: ({ email }) => <strong>{email}</strong> },
    { heading: 'Last sign-in', cell: ({ signed_in_at }) => (signed_in_at ? <Time of={signed_in_at} /> : 'Not yet') },
    {
      heading: 'Actions',
      hideHeading: true,
      cell: (volunteer) => (
        <div className="row">
          {isOpen && (
            <Button
              aria-label={`Mail and show the link of ${volunteer.email}`}
              onClick={() => add.mutate(volunteer.email)}
            >
              Mail and show the link
            </Button>
          )}
          <Button aria-label={`Remove ${volunteer.email}`} onClick={() => setLeaving(volunteer)}>
            Remove
          </Button>
        </div>
      ),
    },
  ];
  const addButton = isOpen && (
    <Button icon={UserPlus} onClick={() => setTyped('')}>
      Add a volunteer
    </Button>
  );
  return (
    <Panel title="Volunteers" actions={addButton}>
      {add.error && typed === undefined && <Notice tone="error">{add.error.message}</Notice>}
      <Loaded read={read}>
        {({ data }) =>
          data.length > 0 ? (
            <Table caption="Volunteers" columns={columns} rows={data} keyOf={({ id }) => id} />
          ) : (
            <Empty icon={Users} title="No volunteers">
              A volunteer gets a link that opens this door and nothing else, and ends with the event.
            </Empty>
          )
        }
      </Loaded>
      {typed !== undefined && !add.data && (
        <Dialog
          title="Add a volunteer"
          onClose={close}
          error={add.error?.fields.email ? undefined : add.error?.message}
          submit={{ label: 'Add, and mail their link', busy: add.isPending, onSubmit: () => add.mutate(typed) }}
        >
          <Input
            label="Email address"
            type="email"
            value={typed}
            error={add.error?.fields.email}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Dialog>
      )}
      {add.data && <LinkDialog email={add.variables} url={add.data.url} onClose={close} />}
      {leaving && (
        <Dialog
          title={`Remove ${leaving.email}?`}
          onClose={close}
          error={remove.error?.message}
          submit={{
            label: 'Remove the volunteer',
            danger: true,
            busy: remove.isPending,
            onSubmit: () => remove.mutate(leaving, { onSuccess: onRemoved }),
          }}
        >
          <p>
            Their link ends, and their phone drops the guest list when it next has a signal. Scans that it has not sent
            wait there until someone else signs in on it.
          </p>
        </Dialog>
      )}
    </Panel>
  );
}
