// Previews and earlier revisions, which are on no page and may still name a person.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { withoutAddress } from '../personal-data/mentions.ts';
import { changeContent } from './change-content.ts';

const replacedBefore = (time: RawBuilder<Date>): RawBuilder<boolean> => sql`exists (
  select from revisions later
  where (later.event_id = revisions.event_id or later.article_id = revisions.article_id)
    and later.translated = revisions.translated and later.version > revisions.version and later.created_at <= ${time})`;

/** Deletes expired previews, and revisions that were replaced more than `retention` ms ago, with their files. */
export async function forgetOldTexts(db: Db, retention: number | undefined): Promise<void> {
  const isOld = retention ? replacedBefore(fromNow(-retention)) : sql<boolean>`false`;
  // Looked for first, so that an idle worker takes no lock.
  const { rows } = await sql`
    select from drafts where expires_at < now() union all select from revisions where ${isOld} limit 1
  `.execute(db);
  if (rows.length === 0) return;
  await changeContent(db, false, async (tx) => {
    await tx.deleteFrom('drafts').where('expires_at', '<', NOW).execute();
    await tx.deleteFrom('revisions').where(isOld).execute();
  });
}

/** Deletes the previews and earlier revisions that hold the address, and counts them. */
export async function eraseOldTexts(db: Db, email: string): Promise<number> {
  let erased = 0;
  for (const [table, isOld] of [
    ['drafts', sql<boolean>`expires_at is not null`],
    ['revisions', replacedBefore(NOW)],
  ] as const) {
    const { rows } = await sql<{ id: string; text: string }>`
      select id::text, fields::text || source_text as text from ${sql.table(table)}
      where ${isOld} and strpos(lower(fields::text || source_text), lower(${email})) > 0
    `.execute(db);
    const ids = rows.filter(({ text }) => withoutAddress(text, email) !== text).map(({ id }) => id);
    if (ids.length > 0) await sql`delete from ${sql.table(table)} where id::text = any(${ids}::text[])`.execute(db);
    erased += ids.length;
  }
  return erased;
}
