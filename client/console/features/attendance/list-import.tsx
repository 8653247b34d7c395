import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { AttendanceReport, AttendanceRow } from '#shared/contracts/attendance.ts';
import { GUESTS_PER_PAGE, IMPORT_BYTES, IMPORT_LIMITS, IMPORT_TOO_LARGE } from '#shared/rules/guest-limits.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { FileDrop } from '#client/console/ui/file-drop.tsx';
import { Filters } from '#client/console/ui/filters.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loading, Notice, type Tone } from '#client/console/ui/states.tsx';
import { Pager, Table, type Column } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, State } from '#client/console/ui/words.tsx';
import styles from './attendance.module.css';

const HINT = `The attendance report of Zoom, Teams or Meet, or any sheet with a column headed “Email”: CSV or Excel, up to ${IMPORT_LIMITS.megabytes} MB. You see what would happen before anything changes.`;

const FATES: Record<AttendanceRow['fate'], [string, Tone]> = {
  marked: ['To be marked', 'success'],
  already: ['Already marked', 'neutral'],
  not_confirmed: ['Not confirmed', 'warning'],
  not_listed: ['Not on the guest list', 'warning'],
  absent: ['Did not attend', 'neutral'],
  no_address: ['No address', 'warning'],
};

const COLUMNS: Column<AttendanceRow>[] = [
  { heading: 'Row', cell: ({ row }) => <b>{`Row ${row}`}</b> },
  { heading: 'Outcome', cell: ({ fate }) => <State of={FATES[fate]} /> },
  { heading: 'Name', cell: ({ name }) => <span className={styles.typed}>{name}</span> },
  { heading: 'Email', cell: ({ email }) => <span className={styles.typed}>{email}</span> },
];

const countOf = (rows: AttendanceRow[], wanted: string): number => rows.filter(({ fate }) => fate === wanted).length;

type Checked = { name: string; file: Blob; rows: AttendanceRow[] };

function Review({ path, name, file, rows, onClose }: Checked & { path: string; onClose: () => void }): ReactNode {
  const [{ only, page }, setShown] = useState<{ only?: string; page: number }>({ page: 1 });
  const run = useChange(async () => {
    const done = await call<AttendanceReport>('POST', `${path}/attendance/import`, { body: file });
    toast(`Marked ${counted(countOf(done.rows, 'marked'), 'guest')} as having attended.`);
    onClose();
  });
  const coming = countOf(rows, 'marked');
  const shown = rows.filter(({ fate }) => !only || fate === only);
  const label = `Mark ${counted(coming, 'guest')} as having attended`;
  return (
    <Dialog
      wide
      title={`What is in ${name}`}
      onClose={onClose}
      error={run.error?.message}
      submit={coming > 0 ? { label, busy: run.isPending, onSubmit: () => run.mutate() } : undefined}
    >
      {coming === 0 && <Notice>There is nobody new to mark in this list.</Notice>}
      <p className="muted">
        Each person is shown once. Mark by hand a guest who joined under another address, or none.
      </p>
      <Filters
        label="Outcome"
        chosen={only}
        onChoose={(chosen) => setShown({ only: chosen, page: 1 })}
        of={[
          { value: undefined, label: 'Everyone', count: rows.length },
          ...Object.entries(FATES).map(([value, [words]]) => ({ value, label: words, count: countOf(rows, value) })),
        ]}
      />
      <Table
        caption="People in the file"
        columns={COLUMNS}
        rows={shown.slice((page - 1) * GUESTS_PER_PAGE, page * GUESTS_PER_PAGE)}
        keyOf={({ sheet, row }) => `${sheet} ${row}`}
      />
      <Pager page={page} perPage={GUESTS_PER_PAGE} total={shown.length} onPage={(to) => setShown({ only, page: to })} />
    </Dialog>
  );
}

export function ListImport({ path, hasBegun }: { path: string; hasBegun: boolean }): ReactNode {
  const check = useMutation({
    async mutationFn(given: File): Promise<Checked> {
      if (given.size > IMPORT_BYTES) throw new Error(IMPORT_TOO_LARGE);
      // A copy, so that what is imported is what was shown.
      const file = new Blob([await given.arrayBuffer()]);
      const { rows } = await call<AttendanceReport>('POST', `${path}/attendance/import?dry_run=true`, { body: file });
      return { name: given.name, file, rows };
    },
  });
  return (
    <Panel title="Import an attendance list">
      <p>
        The door and each guest’s own join link record attendance by themselves. A list adds those whom they missed.
      </p>
      {hasBegun ? (
        <FileDrop hint={HINT} error={check.error?.message} onFile={check.mutate} />
      ) : (
        <p className="muted">One can be imported once the event has begun.</p>
      )}
      {check.isPending && <Loading />}
      {check.data && <Review path={path} {...check.data} onClose={check.reset} />}
    </Panel>
  );
}
