import { Link } from '@tanstack/react-router';
import { Contact, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import type { FoundPeople, Person } from '#shared/contracts/people.ts';
import { usePostedRead } from '#client/console/api/posted-read.ts';
import { useView } from '#client/console/ui/address.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { SearchBox } from '#client/console/ui/field.tsx';
import { companyPath } from '#client/console/ui/lead-words.ts';
import { Screen } from '#client/console/ui/screen.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import { PersonName } from './person-name.tsx';

function eventWords(person: Person): string {
  const registrations = person.registrations.filter(({ unaccepted }) => !unaccepted);
  if (registrations.length === 0) return person.registrations.length > 0 ? 'Only invited' : '';
  const events = new Set(registrations.map(({ event_slug }) => event_slug)).size;
  return `${counted(events, 'event')}, ${registrations.filter(({ status }) => status === 'confirmed').length} confirmed`;
}

function requestCounts({ leads }: Person): string {
  const demos = leads.filter(({ kind }) => kind === 'demo').length;
  const applications = leads.length - demos;
  return [demos && counted(demos, 'demo request'), applications && counted(applications, 'partner application')]
    .filter(Boolean)
    .join(', ');
}

const COLUMNS: Column<Person>[] = [
  { heading: 'Name', cell: (person) => <PersonName person={person} /> },
  {
    heading: 'Company',
    cell: ({ company, domain }) => (domain ? <Link to={companyPath(domain)}>{company || domain}</Link> : company),
  },
  { heading: 'Job title', cell: (person) => person.job_title },
  { heading: 'Events', cell: eventWords },
  { heading: 'Requests', cell: requestCounts },
  { heading: 'Last active', cell: (person) => <Time of={person.last_seen_at} dateOnly /> },
];

export function People(): ReactNode {
  const [{ q }, changeView] = useView();
  const found = usePostedRead<FoundPeople>('/people/search', { search: q });
  const nobody = q ? (
    <Empty icon={SearchX} title="Nobody matches">
      The search looks at names, addresses, companies, job titles and phone numbers. Try fewer words.
    </Empty>
  ) : (
    <Empty icon={Contact} title="Nobody yet" action={<ButtonLink to="/events">Go to the events</ButtonLink>}>
      Whoever registers for an event or sends a request gets a page here, and so does their company.
    </Empty>
  );
  return (
    <Screen title="People" about="Everyone who registered or sent a request. A company’s name leads to all its people.">
      <search className="row">
        <SearchBox label="Search people and companies" value={q} onSearch={(text) => changeView({ q: text })} />
      </search>
      <output className="visually-hidden">{found.data && counted(found.data.data.length, 'person', 'people')}</output>
      <Loaded read={found}>
        {({ data, more }) =>
          data.length === 0 ? (
            nobody
          ) : (
            <>
              <Table caption="People" columns={COLUMNS} rows={data} keyOf={({ id }) => id} />
              {more && (
                <p className="muted">
                  These are the most recent. {q ? 'Add a word to the search' : 'Search'} to find others.
                </p>
              )}
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
