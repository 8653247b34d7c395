import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Badge, Loaded } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import type { ListedStaff } from '#shared/contracts/staff.ts';
import { AdminScreen } from './admin-screen.tsx';
import styles from './admin.module.css';
import { MemberDialog, RemoveDialog, SessionsDialog } from './member-dialogs.tsx';
import { ROLES } from './roles.ts';

type Open = { dialog: 'add' | 'change' | 'remove' | 'sessions'; id?: string };

function Access({ last_day, expired }: ListedStaff): ReactNode {
  if (!last_day) return 'No end';
  const day = new Date(last_day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  return expired ? <Badge tone="warning">Ended {day}</Badge> : `Until ${day}`;
}

function columnsFor(ownId: string, open: (open: Open) => void): Column<ListedStaff>[] {
  return [
    {
      heading: 'Person',
      cell: ({ id, email }) => (
        <>
          <strong>{email}</strong> {id === ownId && <Badge>You</Badge>}
        </>
      ),
    },
    { heading: 'Role', cell: (row) => ROLES.find(({ role }) => role === row.role)?.name },
    { heading: 'Access', cell: (row) => <Access {...row} /> },
    { heading: 'Last sign-in', cell: ({ signed_in_at }) => (signed_in_at ? <Time of={signed_in_at} /> : 'Not yet') },
    {
      heading: 'Actions',
      hideHeading: true,
      cell: ({ id, email, sessions }) => (
        <div className={`row ${styles.actions}`}>
          {sessions.length > 0 && (
            <Button
              aria-label={`${counted(sessions.length, 'session')} of ${email}`}
              onClick={() => open({ dialog: 'sessions', id })}
            >
              {counted(sessions.length, 'session')}
            </Button>
          )}
          <Button aria-label={`Change ${email}`} onClick={() => open({ dialog: 'change', id })}>
            Change
          </Button>
          <Button aria-label={`Remove ${email}`} onClick={() => open({ dialog: 'remove', id })}>
            Remove
          </Button>
        </div>
      ),
    },
  ];
}

export function Staff(): ReactNode {
  const { staff } = useSession();
  const read = useRead<{ data: ListedStaff[] }>('/staff');
  const [open, setOpen] = useState<Open>();
  const member = read.data?.data.find(({ id }) => id === open?.id);
  const close = (): void => setOpen(undefined);
  return (
    <AdminScreen
      about="Only the people listed here can sign in."
      actions={
        <Button variant="main" icon={Plus} onClick={() => setOpen({ dialog: 'add' })}>
          Add a member of staff
        </Button>
      }
    >
      <Loaded read={read}>
        {({ data }) => (
          <Table caption="Staff" columns={columnsFor(staff.id, setOpen)} rows={data} keyOf={({ id }) => id} />
        )}
      </Loaded>
      {open?.dialog === 'add' && <MemberDialog onClose={close} />}
      {member && open?.dialog === 'change' && <MemberDialog member={member} onClose={close} />}
      {member && open?.dialog === 'remove' && <RemoveDialog member={member} onClose={close} />}
      {member && open?.dialog === 'sessions' && <SessionsDialog member={member} onClose={close} />}
    </AdminScreen>
  );
}
