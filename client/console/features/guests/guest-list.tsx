import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Download, SearchX, TimerOff, Upload, UserPlus, Users } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Guest, GuestList } from '#shared/contracts/guests.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import { call } from '#client/console/api/call.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { SearchBox } from '#client/console/ui/field.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { GUEST_STATES, Time } from '#client/console/ui/words.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { Filters } from './filters.tsx';
import { AddDialog } from './guest-fields.tsx';
import styles from './guests.module.css';
import { ReleaseDialog } from './release-dialog.tsx';
import { GuestState, seatsSaid } from './words.tsx';

const READ_EVERY = 15_000;
const STATUSES = Object.keys(GUEST_STATES) as RegistrationStatus[];

const pathOf = ({ event_slug, id }: Guest): string => `/events/${event_slug}/guests/${id}`;

const COLUMNS: Column<Guest>[] = [
  { heading: 'Name', cell: (guest) => <Link to={pathOf(guest)}>{guest.full_name}</Link> },
  { heading: 'Email', cell: (guest) => guest.email },
  { heading: 'Company', cell: (guest) => guest.company },
  { heading: 'Status', cell: (guest) => <GuestState guest={guest} /> },
  { heading: 'Registered', cell: (guest) => <Time of={guest.created_at} /> },
];

const everyoneIn = ({ counts }: GuestList): number => STATUSES.reduce((sum, status) => sum + counts[status], 0);

export function GuestListScreen(): ReactNode {
  const slug = useParam('slug');
  const mayChange = useSession().may('marketing');
  const [view, setView] = useView();
  const [dialog, setDialog] = useState<'add' | 'export' | 'release'>();
  const onClose = (): void => setDialog(undefined);
  const status = STATUSES.find((each) => each === view.status);
  const page = /^[1-9]\d{0,5}$/.test(view.page ?? '') ? Number(view.page) : 1;
  const body = { search: view.search, status, page };
  const read = useQuery({
    queryKey: ['guests', slug, body],
    queryFn: ({ signal }) =>
      call<GuestList>('POST', `/events/${slug}/guests/search`, {
        body,
        signal,
        passive: true,
      }),
    placeholderData: keepPreviousData,
    refetchInterval: READ_EVERY,
  });
  const list = read.data;

  const actions = list && (
    <>
      <Button icon={Download} onClick={() => setDialog('export')}>
        Export
      </Button>
      {mayChange && (
        <>
          <ButtonLink icon={Upload} to={`/events/${slug}/guests/import`}>
            Import
          </ButtonLink>
          <Button variant="main" icon={UserPlus} onClick={() => setDialog('add')}>
            Add a guest
          </Button>
        </>
      )}
    </>
  );

  function nobody(): ReactNode {
    if (view.search || status || page > 1) {
      const clear = <Button onClick={() => setView({ search: undefined, status: undefined })}>Show everyone</Button>;
      return <Empty icon={SearchX} title="No guest matches" action={clear} />;
    }
    const first = mayChange && <ButtonLink to={`/events/${slug}/guests/import`}>Import a list</ButtonLink>;
    return (
      <Empty icon={Users} title="No guests yet" action={first}>
        People appear here as they register on the event’s page.
      </Empty>
    );
  }

  return (
    <EventScreen slug={slug} actions={actions}>
      <div className={styles.toolbar}>
        <SearchBox
          label="Search name, email or company"
          value={view.search}
          onSearch={(search) => setView({ search })}
        />
        {list && (
          <div className="row">
            <span className="muted">{seatsSaid(list.seats)}</span>
            {mayChange && list.counts.pending + list.counts.waiting + list.counts.unverified > 0 && (
              <Button variant="quiet" icon={TimerOff} onClick={() => setDialog('release')}>
                Release holds
              </Button>
            )}
          </div>
        )}
      </div>
      <Loaded read={read}>
        {(found) => (
          <>
            <Filters
              label="Status"
              chosen={status}
              onChoose={(chosen) => setView({ status: chosen })}
              of={[
                { value: undefined, label: 'Everyone', count: everyoneIn(found) },
                ...STATUSES.map((value) => ({ value, label: GUEST_STATES[value][0], count: found.counts[value] })),
              ]}
            />
            {found.data.length === 0 ? (
              nobody()
            ) : (
              <Table caption="Guests" columns={COLUMNS} rows={found.data} keyOf={({ id }) => id} />
            )}
            <Pager
              page={page}
              perPage={GUESTS_PER_PAGE}
              total={found.total}
              onPage={(to) => setView({ page: String(to) })}
            />
          </>
        )}
      </Loaded>
      {dialog === 'add' && list && <AddDialog slug={slug} seats={list.seats} onClose={onClose} />}
      {dialog === 'export' && <ExportDialog slug={slug} shown={status} onClose={onClose} />}
      {dialog === 'release' && <ReleaseDialog slug={slug} onClose={onClose} />}
    </EventScreen>
  );
}
