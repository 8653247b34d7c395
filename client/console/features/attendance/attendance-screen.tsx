import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Attendance, AttendanceSearch } from '#shared/contracts/attendance.ts';
import { call } from '#client/console/api/call.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { SearchBox } from '#client/console/ui/field.tsx';
import { Filters } from '#client/console/ui/filters.tsx';
import { Figures } from '#client/console/ui/record-layout.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import { Pager } from '#client/console/ui/table.tsx';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import styles from './attendance.module.css';
import { Attendees, CERTIFICATE_STATES } from './attendees.tsx';
import { Certificates } from './certificates.tsx';
import { ListImport } from './list-import.tsx';

const REFRESH = { sending: 2000, usual: 30_000 };

type Shown = NonNullable<AttendanceSearch['show']>;
const SHOWN: Record<Shown, readonly [label: string, ...unknown[]]> = {
  attended: ['Attended'],
  absent: ['Not seen'],
  ...CERTIFICATE_STATES,
};
const FILTERS = Object.keys(SHOWN) as Shown[];

function Counts({ attended, absent }: Attendance['counts']): ReactNode {
  const confirmed = attended + absent;
  const note =
    attended > 0 ? `${(attended / confirmed).toLocaleString('en', { style: 'percent' })} of them` : undefined;
  return (
    <Figures
      of={[
        { label: 'Confirmed', count: confirmed },
        { label: 'Attended', count: attended, note },
        { label: 'Not seen', count: absent },
      ]}
    />
  );
}

export function AttendanceScreen(): ReactNode {
  const slug = useParam('slug');
  const [view, changeView] = useView();
  // Not in the address, since it may be a name.
  const [search, setSearch] = useState('');
  const [title, setTitle] = useState('');
  const page = Number(/^[1-9]\d{0,5}$/.exec(view.page ?? '')?.[0] ?? 1);
  const body = { search, show: FILTERS.find((each) => each === view.show), page };
  const path = `/events/${encodeURIComponent(slug)}`;
  const read = useQuery({
    queryKey: [`${path}/attendance/search`, body],
    queryFn: ({ signal }) => call<Attendance>('POST', `${path}/attendance/search`, { body, signal, passive: true }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.counts.sending ? REFRESH.sending : REFRESH.usual),
  });
  const respelled = title.trim() || undefined;
  return (
    <EventScreen slug={slug}>
      <Loaded read={read}>
        {(attendance) => (
          <>
            <Counts {...attendance.counts} />
            <div className={styles.sides}>
              <ListImport path={path} hasBegun={attendance.has_begun} />
              <Certificates path={path} attendance={attendance} title={respelled} onTitle={setTitle} />
            </div>
            <h2>Confirmed guests</h2>
            <SearchBox
              label="Search by name or address"
              value={search}
              onSearch={(text) => {
                setSearch(text);
                changeView({});
              }}
            />
            <Filters
              label="Show"
              chosen={body.show}
              onChoose={(show) => changeView({ show })}
              of={[
                { value: undefined, label: 'All', count: attendance.counts.attended + attendance.counts.absent },
                ...FILTERS.map((value) => ({ value, label: SHOWN[value][0], count: attendance.counts[value] })),
              ]}
            />
            <Attendees path={path} attendance={attendance} title={respelled} />
            <Pager
              page={page}
              perPage={GUESTS_PER_PAGE}
              total={attendance.total}
              onPage={(to) => changeView({ page: String(to) })}
            />
          </>
        )}
      </Loaded>
    </EventScreen>
  );
}
