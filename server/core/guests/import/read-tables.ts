// From the bytes of a CSV or XLSX file to rows of text.
import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { fromBufferPromise } from 'yauzl';
import { decodeText } from '../../content/decode-text.ts';
import { Unreadable } from '../../content/problem.ts';
import { listsGuests, matchColumns } from './columns.ts';

/** Blank rows are kept, so that each has its number. A CSV file has no sheet's name. */
export type Table = { sheet: string | null; rows: string[][] };

const MOST_UNPACKED = 50 * 1024 * 1024;
const OLD_OFFICE_FILE = 'd0cf11e0a1b11ae1';
const DELIMITERS = [',', ';', '\t', '|'];
const SAVE_AGAIN = 'Open it in your spreadsheet, and save it as .xlsx or CSV.';

type IsHeadings = (row: string[]) => boolean;

const headsGuests: IsHeadings = (row) => listsGuests(matchColumns(row));
export const headingsAt = (rows: string[][]): number => rows.findIndex(headsGuests);

/** yauzl stops at a part that outgrows its stated size, which the workbook's reader would unpack whole. */
async function checkUnpackedSize(file: Buffer): Promise<void> {
  const zip = await fromBufferPromise(file, { lazyEntries: true });
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED)
      throw new Unreadable('The workbook unpacks to more than 50 MB. Save only the guests’ sheet, as CSV.');
    await finished((await zip.openReadStreamPromise(entry)).resume());
  }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
}

async function readXlsx(file: Buffer): Promise<Table[]> {
  try {
    await checkUnpackedSize(file);
    return (await readWorkbook(file)).map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`This is not an .xlsx workbook, or it is damaged. ${SAVE_AGAIN}`, { cause: error });
  }
}

function textIn(file: Buffer): string {
  try {
    return decodeText(file);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(`This is not a CSV file, or it mixes text encodings. ${SAVE_AGAIN}`, { cause: error });
  }
}

/** The delimiter is that by which a row of headings appears. */
function readCsv(file: Buffer, isHeadings: IsHeadings): Table {
  const text = textIn(file);
  const options = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };
  const lines = text.split('\n').filter((line) => /mail|surel|pos.?el/i.test(line) && !line.includes('@'));
  const likely = (mark: string): number => Number(lines.some((line) => line.includes(mark)));
  let fault: Unreadable | undefined;
  for (const delimiter of DELIMITERS.toSorted((a, b) => likely(b) - likely(a))) {
    const rows: string[][] = [];
    try {
      // Spaces may stand between a delimiter and a quotation mark.
      parse(text, { ...options, delimiter, ltrim: true, on_record: (row) => void rows.push(row) });
      if (rows.some(isHeadings)) return { sheet: null, rows };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (rows.some(isHeadings))
        fault ??= new Unreadable(
          `A quotation mark in row ${rows.length + 1} is never closed. Close it, or take it out.`,
        );
    }
  }
  if (fault) throw fault;
  return { sheet: null, rows: [] };
}

export async function readTables(file: Buffer, isHeadings = headsGuests): Promise<Table[]> {
  if (file.length === 0) throw new Unreadable('The file is empty. Save or download it again.');
  if (file.toString('hex', 0, 8) === OLD_OFFICE_FILE)
    throw new Unreadable(`This is in the old Excel format (.xls), or has a password. ${SAVE_AGAIN}`);
  return file.toString('hex', 0, 4) === '504b0304' ? readXlsx(file) : [readCsv(file, isHeadings)];
}
