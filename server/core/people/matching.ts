// A search reads rows one by one, because an index for it would be paid for by each visitor who registers.
import { sql, type RawBuilder } from 'kysely';
import { cleanPhone, isEmail, isPhone, mendEmail } from '#shared/rules/typed-text.ts';
import type { Db, Tx } from '../db/schema.ts';

const MOST_WORDS = 8;
const ACCENTED = /(?!\p{ASCII})\p{Cased}/gu;

export const likeLiteral = (text: string): string => text.replace(/[\\%_]/g, String.raw`\$&`);

const holds = (text: RawBuilder<unknown>, part: string): RawBuilder<boolean> =>
  sql`${text} like ${`%${likeLiteral(part)}%`}`;

const eitherCase = (letter: string): string => `(?:${[letter, letter.toLowerCase(), letter.toUpperCase()].join('|')})`;

/** The database folds ASCII alone, which is much faster and the same in every locale. Other letters are spelt both ways. */
function holdsInAnyCase(column: string, typed: string): RawBuilder<boolean> {
  const text = sql.ref(column);
  const folded = sql`lower(${text} collate "C")`;
  const word = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  if (word.search(ACCENTED) < 0) return holds(folded, word);
  const pattern = word.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`).replace(ACCENTED, eitherCase);
  return sql`(octet_length(${text}) > char_length(${text}) and ${folded} ~ ${pattern})`;
}

/** Of a registration or a lead, whose columns for the name differ. */
export function matches(search: string, name: 'fullname' | 'full_name'): RawBuilder<boolean> {
  // As a mail program copies it, too.
  const address = mendEmail(search);
  if (isEmail(address)) return holds(sql`email`, address);

  const words = search.split(' ').filter(Boolean).slice(0, MOST_WORDS);
  const eachWord = words.map((word) => {
    const places = [
      holds(sql`email`, word.toLowerCase()),
      ...[name, 'company', 'job_title'].map((column) => holdsInAnyCase(column, word)),
      ...(/^\+?\d+$/.test(word) ? [holds(sql`phone`, word)] : []),
    ];
    return sql`(${sql.join(places, sql` or `)})`;
  });
  const everyWord = sql<boolean>`(${sql.join([sql`true`, ...eachWord], sql` and `)})`;
  const phone = cleanPhone(search);
  if (!isPhone(phone)) return everyWord;
  // However it is spaced, and whether it was stored with 0 or +62 in front.
  return sql`(${holds(sql`phone`, phone.replace(/^(?:\+?62|0)/, ''))} or ${everyWord})`;
}

/** The planner cannot tell how many rows match, and would read and sort them all where an index lets it stop early. */
export function stoppingEarly<Found>(db: Db, read: (tx: Tx) => Promise<Found>): Promise<Found> {
  return db.transaction().execute(async (tx) => {
    // The price put on a sort that cannot be avoided would have the statement compiled.
    await sql`set local enable_sort = off; set local jit = off`.execute(tx);
    return read(tx);
  });
}
