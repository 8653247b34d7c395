import { useState, type ReactNode } from 'react';
import { call, withQuery } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Checkbox, Input } from '#client/console/ui/field.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { ListedStaff } from '#shared/contracts/staff.ts';
import styles from './admin.module.css';
import { ROLES } from './roles.ts';

type Props = { member: ListedStaff; onClose: () => void };

/** With no `member`, it adds one. */
export function MemberDialog({ member, onClose }: { member?: ListedStaff; onClose: () => void }): ReactNode {
  const { staff } = useSession();
  const [role, setRole] = useState(member?.role ?? 'marketing');
  const save = useChange(async (values: FormData) => {
    const last_day = values.get('last_day') || null;
    const change = { role, last_day: last_day === member?.last_day ? undefined : last_day };
    if (member) await call('PUT', `/staff/${member.id}`, { body: change });
    else await call('POST', '/staff', { body: { ...change, email: values.get('email') } });
    toast(member ? 'Saved. It counts at once.' : `Added. Tell them to sign in at ${location.host}.`);
    onClose();
  });
  const { error } = save;
  const badAddress = error?.fields.email && 'Enter a whole address, such as name@example.com.';
  const emailError = error?.reason === 'duplicate' ? error.message : badAddress;
  return (
    <Dialog
      title={member ? `Change ${member.email}` : 'Add a member of staff'}
      onClose={onClose}
      error={emailError || error?.fields.last_day ? undefined : error?.message}
      submit={{ label: member ? 'Save' : 'Add to the staff', busy: save.isPending, onSubmit: save.mutate }}
    >
      {!member && <Input label="Email address" type="email" name="email" autoComplete="off" error={emailError} />}
      <fieldset className={styles.roles}>
        <legend>Role</legend>
        {ROLES.map((each) => (
          <Checkbox
            key={each.role}
            type="radio"
            name="role"
            checked={role === each.role}
            onChange={() => setRole(each.role)}
            label={
              <>
                {each.name} <span className={styles.note}>{each.may}</span>
              </>
            }
          />
        ))}
      </fieldset>
      {role !== 'admin' && (
        <Input
          label="Last day"
          type="date"
          name="last_day"
          defaultValue={member?.last_day ?? ''}
          hint="Their access ends with this day. Leave it empty for no end."
          error={error?.fields.last_day}
        />
      )}
      {member?.id === staff.id && role !== 'admin' && (
        <Notice tone="warning">This is you. Only another admin can change it back.</Notice>
      )}
    </Dialog>
  );
}

export function RemoveDialog({ member, onClose }: Props): ReactNode {
  const isSelf = useSession().staff.id === member.id;
  const remove = useChange(async () => {
    await call('DELETE', `/staff/${member.id}`);
    toast(`${member.email} is no longer on the staff.`);
    onClose();
  });
  return (
    <Dialog
      title={`Remove ${member.email}`}
      onClose={onClose}
      error={remove.error?.message}
      submit={{ label: 'Remove and sign out', danger: true, busy: remove.isPending, onSubmit: () => remove.mutate() }}
    >
      <p>
        {isSelf ? 'This is you. You' : 'They'} will be signed out everywhere at once. Past work stays, and so does the
        audit log.
      </p>
    </Dialog>
  );
}

export function SessionsDialog({ member, onClose }: Props): ReactNode {
  const end = useChange((session: string | undefined) =>
    call('DELETE', withQuery(`/staff/${member.id}/sessions`, { session })),
  );
  const everywhere = {
    label: 'Sign out everywhere',
    danger: true,
    busy: end.isPending,
    onSubmit: () => end.mutate(undefined),
  };
  return (
    <Dialog
      title={`Where ${member.email} is signed in`}
      onClose={onClose}
      error={end.error?.message}
      submit={member.sessions.length > 0 ? everywhere : undefined}
    >
      {member.sessions.length === 0 && <Notice tone="success">Signed out everywhere.</Notice>}
      {member.sessions.map(({ id, browser, created_at, active_at }) => (
        <div key={id} className={`row ${styles.session}`}>
          <p>
            <strong>{browser}</strong>
            <span className={styles.note}>
              Signed in <Time of={created_at} />
            </span>
            <span className={styles.note}>
              Last active <Time of={active_at} />
            </span>
          </p>
          <Button aria-label={`Sign out of ${browser}`} busy={end.isPending} onClick={() => end.mutate(id)}>
            Sign out
          </Button>
        </div>
      ))}
    </Dialog>
  );
}
