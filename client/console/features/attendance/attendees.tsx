import { Link } from '@tanstack/react-router';
import { Users } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Attendance, Attendee, CertificateState } from '#shared/contracts/attendance.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input } from '#client/console/ui/field.tsx';
import { Empty, type Tone } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { nameOf, State, Time } from '#client/console/ui/words.tsx';
import styles from './attendance.module.css';

export const CERTIFICATE_STATES: Record<CertificateState, [string, Tone]> = {
  due: ['Not sent yet', 'neutral'],
  respell: ['Name needs respelling', 'warning'],
  sending: ['On its way', 'info'],
  sent: ['Sent', 'success'],
  failed: ['Could not be sent', 'error'],
  withdrawn: ['Withdrawn', 'neutral'],
};

const isIssued = ({ certificate, certificate_name }: Attendee): boolean =>
  certificate_name !== null && certificate !== 'withdrawn';

type DialogProps = { guest: Attendee; title: string | undefined; onClose: () => void };

function SendDialog({ guest, title, onClose }: DialogProps): ReactNode {
  const [name, setName] = useState(guest.certificate_name ?? guest.full_name);
  const send = useChange(async () => {
    await call('POST', `/guests/${guest.id}/certificate`, { body: { name, title } });
    toast(`The certificate is on its way to ${guest.email}.`);
    onClose();
  });
  const label = isIssued(guest) ? 'Send it again' : 'Send the certificate';
  return (
    <Dialog
      title={`Certificate for ${nameOf(guest)}`}
      onClose={onClose}
      error={send.error?.fields.name ? undefined : send.error?.message}
      submit={{ label, busy: send.isPending, onSubmit: () => send.mutate() }}
    >
      {guest.certificate === 'respell' && (
        <p>The certificate’s font cannot draw this name. Write it in Latin letters.</p>
      )}
      <Input
        label="Name on the certificate"
        hint={`Their registration keeps its name. The certificate goes to ${guest.email}.`}
        error={send.error?.fields.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </Dialog>
  );
}

function WithdrawDialog({ guest, onClose }: DialogProps): ReactNode {
  const withdraw = useChange(async () => {
    await call('DELETE', `/guests/${guest.id}/certificate`);
    toast('The certificate is withdrawn.');
    onClose();
  });
  return (
    <Dialog
      title={`Withdraw the certificate of ${nameOf(guest)}?`}
      onClose={onClose}
      error={withdraw.error?.message}
      submit={{ label: 'Withdraw it', danger: true, busy: withdraw.isPending, onSubmit: () => withdraw.mutate() }}
    >
      <p>
        From now on its page says that it is no longer valid. They are not mailed. You can send them a new one later.
      </p>
    </Dialog>
  );
}

type AttendeesProps = { path: string; attendance: Attendance; title: string | undefined };

export function Attendees({ path, attendance: { data, hours }, title }: AttendeesProps): ReactNode {
  const [open, setOpen] = useState<{ Shown: typeof SendDialog; guest: Attendee }>();
  const change = useChange(({ id, attended }: { id: string; attended: boolean }) =>
    call('POST', `/guests/${id}/attendance`, { body: { attended } }),
  );
  function mark(guest: Attendee, attended: boolean): void {
    const ended = isIssued(guest) ? ' Their certificate is no longer valid.' : '';
    const said = `${nameOf(guest)} is marked as ${attended ? 'having attended.' : `not seen.${ended}`}`;
    change.mutateAsync({ id: guest.id, attended }).then(
      () => toast(said, () => mark(guest, !attended)),
      (error: Error) => toast(`Nothing was changed. ${error.message}`),
    );
  }

  const action = (guest: Attendee, label: string, onClick: () => void): ReactNode => (
    <Button variant="quiet" aria-label={`${label}: ${nameOf(guest)}`} onClick={onClick}>
      {label}
    </Button>
  );
  const sendLabel = (guest: Attendee): string =>
    guest.certificate === 'respell' ? 'Respell' : isIssued(guest) ? 'Correct or resend' : 'Send';
  const columns: Column<Attendee>[] = [
    {
      heading: 'Name',
      cell: (guest) => (
        <div className={styles.typed}>
          <Link to={[path, 'guests', guest.id].join('/')}>{nameOf(guest)}</Link>
          <p className="muted">{guest.email}</p>
        </div>
      ),
    },
    { heading: 'Attended', cell: ({ attended_at }) => (attended_at ? <Time of={attended_at} /> : 'Not seen') },
    {
      heading: 'Certificate',
      cell: ({ certificate, certificate_name, full_name }) =>
        certificate && (
          <div className={styles.typed}>
            <State of={CERTIFICATE_STATES[certificate]} />
            {certificate_name && certificate_name !== full_name && <p className="muted">{`As ${certificate_name}`}</p>}
          </div>
        ),
    },
    {
      heading: 'Actions',
      hideHeading: true,
      cell: (guest) => (
        <div className="row">
          {action(guest, guest.attended_at ? 'Unmark' : 'Mark as attended', () => mark(guest, !guest.attended_at))}
          {guest.certificate && action(guest, sendLabel(guest), () => setOpen({ Shown: SendDialog, guest }))}
          {guest.certificate &&
            isIssued(guest) &&
            action(guest, 'Withdraw', () => setOpen({ Shown: WithdrawDialog, guest }))}
        </div>
      ),
    },
  ];
  const shown = columns.filter(({ heading }) => heading !== 'Certificate' || hours !== null || data.some(isIssued));
  return (
    <>
      {data.length === 0 ? (
        <Empty icon={Users} title="Nobody here">
          Confirmed guests are listed here, with whether they came.
        </Empty>
      ) : (
        <Table caption="Confirmed guests" columns={shown} rows={data} keyOf={({ id }) => id} />
      )}
      {open && <open.Shown guest={open.guest} title={title} onClose={() => setOpen(undefined)} />}
    </>
  );
}
