export type Column<Row> = { heading: string; cell: (row: Row) => string | number; align?: 'right' };

const graphemes = new Intl.Segmenter();
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

function widthOf(text: string): number {
  if (/^\p{ASCII}*$/u.test(text)) return text.length;
  return [...graphemes.segment(text)].reduce((width, { segment }) => width + (DOUBLE_WIDTH.test(segment) ? 2 : 1), 0);
}

/** Cells may hold what visitors typed, so nothing in them may steer the terminal. */
export function formatTable<Row>(columns: Column<Row>[], rows: Row[]): string {
  const lines = [
    columns.map((column) => column.heading.toUpperCase()),
    ...rows.map((row) => columns.map((column) => String(column.cell(row)).replace(/\p{Cc}+/gu, ' '))),
  ];
  const widths = columns.map((_, index) =>
    lines.reduce((widest, cells) => Math.max(widest, widthOf(cells[index] ?? '')), 0),
  );
  function padded(cell: string, index: number): string {
    const gap = ' '.repeat((widths[index] ?? 0) - widthOf(cell));
    return columns[index]?.align === 'right' ? gap + cell : cell + gap;
  }
  return lines.map((cells) => cells.map(padded).join('  ').trimEnd()).join('\n');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** What every `list` command prints. */
export function printList<Row>(
  columns: Column<Row>[],
  rows: Row[],
  options: { json?: boolean; whenEmpty: string },
): void {
  if (options.json) print(JSON.stringify(rows, undefined, 2));
  else print(rows.length === 0 ? options.whenEmpty : formatTable(columns, rows));
}

/** "1 event", "2 events". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
