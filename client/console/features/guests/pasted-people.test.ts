import { expect, test } from 'vitest';
import { readPasted } from './pasted-people.ts';

const said = (text: string) => readPasted(text).people.map(({ full_name, email }) => `${full_name}=${email}`);

test.each([
  'a@example.com\nb@example.com\n',
  ' A@Example.com ,b@example.com,',
  'a@example.com; b@example.com;',
  'a@example.com b@example.com',
  '1. a@example.com\r\n\r\n2) b@example.com.',
  '- <a@example.com>\n• mailto:b@example.com',
  'Email\na@example.com\n\u200Bb＠example.com',
  'To: "a@example.com" <a@example.com>, \'b@example.com\'',
  'a@example.com and b@example.com',
  'a@example.com\tb@example.com',
])('reads the two addresses in %j', (text) => {
  expect(said(text)).toEqual(['=a@example.com', '=b@example.com']);
  expect(readPasted(text).unread).toEqual([]);
});

test.each([
  'Guest A <a@example.com>; Guest B <b@example.com>',
  'To: "Guest A" <a@example.com>,\n "Guest B" <b@example.com>',
  'Guest A (a@example.com)\nGuest B [mailto:b@example.com]',
  'Guest A - a@example.com\nGuest B: b@example.com',
  'Guest A a@example.com, Guest B b@example.com',
  '1\tGuest A\tPT Contoh\ta@example.com\t0812 3456\n2\tGuest B\t\tb@example.com\t',
  'a@example.com,Guest A\n"b@example.com";"Guest B"',
  'Company,First name,Last name,Email\n"Contoh, PT",Guest,A,a@example.com\n,Guest,B,b@example.com',
])('reads the names too in %j', (text) => {
  expect(said(text)).toEqual(['Guest A=a@example.com', 'Guest B=b@example.com']);
  expect(readPasted(text).unread).toEqual([]);
});

test('keeps a comma inside a name, and takes what headings name', () => {
  expect(said('"A, Guest" <a@example.com>, B, Guest <b@example.com>')).toEqual([
    'A, Guest=a@example.com',
    'B, Guest=b@example.com',
  ]);
  expect(readPasted('No\tNama Perusahaan\tNama\tJabatan\tEmail\n1\tPT Contoh\tGuest A\tCISO\ta@example.com')).toEqual({
    people: [{ email: 'a@example.com', full_name: 'Guest A', company: 'PT Contoh', job_title: 'CISO' }],
    unread: [],
  });
});

test('hands back what is no address, and drops nothing in silence', () => {
  const { people, unread } = readPasted(
    'a@example.com, b.example.com, c@example, d@example.com\nGuest E\nf@@example.com',
  );
  expect(people.map(({ email }) => email)).toEqual(['a@example.com', 'd@example.com']);
  expect(unread.toSorted()).toEqual(['Guest E', 'b.example.com', 'c@example', 'f@@example.com']);
});
