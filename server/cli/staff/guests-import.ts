import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { readUpTo } from '#server/core/content/disk.ts';
import { reasonOf } from '#server/core/content/problem.ts';
import { UserError } from '#server/platform/user-error.ts';
import {
  importAnswer,
  importProgress,
  type Fate,
  type ImportedRow,
  type ImportReport,
} from '#shared/contracts/guests.ts';
import { IMPORT_BYTES, IMPORT_TOO_LARGE } from '#shared/rules/guest-limits.ts';
import { slugOf } from '../content/slug-of.ts';
import { withOperator } from '../operator-client.ts';
import { counted, formatTable, print } from '../output.ts';
import { createProgress } from './progress.ts';

export type GuestImportOptions = {
  event: string;
  dryRun?: boolean;
  mail: boolean;
  raiseCapacity?: boolean;
  sheet?: string;
  json?: boolean;
};

const FATES: Record<Fate, string> = {
  add: 'new',
  confirm: 'had registered',
  already: 'already confirmed',
  repeat: 'repeated',
  left: 'not coming',
  no_seat: 'without a seat',
  invalid: 'not valid',
};

const getsIn = ({ fate }: ImportedRow): boolean => fate === 'add' || fate === 'confirm';

async function readReport({ body }: Response): Promise<ImportReport> {
  const progress = createProgress();
  try {
    for await (const line of createInterface({ input: Readable.from(body ?? []) })) {
      const said: unknown = JSON.parse(line);
      const { data: step } = importProgress.safeParse(said);
      if (!step) return importAnswer.parse(said);
      progress.show(`Importing: ${step.done.toLocaleString('en')} of ${counted(step.total, 'guest')}`);
    }
    throw new Error('The answer ended early');
  } catch (error) {
    const message = 'The import was cut off. Run it again: nobody is added twice.';
    throw new UserError(message, { cause: error });
  } finally {
    progress.clear();
  }
}

function describe({ imported, rows, columns, sheet, sheets }: ImportReport, { mail }: GuestImportOptions): string {
  const shown = imported ? rows.filter((row) => row.note !== null || row.fate === 'no_seat') : rows;
  const table = formatTable<ImportedRow>(
    [
      { heading: 'row', cell: (row) => row.row, align: 'right' },
      { heading: 'fate', cell: (row) => FATES[row.fate] },
      { heading: 'name', cell: (row) => row.full_name },
      { heading: 'email', cell: (row) => row.email },
      { heading: 'company', cell: (row) => row.company },
      { heading: 'phone', cell: (row) => row.phone ?? '' },
      { heading: 'note', cell: (row) => row.note ?? '' },
    ],
    shown,
  );
  const amounts = Object.entries(FATES).flatMap(([fate, words]) => {
    const count = rows.filter((row) => row.fate === fate).length;
    return count > 0 ? [`${count.toLocaleString('en')} ${words}`] : [];
  });
  const unread = columns.filter(({ field }) => !field).map(({ heading }) => heading);
  const others = sheets.filter((name) => name !== sheet).map((name) => JSON.stringify(name));
  const guests = `${counted(rows.filter(getsIn).length, 'guest')}, ${mail ? 'with' : 'without'} a mail`;
  return [
    shown.length > 0 && `${table}\n`,
    others.length > 0 && `Read the sheet ${JSON.stringify(sheet)}. For ${others.join(' or ')}, add --sheet.`,
    unread.length > 0 && `Columns not read: ${unread.join(', ')}.`,
    `${counted(rows.length, 'row')}: ${amounts.join(', ')}.`,
    rows.some(({ fate }) => fate === 'no_seat') && 'There are too few seats. To make room, add --raise-capacity.',
    imported ? `Confirmed ${guests}.` : `Would confirm ${guests}. Nothing has changed.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export async function importGuests(file: string, options: GuestImportOptions): Promise<void> {
  const { event, dryRun = false, mail, raiseCapacity = false, sheet, json } = options;
  const bytes = await readUpTo(file, IMPORT_BYTES, () => IMPORT_TOO_LARGE).catch((error: unknown) => {
    throw new UserError(`${file}: ${reasonOf(error)}`);
  });
  const query = new URLSearchParams({
    progress: 'true',
    dry_run: String(dryRun),
    mail: String(mail),
    raise_capacity: String(raiseCapacity),
    ...(sheet && { sheet }),
  });
  const report = await withOperator(async (operator) => {
    const path = `/operator/events/${await slugOf(operator, 'events', event)}/guests/import?${query}`;
    const sent = { body: new Uint8Array(bytes), type: 'application/octet-stream' };
    return readReport(await operator.request('POST', path, sent));
  });
  print(json ? JSON.stringify(report, undefined, 2) : describe(report, options));
  if (report.rows.some(({ fate }) => fate === 'invalid' || fate === 'no_seat')) process.exitCode = 1;
}
