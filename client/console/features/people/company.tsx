import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { CompanyPage, Person } from '#shared/contracts/people.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { Found } from '#client/console/ui/found.tsx';
import { companyPath, LEAD_STATES, requestWords } from '#client/console/ui/lead-words.ts';
import { Figures } from '#client/console/ui/record-layout.tsx';
import { Screen } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { standingOf, State, Time } from '#client/console/ui/words.tsx';
import styles from './people.module.css';
import { PersonName } from './person-name.tsx';

function deeds(all: { to: string; words: string; state: Parameters<typeof State>[0]['of'] }[]): ReactNode {
  if (all.length === 0) return null;
  return (
    <ul className={styles.deeds}>
      {all.map(({ to, words, state }) => (
        <li key={to}>
          <Link to={to}>{words}</Link> <State of={state} />
        </li>
      ))}
    </ul>
  );
}

const PEOPLE: Column<Person>[] = [
  { heading: 'Name', cell: (person) => <PersonName person={person} /> },
  { heading: 'Job title', cell: (person) => person.job_title },
  {
    heading: 'Requests',
    cell: ({ leads }) =>
      deeds(
        leads.map((lead) => ({ to: `/leads/${lead.id}`, words: requestWords(lead), state: LEAD_STATES[lead.state] })),
      ),
  },
  {
    heading: 'Events',
    cell: ({ registrations }) =>
      deeds(
        registrations.map(({ id, event_slug, event_title, ...standing }) => ({
          to: `/events/${event_slug}/guests/${id}`,
          words: event_title,
          state: standingOf(standing),
        })),
      ),
  },
];

const EVENTS: Column<CompanyPage['events'][number]>[] = [
  { heading: 'Event', cell: ({ slug, title }) => <Link to={`/events/${slug}/guests`}>{title}</Link> },
  { heading: 'Date', cell: (event) => <Time of={event.event_date} dateOnly /> },
  { heading: 'Registered', numeric: true, cell: (event) => event.registered.toLocaleString('en') },
  { heading: 'Confirmed', numeric: true, cell: (event) => event.confirmed.toLocaleString('en') },
  { heading: 'Attended', numeric: true, cell: (event) => event.attended.toLocaleString('en') },
];

export function Company(): ReactNode {
  const [view, changeView] = useView();
  const page = Number(/^[1-9]\d{0,5}$/.exec(view.page ?? '')?.[0] ?? 1);
  const read = useRead<CompanyPage>(`${companyPath(useParam('domain'))}?page=${page}`, { keepLast: true });
  const shown = read.error?.status === 404 ? undefined : read.data?.data;
  return (
    <Screen
      title={shown?.name ?? 'Company'}
      about={shown && `Everyone with an address at ${shown.domain}`}
      back={{ to: '/people', label: 'People' }}
    >
      <Found read={read}>
        {({ data: company, events, people, per_page }) => (
          <>
            {company.partial && (
              <Notice>
                There are too many records here to count them all, so this shows the most recent. The search in People
                finds anyone.
              </Notice>
            )}
            <Figures
              of={[
                { label: 'People', count: company.people },
                { label: 'Confirmed a seat', count: company.confirmed },
                { label: 'Attended', count: company.attended },
                { label: 'Asked for a demo', count: company.asked_for_demo },
                ...(company.applied_as_partner > 0
                  ? [{ label: 'Applied as a partner', count: company.applied_as_partner }]
                  : []),
              ]}
            />
            <h2>Who did what</h2>
            <Table caption="People" columns={PEOPLE} rows={people} keyOf={({ id }) => id} />
            <Pager
              page={page}
              perPage={per_page}
              total={company.people}
              onPage={(to) => changeView({ page: String(to) })}
            />
            {events.length > 0 && (
              <>
                <h2>By event</h2>
                <Table caption="Events" columns={EVENTS} rows={events} keyOf={({ slug }) => slug} />
              </>
            )}
          </>
        )}
      </Found>
    </Screen>
  );
}
