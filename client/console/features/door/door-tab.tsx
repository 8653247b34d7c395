import { Link } from '@tanstack/react-router';
import { ScanLine } from 'lucide';
import type { ReactNode } from 'react';
import { call, withQuery } from '#client/console/api/call.ts';
import { useChange, useRead } from '#client/console/api/queries.ts';
import { useParam } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { Facts, Panel } from '#client/console/ui/screen.tsx';
import { Loaded, Notice } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { Conflict, DoorList, Verdict } from '#shared/contracts/door.ts';
import { Volunteers } from './volunteers.tsx';

const EVERY = 5000;
/** Nobody has changed since then, so the answer holds only the event and its counts. */
const NEVER = '2999-01-01T00:00:00Z';

const FOUND: Partial<Record<Verdict, string>> = {
  welcome: 'Let in',
  already_in: 'Let in again',
  not_confirmed: 'Let in unconfirmed',
  cancelled: 'Let in after cancelling',
};

type Row = Conflict['scans'][number] & Pick<Conflict, 'guest'>;

function Conflicts({ slug, door }: { slug: string; door: string }): ReactNode {
  const read = useRead<{ data: Conflict[] }>(`${door}/conflicts`, { every: EVERY });
  const undo = useChange((id: string) => call('POST', `${door}/scans`, { body: { scans: [{ type: 'undo', id }] } }));
  const columns: Column<Row>[] = [
    {
      heading: 'Guest',
      cell: ({ guest }) => <Link to={`/events/${slug}/guests/${guest.id}`}>{guest.name || 'No name'}</Link>,
    },
    { heading: 'Scan', cell: ({ verdict }) => FOUND[verdict] },
    { heading: 'When', cell: ({ at }) => <Time of={at} /> },
    { heading: 'By', cell: ({ by }) => by ?? 'A script' },
    { heading: 'Device', cell: ({ device }) => device },
    {
      heading: 'Actions',
      hideHeading: true,
      cell: ({ id }) => (
        <Button
          busy={undo.isPending}
          onClick={() => undo.mutate(id, { onSuccess: () => toast('The scan is undone.') })}
        >
          Undo this scan
        </Button>
      ),
    },
  ];
  return (
    <Panel title="Let in twice, or without a seat">
      {undo.error && <Notice tone="error">{undo.error.message}</Notice>}
      <Loaded read={read}>
        {({ data }) =>
          data.length > 0 ? (
            <Table
              caption="Scans to look at"
              columns={columns}
              rows={data.flatMap(({ guest, scans }) => scans.map((scan) => ({ ...scan, guest })))}
              keyOf={({ id }) => id}
            />
          ) : (
            <p className="muted">Nobody. It can happen when a phone has no signal, and shows here once it has one.</p>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function DoorTab(): ReactNode {
  const slug = useParam('slug');
  const door = `/events/${slug}/door`;
  const read = useRead<DoorList>(withQuery(door, { since: NEVER }), { every: EVERY });
  const { data } = read;
  const isOpen =
    data !== undefined && !data.event.cancelled && Date.parse(data.as_of) < Date.parse(data.event.closes_at);
  const open = isOpen && (
    <ButtonLink variant="main" icon={ScanLine} href={`/door/${slug}`}>
      Open the door screen
    </ButtonLink>
  );
  return (
    <EventScreen slug={slug} actions={open}>
      <Loaded read={read}>
        {({ counts, event }) => (
          <>
            {event.online && (
              <Notice>This event is online, so its guests have no tickets. Their attendance has its own tab.</Notice>
            )}
            {event.cancelled && <Notice tone="warning">This event is cancelled, so nobody is checked in.</Notice>}
            <Panel title="At the door">
              <Facts
                of={{
                  'Checked in': `${counts.inside.toLocaleString('en')} of ${counts.confirmed.toLocaleString('en')} confirmed`,
                  'Free seats': counts.free_seats?.toLocaleString('en') ?? 'No limit',
                  [isOpen ? 'The door closes' : 'The door closed']: !event.cancelled && <Time of={event.closes_at} />,
                }}
              />
            </Panel>
            <Conflicts slug={slug} door={door} />
            <Volunteers door={door} isOpen={isOpen} />
          </>
        )}
      </Loaded>
    </EventScreen>
  );
}
