import { isTimeColumn, siteClock, type Row, type Sheet } from './sheet.ts';

/** One array, with a record to a line. A field that a record lacks is left out of it. */
export async function* writeJson({ columns, timeZone, pages }: Sheet): AsyncGenerator<string> {
  const clock = siteClock(timeZone);
  function lineOf(row: Row): string {
    const record: Row = {};
    for (const column of columns) {
      const value = row[column];
      record[column] = typeof value === 'string' && isTimeColumn(column) ? clock.iso(value) : value;
    }
    return JSON.stringify(record);
  }

  let separator = '\n';
  yield '[';
  for await (const rows of pages) {
    if (rows.length === 0) continue;
    yield separator + rows.map(lineOf).join(',\n');
    separator = ',\n';
  }
  yield '\n]\n';
}
