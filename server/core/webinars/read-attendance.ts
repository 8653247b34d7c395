// From an attendance report, as Zoom, Teams and Meet export it, to one row for each person.
import type { AttendanceRow } from '#shared/contracts/attendance.ts';
import { cleanEmail, cleanLine, isEmail } from '#shared/rules/typed-text.ts';
import { Unreadable } from '../content/problem.ts';
import { matchColumns } from '../guests/import/columns.ts';
import { readTables, type Table } from '../guests/import/read-tables.ts';

/** People who drop out and come back have a row for each time. */
const MOST_ROWS = 50_000;
const LONGEST_SHOWN = 254;

const ADDRESS = /^(?:user|attendee|participant|registration)e?mail(?:address)?$/;
/** Teams' sign-in name, which is there when its Email is empty, and is mostly an address. */
const SIGN_IN_NAME = /^participantid(?:upn)?$/;
const NAME = /^(?:user|display)?name(?:originalname)?$/;
const ATTENDED = /^(?:attended(?:at)?|attendance|present|hadir|kehadiran)$/;
const SAYS_NO = /^(?:$|-+$|0$|(?:n|no|not|false|absent|absen|tidak|tdk|belum)\b)/i;
/** Such as "3. In-Meeting Activities" and "Panelist Details". What follows has headings of its own. */
const SECTION = /^\d\. |^\w+ details$|^other attended$/i;

type Layout = { addresses: number[]; names: number[]; attended: number; waiting: number; isSummary: boolean };

/** Undefined unless this is a row of headings. */
function layoutOf(cells: string[]): Layout | undefined {
  if (cells.some((cell) => cell.includes('@'))) return undefined;
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
  // The last, since Zoom puts the host's name and address before each participant's.
  const find = (pattern: RegExp): number[] =>
    [headings.findLastIndex((each) => pattern.test(each))].filter((at) => at >= 0);
  const { email, full_name, first_name, last_name } = matchColumns(cells);
  const own = [email ?? [], find(/^email$/), find(ADDRESS)].flat().toSorted((a, b) => b - a);
  const addresses = [...own.slice(0, 1), ...find(SIGN_IN_NAME)];
  if (addresses.length === 0) return undefined;
  const whole = find(NAME)[0] ?? full_name;
  return {
    addresses,
    names: whole === undefined ? [first_name ?? [], last_name ?? []].flat() : [whole],
    attended: find(ATTENDED)[0] ?? -1,
    waiting: headings.indexOf('inwaitingroom'),
    // Zoom's first table describes the meeting, and its address is the host's.
    isSummary: headings.includes('topic') && headings.includes('participants') && !headings.includes('jointime'),
  };
}

function readRow(
  cells: string[],
  { addresses, names, attended, waiting }: Layout,
): Omit<AttendanceRow, 'row' | 'sheet'> {
  const cell = (at: number): string => cells[at] ?? '';
  const name = cleanLine(names.map(cell).join(' ')).slice(0, LONGEST_SHOWN);
  // Meet hides most of an outsider's address behind asterisks.
  const email = addresses.map((at) => cleanEmail(cell(at))).find((each) => isEmail(each) && !each.includes('**'));
  if (!email) return { name, email: cell(addresses[0] ?? -1).slice(0, LONGEST_SHOWN), fate: 'no_address' };
  const stayedOut = (attended >= 0 && SAYS_NO.test(cell(attended))) || /^yes$/i.test(cell(waiting));
  return { name, email: email.toLowerCase(), fate: stayedOut ? 'absent' : 'marked' };
}

function* rowsOf({ sheet, rows }: Table): Generator<AttendanceRow> {
  let layout: Layout | undefined;
  for (const [index, typed] of rows.entries()) {
    const cells = typed.map(cleanLine);
    const [first, ...others] = cells.filter(Boolean);
    const headed = layoutOf(cells);
    if (headed) layout = headed;
    else if (first && others.length === 0 && SECTION.test(first)) layout = undefined;
    else if (first && layout && !layout.isSummary) yield { row: index + 1, sheet, ...readRow(cells, layout) };
  }
}

/** Someone whom the file shows to have come has the fate `marked`, whatever their other rows say. */
export async function readAttendance(file: Buffer): Promise<AttendanceRow[]> {
  const tables = await readTables(file, (row) => layoutOf(row) !== undefined);
  if (!tables.some(({ rows }) => rows.some((row) => layoutOf(row)))) {
    throw new Unreadable(
      'No column is headed “Email” or “User Email”. Guests are found by their address, so export a report that has it.',
    );
  }
  const people = new Map<string, AttendanceRow>();
  let count = 0;
  for (const table of tables) {
    for (const row of rowsOf(table)) {
      if (++count > MOST_ROWS)
        throw new Unreadable(`The file has more than ${MOST_ROWS.toLocaleString('en')} rows. Split it into several.`);
      if (!row.name && !row.email) continue;
      const key = row.fate === 'no_address' ? `${row.name}\n${row.email}` : row.email;
      const earlier = people.get(key);
      if (!earlier) people.set(key, row);
      else if (row.fate === 'marked') earlier.fate = 'marked';
    }
  }
  if (people.size === 0) throw new Unreadable('The file has headings, but nobody beneath them.');
  return [...people.values()];
}
