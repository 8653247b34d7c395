import { MailCheck, RotateCw } from 'lucide';
import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange, useRead } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Badge, Empty, Loaded, Notice } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import type { RetryRequest, TroubledDelivery } from '#shared/contracts/operator-records.ts';
import { AdminScreen } from './admin-screen.tsx';
import styles from './admin.module.css';
import { TestMail } from './test-mail.tsx';

const KINDS: Partial<Record<string, string>> = {
  confirm: 'Link to confirm a seat',
  seat_offer: 'Offer of a seat',
  verify: 'Link to take a seat',
  nudge: 'Reminder to confirm',
  cancel_receipt: 'Receipt for cancelling',
  confirmed: 'Confirmation of a seat',
  waitlisted: 'Place on the waiting list',
  in_review: 'Receipt for an application',
  declined: 'Application declined',
  seat_passed: 'Seat passed to a colleague',
  invitation: 'Invitation',
  materials: 'Materials of an event',
  message: 'Message to guests',
  certificate: 'Certificate',
  lead: 'New lead, to sales',
  lead_digest: 'New leads, to sales',
  reminder: 'Reminder of an event',
  event_changed: 'Change to an event',
  event_moved: 'New date for an event',
  event_cancelled: 'Cancellation of an event',
  sign_in: 'Sign-in link',
  'lead.created': 'New lead, to the connected system',
  'registration.confirmed': 'Confirmation, to the connected system',
  'registration.attended': 'Attendance, to the connected system',
  'registration.cancelled': 'Cancellation, to the connected system',
  'person.erased': 'Erasure, to the connected system',
};

function State({ attempts, next_attempt_at }: TroubledDelivery): ReactNode {
  return (
    <>
      {next_attempt_at ? <Badge tone="warning">Still trying</Badge> : <Badge tone="error">Given up</Badge>}
      <span className={`${styles.note} ${styles.whole}`}>
        {counted(attempts, 'try', 'tries')}
        {next_attempt_at && (
          <>
            , next <Time of={next_attempt_at} />
          </>
        )}
      </span>
    </>
  );
}

function columnsFor(retry: (ids: number[]) => void): Column<TroubledDelivery>[] {
  const what = ({ kind }: TroubledDelivery): string => KINDS[kind] ?? 'Mail to a guest';
  return [
    {
      heading: 'What',
      cell: (row) => (
        <>
          <strong>{what(row)}</strong>
          <span className={styles.note}>
            <Time of={row.created_at} />
          </span>
        </>
      ),
    },
    { heading: 'About', cell: ({ about }) => about || 'An erased person' },
    { heading: 'State', cell: (row) => <State {...row} /> },
    { heading: 'The reply', cell: ({ cause }) => cause },
    {
      heading: 'Actions',
      hideHeading: true,
      cell: (row) => (
        <div className={`row ${styles.actions}`}>
          <Button aria-label={`Try again: ${what(row)} ${row.about}`} onClick={() => retry([row.id])}>
            Try again
          </Button>
        </div>
      ),
    },
  ];
}

export function Deliveries(): ReactNode {
  const read = useRead<{ total: number; data: TroubledDelivery[] }>('/deliveries', { every: 5000 });
  const retry = useChange(async (ids: RetryRequest['ids']) => {
    const { retried } = await call<{ retried: number }>('POST', '/deliveries/retry', { body: { ids } });
    toast(`Trying ${counted(retried, 'delivery', 'deliveries')} again. What goes through leaves this list.`);
  });
  const total = read.data?.total ?? 0;
  const retryAll = (
    <Button variant="main" icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate('all')}>
      Try all {total.toLocaleString('en')} again
    </Button>
  );
  return (
    <AdminScreen
      about="Mail, and messages to a connected system, that did not go through."
      actions={total > 1 && retryAll}
    >
      {retry.error?.reason === 'delivery_not_found' ? (
        <Notice>That one is no longer waiting.</Notice>
      ) : (
        retry.error && <Notice tone="error">{retry.error.message}</Notice>
      )}
      <Loaded read={read}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty icon={MailCheck} title="Nothing has failed">
              A mail that cannot be sent shows here with the reason, and is tried again by itself.
            </Empty>
          ) : (
            <>
              <Table
                caption="Deliveries that failed"
                columns={columnsFor(retry.mutate)}
                rows={data}
                keyOf={({ id }) => id}
              />
              {total > data.length && (
                <p className="muted">
                  The newest {data.length} of {total.toLocaleString('en')}.
                </p>
              )}
            </>
          )
        }
      </Loaded>
      <TestMail />
    </AdminScreen>
  );
}
