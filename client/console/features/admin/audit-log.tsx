import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ScrollText } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useView } from '#client/console/ui/address.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Input, Select } from '#client/console/ui/field.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { Time } from '#client/console/ui/words.tsx';
import { AUDIT_ACTIONS } from '#shared/audit-actions.ts';
import type { AuditPage, AuditSearch } from '#shared/contracts/admin.ts';
import { AdminScreen } from './admin-screen.tsx';
import styles from './admin.module.css';

type Entry = AuditPage['data'][number];

const NO_STAFF = 'command-line';
const NO_FILTERS = { who: undefined, action: undefined, from: undefined, to: undefined };
const SAID: Partial<Record<string, string>> = AUDIT_ACTIONS;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const spaced = (name: string): string => name.replaceAll(/[_.]/g, ' ');
const personOf = (who: string): string => (who === '[erased]' ? 'An erased person' : who);

function whoOf({ who, action }: Entry): string {
  if (who) return personOf(who);
  return action === 'deliveries.erasure_given_up' ? 'The site itself' : 'The command line';
}

function detailsOf({ details }: Entry): string {
  const said = Object.entries(details).map(([name, value]) => {
    if (typeof value === 'boolean') return `${spaced(name)}: ${value ? 'yes' : 'no'}`;
    if (Array.isArray(value)) return `${spaced(name)}: ${value.map(spaced).join(', ') || 'none'}`;
    return name === 'staff' ? '' : `${spaced(name)}: ${value}`;
  });
  return said.filter(Boolean).map(capitalised).join(' · ');
}

function Subject({ page, guest, lead, details }: Entry): ReactNode {
  const links = [
    guest && { to: `/events/${guest.event}/guests/${guest.id}`, label: guest.name },
    lead && { to: `/leads/${lead.id}`, label: lead.name },
    page?.title && { to: `/${page.kind}/${page.slug}`, label: page.title },
  ];
  return (
    <>
      {typeof details.staff === 'string' && personOf(details.staff)}
      {links.map(
        (link) =>
          link && (
            <div key={link.to}>
              <Link to={link.to}>{link.label}</Link>
            </div>
          ),
      )}
      {page && !page.title && page.slug}
    </>
  );
}

const COLUMNS: Column<Entry>[] = [
  {
    heading: 'What',
    cell: (entry) => (
      <>
        <strong>{capitalised(SAID[entry.action] ?? spaced(entry.action))}</strong>
        <span className={styles.note}>{detailsOf(entry)}</span>
      </>
    ),
  },
  { heading: 'About', cell: (entry) => <Subject {...entry} /> },
  { heading: 'Who', cell: whoOf },
  {
    heading: 'When',
    cell: ({ created_at }) => (
      <span className={styles.whole}>
        <Time of={created_at} />
      </span>
    ),
  },
];

export function AuditLog(): ReactNode {
  const [view, change] = useView();
  const { who, action, from, to } = view;
  const page = Math.max(1, Number.parseInt(view.page ?? '', 10) || 1);
  const body: AuditSearch = { who: who === NO_STAFF ? null : who, action, from, to, page };
  const read = useQuery({
    queryKey: ['audit', body],
    queryFn: ({ signal }) => call<AuditPage>('POST', '/audit/search', { body, signal }),
    placeholderData: keepPreviousData,
  });
  const filters = useRef<HTMLDivElement>(null);
  function clear(): void {
    for (const date of filters.current?.querySelectorAll('input') ?? []) date.value = '';
    change(NO_FILTERS);
  }
  const filter = (
    name: keyof typeof NO_FILTERS,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: view[name] ?? '',
    onChange: ({ target }) => change({ [name]: target.value || undefined }),
  });
  return (
    <AdminScreen about="Who changed, exported or erased what. An erased guest or lead is no longer named.">
      <div ref={filters} className={styles.filters}>
        <Select label="Who" {...filter('who')}>
          <option value="">Anyone</option>
          {read.data?.everyone.map((email) => (
            <option key={email} value={email}>
              {personOf(email)}
            </option>
          ))}
          <option value={NO_STAFF}>The command line</option>
        </Select>
        <Select label="What" {...filter('action')}>
          <option value="">Anything</option>
          {Object.entries(AUDIT_ACTIONS).map(([name, words]) => (
            <option key={name} value={name}>
              {capitalised(words)}
            </option>
          ))}
        </Select>
        {/* Not controlled: the address follows a moment later, and would undo a date that is half typed. */}
        <Input label="From" type="date" name="from" defaultValue={from} onChange={filter('from').onChange} />
        <Input label="To" type="date" name="to" defaultValue={to} onChange={filter('to').onChange} />
      </div>
      <Loaded read={read}>
        {({ data, total, per_page }) =>
          data.length === 0 ? (
            <Empty
              icon={ScrollText}
              title="Nothing in the log fits"
              action={<Button onClick={clear}>Show everything</Button>}
            />
          ) : (
            <>
              <Table caption="Audit log" columns={COLUMNS} rows={data} keyOf={({ id }) => id} />
              <Pager page={page} perPage={per_page} total={total} onPage={(next) => change({ page: String(next) })} />
            </>
          )
        }
      </Loaded>
    </AdminScreen>
  );
}
