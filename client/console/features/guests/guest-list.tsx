import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CheckCheck, Download, MailPlus, SearchX, TimerOff, Upload, UserPlus, Users } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { GuestList } from '#shared/contracts/guests.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import { call } from '#client/console/api/call.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { SearchBox } from '#client/console/ui/field.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Pager } from '#client/console/ui/table.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { AddDialog } from './guest-fields.tsx';
import { GuestTable, Requests } from './guest-tables.tsx';
import styles from './guests.module.css';
import { InviteDialog } from './invite-dialog.tsx';
import { filtersIn, ListFilters } from './list-filters.tsx';
import { ReleaseDialog } from './release-dialog.tsx';
import { seatsSaid } from './words.tsx';

const READ_EVERY = 15_000;

export function GuestListScreen(): ReactNode {
  const slug = useParam('slug');
  const mayChange = useSession().may('marketing');
  const [view, setView] = useView();
  const [dialog, setDialog] = useState<'add' | 'export' | 'invite' | 'release'>();
  const onClose = (): void => setDialog(undefined);
  const { status, invitation } = filtersIn(view);
  const page = /^[1-9]\d{0,5}$/.test(view.page ?? '') ? Number(view.page) : 1;
  const body = { search: view.search, status, invitation, page };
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
          <Button icon={MailPlus} onClick={() => setDialog('invite')}>
            Invite
          </Button>
          <Button variant={status === 'in_review' ? 'plain' : 'main'} icon={UserPlus} onClick={() => setDialog('add')}>
            Add a guest
          </Button>
        </>
      )}
    </>
  );

  function nobody(): ReactNode {
    if (view.search || status || invitation || page > 1) {
      const clear = (
        <Button onClick={() => setView({ search: undefined, status: undefined, answer: undefined })}>
          Show everyone
        </Button>
      );
      if (status === 'in_review' && !view.search && page === 1)
        return <Empty icon={CheckCheck} title="Nobody is waiting for your decision" action={clear} />;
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
            {mayChange &&
              list.counts.pending + list.counts.waiting + list.counts.unverified > list.invitations.open && (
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
            <ListFilters list={found} status={status} invitation={invitation} onChange={setView} />
            {status === 'in_review' ? (
              <Requests key={slug} slug={slug} list={found} mayDecide={mayChange} empty={nobody()} />
            ) : found.data.length === 0 ? (
              nobody()
            ) : (
              <GuestTable rows={found.data} invited={invitation !== undefined} />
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
      {dialog === 'invite' && <InviteDialog slug={slug} onClose={onClose} />}
      {dialog === 'release' && <ReleaseDialog slug={slug} onClose={onClose} />}
    </EventScreen>
  );
}
