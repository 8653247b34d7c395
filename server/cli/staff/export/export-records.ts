import path from 'node:path';
import type * as z from 'zod';
import type { Row } from '#server/core/exports/formats/sheet.ts';
import { refuseTooManyRows } from '#server/core/exports/formats/xlsx.ts';
import {
  encode,
  FORMATS,
  pagesFrom,
  sheetOf,
  type Exportable,
  type Format,
  type ReadPage,
} from '#server/core/exports/sheets.ts';
import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { leadsAnswer, registrationsAnswer, type Page } from '#shared/contracts/operator-records.ts';
import { withOperator, type OperatorClient } from '../../operator-client.ts';
import { counted } from '../../output.ts';
import { STANDARD_STREAM, writeWhole } from '../destination.ts';
import { createProgress, type Progress } from '../progress.ts';
import { readSince } from './since.ts';

type Source = { path: string; kind?: string; answer: z.ZodType<Page<Row>> };

const SOURCES: Record<Exportable, Source> = {
  registrations: { path: '/operator/registrations', answer: registrationsAnswer },
  'demo-requests': { path: '/operator/leads', kind: 'demo', answer: leadsAnswer },
  partners: { path: '/operator/leads', kind: 'partner', answer: leadsAnswer },
};

export type ExportOptions = {
  event?: string;
  status?: string;
  attended?: string;
  consent?: string;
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

function pageReader(operator: OperatorClient, source: Source, filters: Record<string, string | undefined>): ReadPage {
  return (after) => {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries({ ...filters, kind: source.kind, after })) {
      if (value !== undefined) query.set(name, value);
    }
    return operator.call('GET', `${source.path}?${query}`, source.answer).catch((error: unknown) => {
      throw after !== undefined && error instanceof UserError
        ? new UserError(`The export was cut off: do not use it. ${error.message}`)
        : error;
    });
  };
}

export async function exportRecords(what: Exportable, options: ExportOptions): Promise<void> {
  const source = SOURCES[what];
  const format = formatOf(options);
  const { output = STANDARD_STREAM, force, event, status, attended, consent } = options;
  // Rows and a progress line cannot share one terminal.
  const progress: Progress | undefined =
    output === STANDARD_STREAM && process.stdout.isTTY ? undefined : createProgress();
  let written = 0;

  await writeWhole(output, { force, binary: format === 'xlsx' }, (write) =>
    withOperator(async (operator) => {
      const { time_zone: timeZone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
      const since = options.since === undefined ? undefined : readSince(options.since, timeZone, new Date());
      const read = pageReader(operator, source, { event, status, attended, consent, since: since?.toISOString() });
      const first = await read();
      const { total = 0 } = first;
      if (format === 'xlsx') refuseTooManyRows(total);
      const pages = pagesFrom(first, read, (count) => {
        written += count;
        progress?.show(`Exporting: ${written.toLocaleString('en')} of ${counted(Math.max(total, written), 'row')}`);
      });
      await write(encode(sheetOf(what, first, pages, { format, consent, timeZone }), format, options));
    }),
  ).finally(() => progress?.clear());

  if (output !== STANDARD_STREAM) process.stderr.write(`Wrote ${counted(written, 'row')} to ${output}.\n`);
  else if (progress && process.stderr.isTTY) process.stderr.write(`Exported ${counted(written, 'row')}.\n`);
}
