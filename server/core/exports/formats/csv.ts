import { stringify } from 'csv-stringify/sync';
import { isTimeColumn, siteClock, textOf, withZoneColumn, ZONE_COLUMN, type Row, type Sheet } from './sheet.ts';

// Without it Excel reads the file in a legacy code page.
const BYTE_ORDER_MARK = '\uFEFF';

const STARTS_A_FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
// A number, date or time, which a spreadsheet would round, reformat or strip of its zeros.
const READS_AS_A_NUMBER = /^(?=\D*\d)[\d\s.,:/()%$+e-]+$/i;
// Opened with the wrong separator, as Excel does under Indonesian settings, a new cell starts at any of these.
const FORMULA_AFTER_A_BREAK = /([,;\t\n])(?=[ "]*(?:=|[+\-@][^\n]{0,200}?(?:\w\(|\|)))/g;

/** Marks with an apostrophe whatever a spreadsheet would run or alter. */
export function asSpreadsheetText(text: string): string {
  const guarded = text.replace(FORMULA_AFTER_A_BREAK, "$1'");
  return STARTS_A_FORMULA.test(text) || READS_AS_A_NUMBER.test(text) ? `'${guarded}` : guarded;
}

/** Takes those marks off again, and the `="…"` by which other programs keep a number as text. */
export function fromSpreadsheetText(cell: string): string {
  const bare = cell.replace(/([,;\t\n])'(?=[ "]*[=+\-@])/g, '$1');
  return (
    [bare.replace(/^'/, ''), bare].find((text) => asSpreadsheetText(text) === cell) ?? cell.replace(/^="(.*)"$/, '$1')
  );
}

export type CsvOptions = { delimiter: string; plain: boolean };

export async function* writeCsv(sheet: Sheet, { delimiter, plain }: CsvOptions): AsyncGenerator<string> {
  const clock = siteClock(sheet.timeZone);
  const columns = withZoneColumn(sheet.columns);
  const options = { delimiter, record_delimiter: 'windows', quoted_match: /[\n\r\t,;]/ } as const;
  function cell(row: Row, column: string): string {
    if (column === ZONE_COLUMN) return sheet.timeZone;
    const text = textOf(row[column]);
    if (!text) return '';
    if (isTimeColumn(column)) return clock.plain(text);
    return plain || column === 'id' ? text : asSpreadsheetText(text);
  }

  yield (plain ? '' : BYTE_ORDER_MARK) + stringify([plain ? columns : columns.map(asSpreadsheetText)], options);
  for await (const rows of sheet.pages) {
    const records = rows.map((row) => columns.map((column) => cell(row, column)));
    yield stringify(records, options);
  }
}
