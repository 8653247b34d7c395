// A search reads every row, because an index for it would be paid for by each visitor who registers.
import { sql, type RawBuilder } from 'kysely';
import { cleanPhone, isPhone, mendEmail } from '#shared/rules/typed-text.ts';

const MOST_WORDS = 8;
const ACCENTED = /(?!\p{ASCII})\p{Cased}/gu;

export const likeLiteral = (text: string): string => text.replace(/[\\%_]/g, String.raw`\$&`);

function eitherCase(letter: string): string {
  const cases = [letter, letter.toLowerCase(), letter.toUpperCase()];
  return `(?:${cases.join('|')})`;
}

/** Folds ASCII alone, which is several times as fast and the same in every locale. Other letters get a second look. */
function holdsWord(text: RawBuilder<string>, typed: string): RawBuilder<boolean> {
  const word = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const roughly = sql<boolean>`${text} like ${`%${likeLiteral(word).replace(ACCENTED, '_')}%`}`;
  if (word.search(ACCENTED) < 0) return roughly;
  const exactly = word.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`).replace(ACCENTED, eitherCase);
  return sql<boolean>`${roughly} and ${text} ~ ${exactly}`;
}

/** A number is found however it is spaced, with 0 or +62 in front, and an address as a mail program copies it. */
function wordsOf(search: string): string[] {
  const phone = cleanPhone(search);
  if (isPhone(phone) && /^[+(0]|^62/.test(search)) return [phone.replace(/^(?:\+?62|0)/, '')];
  const text = search.includes('@') ? mendEmail(search) : search;
  return text.split(' ').filter(Boolean).slice(0, MOST_WORDS);
}

/** Of a registration or a lead, whose columns for the name differ. */
export function matches(search: string, name: 'fullname' | 'full_name'): RawBuilder<boolean> {
  const text = sql<string>`lower(concat_ws(' ', ${sql.ref(name)}, email, company, job_title, phone) collate "C")`;
  return sql<boolean>`(${sql.join([sql`true`, ...wordsOf(search).map((word) => holdsWord(text, word))], sql` and `)})`;
}
