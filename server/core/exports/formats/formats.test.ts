import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { asSpreadsheetText, writeCsv } from './csv.ts';
import { writeJson } from './json.ts';
import { siteClock, type Row, type Sheet } from './sheet.ts';
import { refuseTooManyRows, writeXlsx } from './xlsx.ts';

const SEEDED = { seed: 20_270_310, numRuns: 300 };
const awkward = fc.constantFrom(
  '=',
  '+',
  '-',
  '@',
  ';',
  ',',
  '"',
  '\n',
  '\t',
  ' ',
  '0',
  '1',
  'A(',
  '|',
  '<',
  '&',
  '陈',
  '😀',
);
const typed = fc.string({ unit: awkward, minLength: 1 });

async function* pagesOf(...pages: Row[][]) {
  yield* pages;
}

function sheetOf(pages: AsyncIterable<Row[]>, columns = ['company']): Sheet {
  return { name: 'Leads', columns, timeZone: 'Asia/Jakarta', pages };
}

function csvOf(company: string, plain = false) {
  return text(writeCsv(sheetOf(pagesOf([{ id: 'a', company }]), ['id', 'company']), { delimiter: ',', plain }));
}

describe('CSV', () => {
  test.each([
    '=1+1',
    '@SUM(A1)',
    '-2+3',
    '＝1+1',
    '081234567890',
    '+6281234567890',
    '120210000000012345',
    '1-2',
    '1E5',
  ])('marks %s as text', (value) => expect(asSpreadsheetText(value)).toBe(`'${value}`));

  test.each(["Nur'aini", '陈伟', '3M', 'PT A-B, Tbk.', 'Needs:\n- audit\n- training (soon)', 'Call, +62 812', 'Dee'])(
    'leaves %j alone',
    (value) => expect(asSpreadsheetText(value)).toBe(value),
  );

  test('yields no formula, whichever separator it is opened with', () =>
    fc.assert(
      fc.asyncProperty(typed, fc.constantFrom(',', ';', '\t'), async (company, delimiter) => {
        const cells = (await csvOf(company)).split(new RegExp(`[${delimiter}\n]`));
        expect(cells.filter((cell) => /^[ "]*=/.test(cell))).toEqual([]);
      }),
      SEEDED,
    ));

  test('gives back any text unchanged when plain', () =>
    fc.assert(
      fc.asyncProperty(typed, async (company) => {
        const { data } = Papa.parse<string[]>(await csvOf(company, true), { delimiter: ',', newline: '\r\n' });
        expect(data[1]).toEqual(['a', company, 'Asia/Jakarta']);
      }),
      SEEDED,
    ));
});

describe('XLSX', () => {
  test('gives back any text unchanged', async () => {
    const values = fc.sample(typed, SEEDED);
    const file = await buffer(writeXlsx(sheetOf(pagesOf(values.map((company) => ({ company }))))));
    expect((await readSheet(file, { trim: false })).slice(1).map(([company]) => company)).toEqual(values);
  });

  test('refuses more rows than a sheet holds', () => {
    expect(() => refuseTooManyRows(1_048_575)).not.toThrow();
    expect(() => refuseTooManyRows(1_048_576)).toThrow(/--since/);
  });
});

describe.each([
  ['CSV', (sheet: Sheet) => writeCsv(sheet, { delimiter: ',', plain: false })],
  ['JSON', writeJson],
  ['XLSX', writeXlsx],
])('a %s stream', (_name, write) => {
  test('fails when its source does', async () => {
    async function* failing() {
      yield [{ company: 'PT Contoh' }];
      throw new Error('cut off');
    }
    await expect(buffer(write(sheetOf(failing())))).rejects.toThrow('cut off');
  });

  test('takes rows only as fast as it is read', async () => {
    let taken = 0;
    async function* plenty() {
      for (; taken < 2000; taken += 1) yield Array.from({ length: 200 }, () => ({ company: crypto.randomUUID() }));
    }
    let bytes = 0;
    for await (const chunk of write(sheetOf(plenty()))) {
      bytes += Buffer.byteLength(String(chunk));
      if (bytes > 100_000) break;
    }
    expect(taken).toBeLessThan(500);
  });
});

test('JSON with no rows is an empty list', async () => {
  expect(JSON.parse(await text(writeJson(sheetOf(pagesOf([])))))).toEqual([]);
});

test('times follow the site’s clocks through a change of offset', () => {
  const clock = siteClock('America/St_Johns');
  expect(clock.iso('2027-03-14T05:29:59.000Z')).toBe('2027-03-14T01:59:59.000-03:30');
  expect(clock.plain('2027-03-14T05:30:00.000Z')).toBe('2027-03-14 03:00:00');
});
