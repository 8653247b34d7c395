import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { CalendarDays, Newspaper, Plus, SearchX } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useSession } from '#client/console/api/session.ts';
import { useView } from '#client/console/ui/address.ts';
import { Button } from '#client/console/ui/button.tsx';
import { SearchBox, Select } from '#client/console/ui/field.tsx';
import { Screen } from '#client/console/ui/screen.tsx';
import { Badge, Empty, Loaded, type Tone } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { State } from '#client/console/ui/words.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import type { ListedTranslation } from '#shared/contracts/translations.ts';
import { AddressDialog } from './address-dialog.tsx';
import { SamplesNotice } from './samples-notice.tsx';
import { NOUNS } from './staff-words.ts';
import { TranslationBadge } from './translation/language-panel.tsx';

const PER_PAGE = 25;

type Listed = { slug: string; title: string; state: string; sample: boolean; translation?: ListedTranslation };
type Props<Row extends Listed> = {
  kind: PageKind;
  read: UseQueryResult<{ data: Row[] }>;
  states: Record<Row['state'], [string, Tone]>;
  columns: Column<Row>[];
  order?: (a: Row, b: Row) => number;
  /** In place of the badge of its state. */
  badgesOf?: (row: Row) => ReactNode;
  wordsOf: (row: Row) => string;
  linkOf: (row: Row) => string;
};

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function blank(kind: PageKind): Omit<Content, 'version'> {
  const thisMinute = new Date(new Date().setSeconds(0, 0)).toISOString();
  return {
    fields: kind === 'events' ? { event_type: 'offline' } : { publish_date: thisMinute },
    source: { format: 'markdown', text: '', files: {} },
  };
}

export function PageList<Row extends Listed>({
  kind,
  read,
  states,
  columns,
  order = () => 0,
  badgesOf = (row) => <State of={states[row.state as Row['state']]} />,
  wordsOf,
  linkOf,
}: Props<Row>): ReactNode {
  const mayEdit = useSession().may('marketing');
  const [view, changeView] = useView();
  const [isCreating, setCreating] = useState(false);
  const [noun, title] = [NOUNS[kind], kind === 'events' ? 'Events' : 'News'];
  const create = mayEdit && (
    <Button variant="main" icon={Plus} onClick={() => setCreating(true)}>{`New ${noun}`}</Button>
  );

  function list(all: Row[]): ReactNode {
    const slugsOf = (isDraft: boolean): Set<string> =>
      new Set(all.filter(({ state }) => (state === 'draft') === isDraft).map(({ slug }) => slug));
    const [drafted, published] = [slugsOf(true), slugsOf(false)];
    // A page and its draft are one row.
    const pages = all.filter(({ state, slug }) => state !== 'draft' || (mayEdit && !published.has(slug)));
    if (pages.length === 0) {
      return (
        <Empty icon={kind === 'events' ? CalendarDays : Newspaper} title={`There are no ${noun}s yet`} action={create}>
          {`Each ${noun} starts as a draft, which nobody sees until it is published.`}
        </Empty>
      );
    }
    const words = folded(view.q ?? '').split(/\s+/);
    const rows = pages
      .filter((row) => !view.state || row.state === view.state || (view.state === 'draft' && drafted.has(row.slug)))
      .filter((row) => words.every((word) => folded(wordsOf(row)).includes(word)))
      .toSorted(order);
    const page = Math.max(1, Math.min(Math.trunc(Number(view.page)) || 1, Math.ceil(rows.length / PER_PAGE)));
    const stateOf = (row: Row): ReactNode => (
      <span className="row">
        {badgesOf(row)}
        {mayEdit && row.state !== 'draft' && drafted.has(row.slug) && <Badge tone="warning">Has a draft</Badge>}
        {row.translation && <TranslationBadge translation={row.translation} />}
        {row.sample && <Badge>Sample</Badge>}
      </span>
    );
    return (
      <>
        {mayEdit && all.some(({ sample, state }) => sample && state !== 'unpublished') && <SamplesNotice />}
        <div className="row">
          <SearchBox label={`Search the ${noun}s`} value={view.q} onSearch={(q) => changeView({ q })} />
          <Select
            label="State"
            hideLabel
            value={view.state ?? ''}
            onChange={({ target }) => changeView({ state: target.value })}
          >
            <option value="">Any state</option>
            {Object.entries<[string, Tone]>(states).map(
              ([state, [said]]) =>
                (mayEdit || state !== 'draft') && (
                  <option key={state} value={state}>
                    {said}
                  </option>
                ),
            )}
          </Select>
        </div>
        {rows.length === 0 ? (
          <Empty
            icon={SearchX}
            title={`No ${noun} matches`}
            action={<Button onClick={() => changeView({ q: undefined, state: undefined })}>Show them all</Button>}
          />
        ) : (
          <Table
            caption={title}
            rows={rows.slice((page - 1) * PER_PAGE, page * PER_PAGE)}
            keyOf={({ slug }) => slug}
            columns={[
              { heading: 'Title', cell: (row) => <Link to={linkOf(row)}>{row.title}</Link> },
              { heading: 'State', cell: stateOf },
              ...columns,
            ]}
          />
        )}
        <Pager page={page} perPage={PER_PAGE} total={rows.length} onPage={(to) => changeView({ page: String(to) })} />
      </>
    );
  }

  return (
    <Screen title={title} actions={create}>
      <Loaded read={read}>{({ data }) => list(data)}</Loaded>
      {isCreating && (
        <AddressDialog
          kind={kind}
          title={`New ${noun}`}
          label="Start the draft"
          content={blank(kind)}
          onClose={() => setCreating(false)}
        />
      )}
    </Screen>
  );
}
