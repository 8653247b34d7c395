import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { Unreadable } from '../../content/problem.ts';
import { encode, pagesFrom, SHEETS } from '../../exports/sheets.ts';
import { readGuestFile } from './read-list.ts';

const SEEDED = { seed: 20_270_310, numRuns: 60 };
const rowsIn = async (text: string) => (await readGuestFile(Buffer.from(text))).rows;

function zipOf(parts: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

const cellOf = (value: string | number, place: string) =>
  typeof value === 'number'
    ? `<c r="${place}"><v>${value}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;

/** Each sheet's rows by number. Like Excel, it writes no empty row. */
function workbook(sheets: Record<string, Record<number, (string | number)[]>>): Promise<Buffer> {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write: (name: string, at: number) => string) => Object.keys(sheets).map(write).join('');
  const parts = Object.values(sheets).map((rows, at) => {
    const lines = Object.entries(rows).map(
      ([row, cells]) =>
        `<row r="${row}">${cells.map((cell, to) => cellOf(cell, `${'BCDEF'[to]}${row}`)).join('')}</row>`,
    );
    return [`xl/worksheets/${at}.xml`, `<worksheet><sheetData>${lines.join('')}</sheetData></worksheet>`];
  });
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}

const text = fc
  .array(fc.constantFrom('é', 'a', '7', ' ', ',', ';', '"', '=', '-', '@', '|', '\t', '\n'), { maxLength: 8 })
  .map((characters) => characters.join(''));

test('any delimiter, encoding, line ending and title gives the same guests, at their own row numbers', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      fc.nat(3),
      async (companies, delimiter, encoding, newline, addBOM, titles) => {
        const table = [
          ...Array.from({ length: titles }, (_, at) => [at === 0 ? 'Daftar tamu; email, 2027' : '']),
          ['No', 'Nama Lengkap', 'Instansi', 'E-mail'],
          ...companies.flatMap((company, at) => [[''], [at, `Guest ${at}`, `PT ${company}`, `G${at}@example.com`]]),
        ];
        const file = iconv.encode(Papa.unparse(table, { delimiter, newline }), encoding, { addBOM });
        const expected = companies.map((company, at) => ({
          row: titles + 3 + 2 * at,
          fate: 'add',
          full_name: `Guest ${at}`,
          email: `g${at}@example.com`,
          company: cleanLine(`PT ${company}`),
        }));
        expect((await readGuestFile(file)).rows).toMatchObject(expected);
      },
    ),
    SEEDED,
  ));

test.each(['csv', 'xlsx'] as const)(
  'our own %s export comes back without its guards, its cancelled or those in review',
  async (format) => {
    const guests = ['=SUM(A1)', '-', '3', "'t Hart", 'A, =B', '@home'].map((company, at) => ({
      status: ['cancelled', 'in_review', 'In review'][at] ?? 'confirmed',
      full_name: `Guest ${at}`,
      email: `g${at}@example.com`,
      phone: at % 2 ? '+6561234567' : '081234567890',
      company,
      job_title: '+1',
    }));
    const page = { data: guests, next: null };
    const sheet = { ...SHEETS.registrations, timeZone: 'UTC', pages: pagesFrom(page, async () => page) };
    const { rows } = await readGuestFile(await buffer(encode(sheet, format, { delimiter: ';' })));
    expect(rows).toMatchObject(
      guests.map(({ status, ...guest }) => ({ ...guest, fate: status === 'confirmed' ? 'add' : 'left' })),
    );
  },
);

test.each([
  ['81234567890', '081234567890'],
  ['81234567890.0', '081234567890'],
  ['81,234,567,890', '081234567890'],
  ['6281234567890', '6281234567890'],
  ['="081234567890"', '081234567890'],
  ['+62 812-3456-7890', '+6281234567890'],
  ['6.28123E+12', null],
  ['0812345678 / 0813456789', null],
])('the phone %s is read as %s', async (typed, phone) => {
  const [row] = await rowsIn(`Name;Email;No. HP\nGuest;g@example.com;${typed}`);
  expect(row).toMatchObject({ fate: 'add', phone, note: phone ? null : expect.stringContaining('left out') });
});

test.each([
  ['First Name,Last Name,Email', 'Guest,One', 'Guest One'],
  ['Nama belakang,Nama depan,Surel', 'One,Guest', 'Guest One'],
  ['Name,Surname,Email (required)', 'Guest,One', 'Guest One'],
  ['first_name,last_name,email', 'Guest,Guest', 'Guest'],
  ['Company Name,Nama / Name,Email Address *', 'PT Contoh,Guest', 'Guest'],
])('under %s, %s is named %s', async (headings, cells, full_name) => {
  expect(await rowsIn(`${headings}\n${cells},g@example.com`)).toMatchObject([{ fate: 'add', full_name }]);
});

test('a row that is wrong says why, and the others go on', async () => {
  const rows = await rowsIn(
    'Email,Name\na@example.com,A\nnone,B\nb@example.com,\nEmail,Name\n<A@example.com>,C\nd@example.com,D, S.Kom\ne@example.com, "E, M.T."',
  );
  expect(rows.map(({ row, fate, note }) => `${row} ${fate} ${note?.slice(0, 25)}`)).toEqual([
    '2 add undefined',
    '3 invalid Enter one email address, ',
    '4 invalid Enter the name.',
    '6 repeat The same address as row 2',
    '7 invalid It has more cells than th',
    '8 add undefined',
  ]);
});

test('a workbook is read from its first sheet of guests, or the one asked for', async () => {
  const file = await workbook({
    Notes: { 1: ['Ask about parking'] },
    VIP: { 2: ['Guests'], 4: ['Nama', 'Email', 'HP'], 7: ['Guest 1', 'g1@example.com', 81_234_567_890] },
    Press: { 1: ['Name', 'Email'], 2: ['Guest 2', 'g2@example.com'] },
  });
  expect(await readGuestFile(file)).toMatchObject({
    sheet: 'VIP',
    sheets: ['VIP', 'Press'],
    rows: [{ row: 7, email: 'g1@example.com', phone: '081234567890' }],
  });
  expect((await readGuestFile(file, 'press')).rows).toMatchObject([{ row: 2, email: 'g2@example.com' }]);
  await expect(readGuestFile(file, 'Notes')).rejects.toThrow('Choose from: "VIP", "Press"');
});

test.each([
  ['is empty', () => ''],
  ['No row has headings', () => 'Guest,g@example.com'],
  ['no guests beneath', () => 'Name,Email\n,\n'],
  ['row 3 is never closed', () => 'Name,Email\nA,a@example.com\n"B,b@example.com\nC,c@example.com'],
  ['10,001 rows', () => `Name,Email${'\nA,a@example.com'.repeat(10_001)}`],
  ['old Excel format', () => Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ['not an .xlsx workbook', () => zipOf({ 'content.xml': '<a/>' })],
  ['more than 50 MB', () => zipOf({ 'xl/workbook.xml': Buffer.alloc(51 * 1024 * 1024) })],
])('a file is refused: %s', async (message, make) => {
  const read = readGuestFile(Buffer.from(await make()));
  await expect(read).rejects.toThrow(message);
  await expect(read).rejects.toBeInstanceOf(Unreadable);
});
