// Addresses as people paste them: from a list, a mail's To line, a chat or a spreadsheet.
import type { NewGuest } from '#shared/contracts/guests.ts';
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import { characterCount, cleanLine, isDeliverable, mendEmail, withoutNoise } from '#shared/rules/typed-text.ts';

export type PastedPerson = Pick<NewGuest, 'email' | 'full_name'> & Partial<Pick<NewGuest, 'company' | 'job_title'>>;
export type Pasted = { people: PastedPerson[]; /** What holds no address that mail can reach. */ unread: string[] };

const WORD = /[^\s<>()[\],;:"“”|•]+/gu;
const SEPARATOR = /[,;\t|]/;
const HEADINGS = {
  email: /e-?mail|surel/i,
  company: /compan|organi[sz]|perusahaan|instansi/i,
  job_title: /job|position|jabatan|posisi/i,
  last_name: /last name|surname|family name|nama belakang/i,
  full_name: /name|nama/i,
};
type Field = keyof typeof HEADINGS;

const addressesIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(WORD)].filter(([word]) => word.includes('@'));

/** Without a list's numbering and the marks around it. What has no letter, or is too long, is not a name. */
function nameIn(text = '', limit: number = FIELD_LIMITS.name): string {
  if (text.length > 4 * limit) return '';
  const name = cleanLine(text)
    .replace(/\[?mailto:$/i, '')
    .replace(/^(?:(?:[Tt]o|[Cc]c|[Bb]cc):|\d+[.)]|(?:and|dan)\b|[\s,;:>)\]"“'•*|&–-])+/u, '')
    .replace(/[\s,;:<(["”'|–-]+$/u, '');
  return /\p{L}/u.test(name) && !name.includes('@') && characterCount(name) <= limit ? name : '';
}

/** The cells of a row of CSV or of a spreadsheet. */
function cellsOf(line: string): string[] {
  const separator = ['\t', ';', '|'].find((each) => line.includes(each)) ?? ',';
  const cells = [''];
  let isQuoted = false;
  for (const character of line) {
    if (character === '"') isQuoted = !isQuoted;
    else if (character === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells;
}

function headingsIn(line: string): (Field | undefined)[] | undefined {
  const fields = cellsOf(line).map((cell) =>
    (Object.keys(HEADINGS) as Field[]).find((field) => HEADINGS[field].test(cell)),
  );
  return fields.includes('email') ? fields : undefined;
}

function underHeadings(cells: string[], headings: (Field | undefined)[]): Omit<PastedPerson, 'email'> {
  const cell = (field: Field): string => cells[headings.indexOf(field)] ?? '';
  return {
    full_name: nameIn(`${cell('full_name')} ${cell('last_name')}`),
    company: nameIn(cell('company'), FIELD_LIMITS.company),
    job_title: nameIn(cell('job_title'), FIELD_LIMITS.jobTitle),
  };
}

/** Without headings nothing tells a company from a name, so only a row's first words are taken. */
function nameInRow(cells: string[], address: string): string {
  return cells.map((cell) => nameIn(cell.split(address)[0])).find(Boolean) ?? '';
}

export function readPasted(text: string): Pasted {
  const pasted: Pasted = { people: [], unread: [] };
  let headings: ReturnType<typeof headingsIn>;
  function take(word: string, details: Omit<PastedPerson, 'email'>): void {
    const email = mendEmail(word);
    if (isDeliverable(email)) pasted.people.push({ email, ...details });
    else pasted.unread.push(word);
  }

  function takeList(line: string, found: RegExpExecArray[]): void {
    let [from, last] = [0, ''];
    for (const { 0: word, index } of found) {
      const before = line.slice(from, index);
      // A mail program gives an address as its own name: "a@example.com" <a@example.com>
      const isEcho = mendEmail(word) === last && !SEPARATOR.test(before);
      const parts = before.endsWith('<') ? [before] : before.split(SEPARATOR);
      if (!isEcho) take(word, { full_name: nameIn(parts.pop()) });
      pasted.unread.push(...parts.map((part) => nameIn(part)).filter(Boolean));
      [from, last] = [index + word.length, mendEmail(word)];
    }
    pasted.unread.push(...[nameIn(line.slice(from))].filter(Boolean));
  }

  for (const line of withoutNoise(text)
    .normalize('NFKC')
    .split(/[\r\n]+/)) {
    const found = addressesIn(line);
    const [first] = found;
    if (!first) {
      const named = pasted.people.length === 0 && !headings ? headingsIn(line) : undefined;
      if (named) headings = named;
      else if (/[\p{L}\p{N}]/u.test(line)) pasted.unread.push(cleanLine(line));
    } else if (found.length > 1 || (line[first.index - 1] === '<' && !line.includes('\t'))) takeList(line, found);
    else if (headings && headings.length > 1) take(first[0], underHeadings(cellsOf(line), headings));
    else take(first[0], { full_name: nameInRow(cellsOf(line), first[0]) });
  }
  return pasted;
}
