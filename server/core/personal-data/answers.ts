// An address that someone else typed into an answer.
import { sql } from 'kysely';
import type { StoredAnswers } from '#shared/contracts/questions.ts';
import type { Db, Tx } from '../db/schema.ts';
import { withoutAddress } from './mentions.ts';

type Quoting = { id: string; answers: StoredAnswers; created_at: Date; quotes: [key: string, text: string][] };

export async function answersMentioning(
  db: Db,
  email: string,
  own: string[],
  { lock = false } = {},
): Promise<Quoting[]> {
  const rows = await db
    .selectFrom('registrations')
    .select(['id', 'answers', 'created_at'])
    .where(sql<boolean>`answers <> '{}' and strpos(lower(answers::text), lower(${email})) > 0`)
    .where(sql<boolean>`id <> all(${own}::uuid[])`)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .execute();
  return rows
    .map((row) => ({
      ...row,
      quotes: Object.entries(row.answers).flatMap(([key, { value }]): Quoting['quotes'] =>
        typeof value === 'string' && withoutAddress(value, email) !== value ? [[key, value]] : [],
      ),
    }))
    .filter(({ quotes }) => quotes.length > 0);
}

/** Takes it out of them, and out of the record of their earlier answers. Returns the ids of those registrations. */
export async function eraseFromAnswers(tx: Tx, email: string, own: string[]): Promise<string[]> {
  const rows = await answersMentioning(tx, email, own, { lock: true });
  for (const { id, quotes } of rows) {
    for (const [key, text] of quotes) {
      await sql`
        update registrations
        set answers = jsonb_set(answers, array[${key}::text, 'value'], to_jsonb(${withoutAddress(text, email)}::text))
        where id = ${id}
      `.execute(tx);
    }
  }
  const changes = await sql<{ id: number; changes: unknown }>`
    select id, changes from guest_changes where strpos(lower(changes::text), lower(${email})) > 0
  `.execute(tx);
  const without = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? withoutAddress(value, email) : value;
  for (const { id, changes: before } of changes.rows) {
    await sql`update guest_changes set changes = ${JSON.stringify(before, without)}::text::jsonb where id = ${id}`.execute(
      tx,
    );
  }
  return rows.map(({ id }) => id);
}
