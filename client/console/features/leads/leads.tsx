import { Link } from '@tanstack/react-router';
import { Download, Inbox, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import type { FoundLeads, LeadOwner, ListedLead } from '#shared/contracts/leads.ts';
import { usePostedRead } from '#client/console/api/posted-read.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { SearchBox, Select } from '#client/console/ui/field.tsx';
import { LEAD_STATE_NAMES, LEAD_STATES, requestWords } from '#client/console/ui/lead-words.ts';
import { Screen } from '#client/console/ui/screen.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { counted, State, Time } from '#client/console/ui/words.tsx';
import { Choices } from './choices.tsx';
import styles from './leads.module.css';

const COLUMNS: Column<ListedLead>[] = [
  {
    heading: 'Name',
    cell: (lead) => (
      <>
        <Link to={`/leads/${lead.id}`}>{lead.full_name}</Link>
        <div className="muted">{lead.email}</div>
      </>
    ),
  },
  { heading: 'Company', cell: (lead) => lead.company },
  { heading: 'Request', cell: requestWords },
  { heading: 'State', cell: (lead) => <State of={LEAD_STATES[lead.state]} /> },
  { heading: 'Owner', cell: (lead) => lead.owner?.email ?? <span className="muted">Nobody</span> },
  { heading: 'Received', cell: (lead) => <Time of={lead.created_at} dateOnly /> },
];

const EXPORTS = (
  <>
    <ButtonLink icon={Download} href="/api/exports/demo-requests?format=xlsx" download>
      Export all demo requests
    </ButtonLink>
    <ButtonLink icon={Download} href="/api/exports/partners?format=xlsx" download>
      Export all partner applications
    </ButtonLink>
  </>
);

export function Leads(): ReactNode {
  const { staff, site } = useSession();
  const [view, changeView] = useView();
  // An address may have been cut short or edited, and what it gets wrong is left out.
  const state = LEAD_STATE_NAMES.find((name) => name === view.state);
  const kind = ['demo', 'partner'].find((name) => name === view.kind);
  const owner = /^(?:me|nobody|[\da-f-]{36})$/.exec(view.owner ?? '')?.[0];
  const page = Number(/^[1-9]\d{0,5}$/.exec(view.page ?? '')?.[0] ?? 1);
  const found = usePostedRead<FoundLeads>('/leads/search', { search: view.q, state, kind, owner, page });
  const owners = useRead<{ data: LeadOwner[] }>('/lead-owners').data?.data ?? [];
  const states = found.data?.states;

  const nothing =
    view.q || state || kind || owner || page > 1 ? (
      <Empty
        icon={SearchX}
        title="No lead matches"
        action={
          <Button onClick={() => changeView({ q: undefined, state: undefined, kind: undefined, owner: undefined })}>
            Show all leads
          </Button>
        }
      >
        The search looks at names, addresses, companies, job titles and phone numbers.
      </Empty>
    ) : (
      <Empty
        icon={Inbox}
        title="No leads yet"
        action={
          <ButtonLink href={site.public_url} target="_blank" rel="noreferrer">
            See the site as a visitor
          </ButtonLink>
        }
      >
        Demo requests and partner applications from the site arrive here.
      </Empty>
    );

  return (
    <Screen title="Leads" actions={EXPORTS}>
      <search className={styles.filters}>
        <SearchBox label="Search leads" value={view.q} onSearch={(q) => changeView({ q })} />
        <Select label="Kind" hideLabel value={kind ?? ''} onChange={({ target }) => changeView({ kind: target.value })}>
          <option value="">Every kind</option>
          <option value="demo">Demo requests</option>
          <option value="partner">Partner applications</option>
        </Select>
        <Select
          label="Owner"
          hideLabel
          value={owner === staff.id ? 'me' : (owner ?? '')}
          onChange={({ target }) => changeView({ owner: target.value })}
        >
          <option value="">Any owner</option>
          <option value="me">Mine</option>
          <option value="nobody">No owner</option>
          {owners.map(
            ({ id, email }) =>
              id !== staff.id && (
                <option key={id} value={id}>
                  {email}
                </option>
              ),
          )}
        </Select>
      </search>
      <Choices
        label="State"
        hideLabel
        chosen={state}
        onChoose={(chosen) => changeView({ state: chosen })}
        options={[
          { value: undefined, label: 'All', count: states && Object.values(states).reduce((a, b) => a + b) },
          ...LEAD_STATE_NAMES.map((name) => ({ value: name, label: LEAD_STATES[name][0], count: states?.[name] })),
        ]}
      />
      <output className="visually-hidden">{found.data && counted(found.data.total, 'lead')}</output>
      <Loaded read={found}>
        {({ data, total, per_page }) =>
          data.length === 0 ? (
            nothing
          ) : (
            <>
              <Table caption="Leads" columns={COLUMNS} rows={data} keyOf={({ id }) => id} />
              <Pager page={page} perPage={per_page} total={total} onPage={(to) => changeView({ page: String(to) })} />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
