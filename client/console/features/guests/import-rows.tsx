import { useState, type ReactNode } from 'react';
import type { Fate, ImportedRow, ImportReport } from '#shared/contracts/guests.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import { Badge, type Tone } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { Filters } from '#client/console/ui/filters.tsx';

const FATES: Record<Fate, [words: string, tone: Tone]> = {
  add: ['New guest', 'success'],
  confirm: ['Registered, to be confirmed', 'success'],
  no_seat: ['Needs a seat', 'warning'],
  already: ['Already confirmed', 'neutral'],
  repeat: ['Repeated', 'neutral'],
  left: ['Not coming', 'neutral'],
  invalid: ['Cannot be imported', 'error'],
};
const ONCE_DONE: Partial<Record<Fate, string>> = {
  add: 'Added',
  confirm: 'Now confirmed',
  no_seat: 'No seat was left',
};

export const countOf = ({ rows }: ImportReport, ...fates: Fate[]): number =>
  rows.filter(({ fate }) => fates.includes(fate)).length;

export function ImportRows({ report }: { report: ImportReport }): ReactNode {
  const [{ only, page }, setShown] = useState<{ only?: string; page: number }>({ page: 1 });
  const wordsFor = (fate: Fate): string => (report.imported && ONCE_DONE[fate]) || FATES[fate][0];
  const noted = report.rows.filter(({ note }) => note);
  const rows = only === 'noted' ? noted : report.rows.filter(({ fate }) => !only || fate === only);
  const columns: Column<ImportedRow>[] = [
    { heading: 'Row', cell: ({ row }) => <b>{`Row ${row}`}</b> },
    {
      heading: 'Outcome',
      cell: ({ fate, note }) => (
        <>
          <Badge tone={FATES[fate][1]}>{wordsFor(fate)}</Badge>
          {note && <p className="muted">{note}</p>}
        </>
      ),
    },
    { heading: 'Name', cell: (row) => row.full_name },
    { heading: 'Email', cell: (row) => row.email },
    { heading: 'Company', cell: (row) => row.company },
    { heading: 'Phone', cell: (row) => row.phone },
  ];
  const fates = (Object.keys(FATES) as Fate[]).map((fate) => ({
    value: fate,
    label: wordsFor(fate),
    count: countOf(report, fate),
  }));
  return (
    <>
      <Filters
        label="Outcome"
        chosen={only}
        onChoose={(chosen) => setShown({ only: chosen, page: 1 })}
        of={[
          { value: undefined, label: 'All rows', count: report.rows.length },
          ...fates,
          { value: 'noted', label: 'With a note', count: noted.length },
        ]}
      />
      <Table
        caption="Rows of the file"
        columns={columns}
        rows={rows.slice((page - 1) * GUESTS_PER_PAGE, page * GUESTS_PER_PAGE)}
        keyOf={({ row }) => row}
      />
      <Pager page={page} perPage={GUESTS_PER_PAGE} total={rows.length} onPage={(to) => setShown({ only, page: to })} />
    </>
  );
}
