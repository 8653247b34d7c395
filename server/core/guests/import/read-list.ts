// From a file to guests, with the fate of each row that the file alone decides.
import { newGuest, type ImportedRow, type ImportReport } from '#shared/contracts/guests.ts';
import { IMPORT_LIMITS } from '#shared/rules/guest-limits.ts';
import { cleanLine, cleanPhone, isPhone } from '#shared/rules/typed-text.ts';
import { quoted, Unreadable } from '../../content/problem.ts';
import { fromSpreadsheetText } from '../../exports/formats/csv.ts';
import { matchColumns, type Columns, type Field } from './columns.ts';
import { headingsAt, readTables, type Table } from './read-tables.ts';

/** A row that may be imported has the fate `add`. */
export type GuestFile = Pick<ImportReport, 'sheet' | 'sheets' | 'columns' | 'rows'>;

const NOT_COMING =
  /^(?:cancel|expired|decline|reject|regret|unable|can['’]?t|cannot|wait|in[ _-]?review|unverified|maybe|tentative|(?:di)?batal|ditolak|berhalangan|mungkin|(?:n|no|not|false|tidak|tdk|belum)\b)/i;
const LONGEST_SHOWN = 254;

const isBlank = (cells: string[]): boolean => cells.every((cell) => cleanLine(cell) === '');

function readPhone(typed: string): Pick<ImportedRow, 'phone' | 'note'> {
  // As a number it has lost its zero, and may have gained decimals or separators.
  const phone = cleanPhone(typed.replace(/^(\d+)[.,]0{1,2}$/, '$1').replace(/^'|,(?=\d{3}(?:,|$))/g, ''));
  if (isPhone(phone)) return { phone: phone.replace(/^8\d{8,11}$/, '0$&'), note: null };
  if (phone === '') return { phone: null, note: null };
  const cause = /^\d[.,]?\d*e\+?\d+$/i.test(typed) ? 'the spreadsheet has rounded it' : 'it is not one phone number';
  return { phone: null, note: `The phone ${quoted(typed)} is left out: ${cause}.` };
}

function readRow(cells: string[], columns: Columns, row: number): ImportedRow {
  const cell = (field: Field): string => cleanLine(fromSpreadsheetText(cells[columns[field] ?? -1] ?? ''));
  // Someone with one name is often made to give it twice, or a dash for the other.
  const names = new Set([cell('first_name'), cell('middle_name'), cell('last_name')]);
  const typed = {
    full_name: cell('full_name') || [...names].filter((name) => /[^-.]/.test(name)).join(' '),
    email: cell('email'),
    company: cell('company'),
    job_title: cell('job_title'),
  };
  const { phone, note } = readPhone(cell('phone'));
  const { data: guest, error } = newGuest.safeParse(typed);
  if (!guest) {
    const shown = { ...typed };
    for (const field of ['full_name', 'email', 'company', 'job_title'] as const)
      shown[field] = typed[field].slice(0, LONGEST_SHOWN);
    return { row, fate: 'invalid', ...shown, phone, note: error.issues[0]?.message ?? null };
  }
  if (NOT_COMING.test(cell('status')))
    return { row, fate: 'left', ...guest, phone, note: `The file says ${quoted(cell('status'))}.` };
  return { row, fate: 'add', ...guest, phone, note };
}

function readRows({ sheet, rows }: Table, at: number): ImportedRow[] {
  const headings = rows[at] ?? [];
  const columns = matchColumns(headings);
  const filled = rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells, row }) => row > at + 1 && !isBlank(cells) && cells.join() !== headings.join());
  if (filled.length > IMPORT_LIMITS.rows) {
    const [found, limit] = [filled.length, IMPORT_LIMITS.rows].map((count) => count.toLocaleString('en'));
    throw new Unreadable(`The file has ${found} rows, and the limit is ${limit}. Split it into several.`);
  }
  const firstRows = new Map<string, number>();
  return filled.map(({ cells, row }): ImportedRow => {
    const read = readRow(cells, columns, row);
    if (sheet === null && !isBlank(cells.slice(headings.length))) {
      const note =
        'It has more cells than there are headings. Put quotation marks around a cell that has the separator in it.';
      return { ...read, fate: 'invalid', note };
    }
    if (read.fate !== 'add') return read;
    const first = firstRows.get(read.email);
    if (first) return { ...read, fate: 'repeat', note: `The same address as row ${first}.` };
    firstRows.set(read.email, row);
    return read;
  });
}

export async function readGuestFile(file: Buffer, wanted?: string): Promise<GuestFile> {
  const headed = (await readTables(file))
    .map((table) => ({ ...table, at: headingsAt(table.rows) }))
    .filter(({ at }) => at >= 0);
  if (headed.length === 0) {
    throw new Unreadable(
      'No row has headings for both a name and an email address. Put “Name” and “Email” (or “Nama” and “Surel”) above those columns.',
    );
  }
  const lists = headed.filter(({ rows, at }) => !rows.slice(at + 1).every(isBlank));
  if (lists.length === 0) throw new Unreadable('The file has headings, but no guests beneath them.');
  const sheets = lists.flatMap(({ sheet }) => sheet ?? []);
  const list = lists.find(({ sheet }) => wanted === undefined || sheet?.toLowerCase() === wanted.toLowerCase());
  if (!list) {
    const remedy = sheets.length > 0 ? `Choose from: ${sheets.map(quoted).join(', ')}.` : 'A CSV file has no sheets.';
    throw new Unreadable(`No sheet named ${quoted(wanted ?? '')} lists guests. ${remedy}`);
  }
  const headings = list.rows[list.at] ?? [];
  const fields = new Map(Object.entries(matchColumns(headings)).map(([field, index]) => [index, field]));
  const columns = headings
    .map((heading, index) => ({
      heading: cleanLine(heading).slice(0, LONGEST_SHOWN),
      field: fields.get(index) ?? null,
    }))
    .filter(({ heading }) => heading);
  return { sheet: list.sheet, sheets, columns, rows: readRows(list, list.at) };
}
