import { expect, test } from 'vitest';
import { formatTable } from './output.ts';

test('lines up wide characters and numbers, and lets no cell steer the terminal', () => {
  const columns = [
    { heading: 'Name', cell: ([name]) => name },
    { heading: 'Seats', cell: ([, seats]) => seats, align: 'right' },
  ];
  const table = formatTable(columns, [
    ['陈伟', 1],
    ['a\u001B[2J\n', 120],
  ]);
  expect(table.split('\n')).toEqual(['NAME    SEATS', '陈伟        1', 'a [2J     120']);
});
