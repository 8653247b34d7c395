import path from 'node:path';
import type * as z from 'zod';
import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { leadsAnswer, registrationsAnswer, type Page } from '#shared/contracts/operator-records.ts';
import { leadRecord, registrationRecord } from '#shared/contracts/records.ts';
import { withOperator, type OperatorClient } from '../../operator-client.ts';
import { counted } from '../../output.ts';
import { STANDARD_STREAM, writeWhole } from '../destination.ts';
import { createProgress, type Progress } from '../progress.ts';
import { writeCsv } from './csv.ts';
import { writeJson } from './json.ts';
import type { Row, Sheet } from './sheet.ts';
import { readSince } from './since.ts';
import { refuseTooManyRows, writeXlsx } from './xlsx.ts';

type Source = { name: string; path: string; kind?: string; answer: z.ZodType<Page<Row>>; columns: string[] };

const leads = { path: '/operator/leads', answer: leadsAnswer };
const SOURCES = {
  registrations: {
    name: 'Registrations',
    path: '/operator/registrations',
    answer: registrationsAnswer,
    columns: Object.keys(registrationRecord.shape),
  },
  'demo-requests': {
    ...leads,
    name: 'Demo requests',
    kind: 'demo',
    columns: Object.keys(leadRecord.omit({ kind: true }).shape),
  },
  partners: {
    ...leads,
    name: 'Partner applications',
    kind: 'partner',
    columns: Object.keys(leadRecord.omit({ kind: true, product: true }).shape),
  },
} satisfies Record<string, Source>;

const FORMATS = ['csv', 'xlsx', 'json'] as const;
type Format = (typeof FORMATS)[number];

export type Exportable = keyof typeof SOURCES;
export type ExportOptions = {
  event?: string;
  status?: string;
  since?: string;
  format?: string;
  json?: boolean;
  output?: string;
  force?: boolean;
  delimiter: string;
  plain?: boolean;
};

function formatOf({ format, json, output = '' }: ExportOptions): Format {
  const extension = path.extname(output).slice(1).toLowerCase();
  if (extension === 'xls') throw new UserError('Excel files are written as .xlsx. End the name with that.');
  const [chosen = 'csv', other] = FORMATS.filter((each) => [format, extension, json && 'json'].includes(each));
  if (other)
    throw new UserError(`Both ${chosen} and ${other} were asked for. Make the format and the file’s name agree.`);
  return chosen;
}

type ReadPage = (after?: string) => Promise<Page<Row>>;

function pageReader(operator: OperatorClient, source: Source, filters: Record<string, string | undefined>): ReadPage {
  return (after) => {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries({ ...filters, kind: source.kind, after })) {
      if (value !== undefined) query.set(name, value);
    }
    return operator.call('GET', `${source.path}?${query}`, source.answer);
  };
}

/** Stays one page ahead of the writer and no more, which is what keeps memory flat. */
async function* pagesFrom(first: Page<Row>, read: ReadPage, onRows: (count: number) => void): AsyncGenerator<Row[]> {
  let page: Page<Row> | undefined = first;
  while (page) {
    const next: Promise<Page<Row>> | undefined = page.next === null ? undefined : read(page.next);
    // Its failure is met below, once the writer asks for more.
    next?.catch(() => undefined);
    yield page.data;
    onRows(page.data.length);
    page = await next?.catch((error: unknown) => {
      throw error instanceof UserError
        ? new UserError(`The export was cut off: do not use it. ${error.message}`)
        : error;
    });
  }
}

function encode(
  sheet: Sheet,
  format: Format,
  { delimiter, plain = false }: ExportOptions,
): AsyncIterable<string | Uint8Array> {
  if (format === 'csv') return writeCsv(sheet, { delimiter: delimiter === 'tab' ? '\t' : delimiter, plain });
  return format === 'json' ? writeJson(sheet) : writeXlsx(sheet);
}

export async function exportRecords(what: Exportable, options: ExportOptions): Promise<void> {
  const source: Source = SOURCES[what];
  const format = formatOf(options);
  const { output = STANDARD_STREAM, force, event, status } = options;
  // Rows and a progress line cannot share one terminal.
  const progress: Progress | undefined =
    output === STANDARD_STREAM && process.stdout.isTTY ? undefined : createProgress();
  let written = 0;

  await writeWhole(output, { force, binary: format === 'xlsx' }, (write) =>
    withOperator(async (operator) => {
      const { time_zone: timeZone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
      const since = options.since === undefined ? undefined : readSince(options.since, timeZone, new Date());
      const read = pageReader(operator, source, { event, status, since: since?.toISOString() });
      const first = await read();
      const { total = 0 } = first;
      if (format === 'xlsx') refuseTooManyRows(total);
      const pages = pagesFrom(first, read, (count) => {
        written += count;
        progress?.show(`Exporting: ${written.toLocaleString('en')} of ${counted(Math.max(total, written), 'row')}`);
      });
      await write(encode({ ...source, timeZone, pages }, format, options));
    }),
  ).finally(() => progress?.clear());

  if (output !== STANDARD_STREAM) process.stderr.write(`Wrote ${counted(written, 'row')} to ${output}.\n`);
  else if (progress && process.stderr.isTTY) process.stderr.write(`Exported ${counted(written, 'row')}.\n`);
}
