// What can be exported, and how pages of it become a file. The command and the download route share it.
import type { Page } from '#shared/contracts/operator-records.ts';
import { basicRegistration, CAMPAIGN_FIELDS, leadRecord } from '#shared/contracts/records.ts';
import { withAnswerColumns, withAnswerFields } from './answer-columns.ts';
import { writeCsv } from './formats/csv.ts';
import { writeJson } from './formats/json.ts';
import type { Row, Sheet } from './formats/sheet.ts';
import { writeXlsx } from './formats/xlsx.ts';

export const SHEETS = {
  registrations: { name: 'Registrations', columns: Object.keys(basicRegistration.shape) },
  'demo-requests': { name: 'Demo requests', columns: Object.keys(leadRecord.omit({ kind: true }).shape) },
  partners: {
    name: 'Partner applications',
    columns: Object.keys(leadRecord.omit({ kind: true, product: true }).shape),
  },
} satisfies Record<string, Pick<Sheet, 'name' | 'columns'>>;
export type Exportable = keyof typeof SHEETS;

export const FORMATS = ['csv', 'xlsx', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export type ReadPage = (after?: string) => Promise<Page<Row>>;

/** Stays one page ahead of the writer and no more, which is what keeps memory flat. */
export async function* pagesFrom(
  first: Page<Row>,
  read: ReadPage,
  onRows?: (count: number) => void,
): AsyncGenerator<Row[]> {
  let page: Page<Row> | undefined = first;
  while (page) {
    const next: Promise<Page<Row>> | undefined = page.next === null ? undefined : read(page.next);
    // Its failure is met below, once the writer asks for more.
    next?.catch(() => undefined);
    yield page.data;
    onRows?.(page.data.length);
    page = await next;
  }
}

type Shape = { format: Format; consent?: string | undefined; timeZone: string };

/** With the further columns that the first page says are needed. A sponsor's list has none for the campaign. */
export function sheetOf(what: Exportable, first: Page<Row>, pages: Sheet['pages'], shape: Shape): Sheet {
  const { name, columns: usual } = SHEETS[what];
  const columns = [
    ...usual.filter((column) => shape.consent === undefined || !CAMPAIGN_FIELDS.includes(column)),
    ...(first.has_invitations ? ['invited_at'] : []),
    ...(first.has_attendance ? ['attended_at'] : []),
  ];
  const sheet = { name, columns, timeZone: shape.timeZone, pages };
  return shape.format === 'json' ? withAnswerFields(sheet) : withAnswerColumns(sheet, first.questions ?? []);
}

export function encode(
  sheet: Sheet,
  format: Format,
  { delimiter, plain = false }: { delimiter: string; plain?: boolean },
): AsyncIterable<string | Uint8Array> {
  if (format === 'csv') return writeCsv(sheet, { delimiter: delimiter === 'tab' ? '\t' : delimiter, plain });
  return format === 'json' ? writeJson(sheet) : writeXlsx(sheet);
}
