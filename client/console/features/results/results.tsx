import { ChartColumn, Table2 } from 'lucide';
import type { ReactNode } from 'react';
import type { PeriodUnit, Results as EventResults } from '#shared/contracts/results.ts';
import { showDate } from '#shared/rules/shown-dates.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { Button } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { Figures } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Empty, Loaded } from '#client/console/ui/states.tsx';
import { Table } from '#client/console/ui/table.tsx';
import { counted } from '#client/console/ui/words.tsx';
import { Answers } from './answers.tsx';
import { SERIES, SERIES_LABELS, shown, type Row } from './series.tsx';
import { SourceChart } from './source-chart.tsx';
import { TimeChart } from './time-chart.tsx';

const REFRESH = 60_000;

const UNIT_WORDS: Record<PeriodUnit, string> = {
  minute: 'each minute',
  ten_minutes: 'every ten minutes',
  hour: 'each hour',
  day: 'each day',
  week: 'each week',
  month: 'each month',
};

const percent = (share: number): string => share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });

function periodLabel(start: string, unit: PeriodUnit, timeZone: string): string {
  const { day, month, date, whole } = showDate(start, timeZone);
  const [dayOfYear, year] = [`${Number(day)} ${month}`, date.slice(-4)];
  if (unit === 'month') return `${month} ${year}`;
  if (unit === 'week') return `Week of ${dayOfYear} ${year}`;
  return unit === 'day' ? `${dayOfYear} ${year}` : whole.replace(date, dayOfYear);
}

type ChartPanelProps = {
  /** Its key in the address. */
  name: string;
  title: string;
  heading: string;
  rows: Row[];
  Chart: (props: { rows: Row[] }) => ReactNode;
  children?: ReactNode;
};

function ChartPanel({ name, title, heading, rows, Chart, children }: ChartPanelProps): ReactNode {
  const [view, changeView] = useView();
  const isTable = view[name] === 'table';
  const columns = [
    { heading, cell: (row: Row) => <strong>{row.label}</strong> },
    ...SERIES.map((series) => ({
      heading: SERIES_LABELS[series],
      numeric: true,
      cell: (row: Row) => shown(row[series]),
    })),
  ];
  const swap = (
    <Button icon={isTable ? ChartColumn : Table2} onClick={() => changeView({ [name]: isTable ? undefined : 'table' })}>
      {isTable ? 'Show the chart' : 'Show the table'}
    </Button>
  );
  return (
    <Panel title={title} actions={swap}>
      {isTable ? (
        <Table caption={title} columns={columns} rows={rows} keyOf={(row) => rows.indexOf(row)} />
      ) : (
        <Chart rows={rows} />
      )}
      {children}
    </Panel>
  );
}

function Charts(results: EventResults): ReactNode {
  const { total, attendance, unit, periods, sources, other_sources, choices, consents } = results;
  const timeZone = useSession().site.time_zone;
  const share = (count: number): string => percent(count / total.registered);
  return (
    <>
      <Figures
        of={SERIES.map((series) => ({
          label: SERIES_LABELS[series],
          count: total[series],
          note: series === 'registered' ? 'Each person once' : `${share(total[series])} of them`,
        }))}
      />
      {attendance && (
        <Figures
          of={[
            { label: 'Attended', count: attendance.attended, note: `${percent(attendance.rate)} of those confirmed` },
            { label: 'No-shows', count: attendance.no_shows, note: 'Confirmed, and not seen so far' },
          ]}
        />
      )}
      <ChartPanel
        name="time"
        title={`Registrations ${UNIT_WORDS[unit]}`}
        heading="When"
        Chart={TimeChart}
        rows={periods.map((period) => ({ ...period, label: periodLabel(period.starts_at, unit, timeZone) }))}
      />
      <ChartPanel
        name="sources"
        title="By campaign source"
        heading="Source"
        Chart={SourceChart}
        rows={[
          ...sources.map((row) => ({ ...row, label: row.source ?? 'Direct or unknown' })),
          ...(other_sources ? [{ ...other_sources, label: counted(other_sources.count, 'other source') }] : []),
        ]}
      >
        <p className="muted">
          To name a source, end the link that you share with a tag such as <code>?utm_source=newsletter</code>. Without
          one, the source is the site that they came from.
        </p>
      </ChartPanel>
      <Answers choices={choices} consents={consents} />
    </>
  );
}

export function Results(): ReactNode {
  const slug = useParam('slug');
  const read = useRead<EventResults>(`/events/${encodeURIComponent(slug)}/results`, { every: REFRESH });
  return (
    <EventScreen slug={slug}>
      <Loaded read={read}>
        {(results) =>
          results.total.registered > 0 ? (
            <Charts {...results} />
          ) : (
            <Empty icon={ChartColumn} title="Nobody has registered yet">
              Once they do, this shows when they came, from which campaign, and who went on to ask for a demo. A sample
              event’s filled seats are nobody, and are not counted.
            </Empty>
          )
        }
      </Loaded>
    </EventScreen>
  );
}
