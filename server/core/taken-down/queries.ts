import { sql } from 'kysely';
import type { TakenDownAnswer } from '#shared/contracts/taken-down.ts';
import type { Db } from '../db/schema.ts';

const PUBLIC_USES = sql`
  select file_id from file_uses
  left join events on events.id = event_id
  left join articles on articles.id = article_id
  left join drafts on drafts.id = draft_id
  where events.published or (articles.published and articles.publish_date <= now()) or drafts.expires_at > now()`;

/** Whether a picture or attachment is in use, but on no page that a visitor can open. A fresh upload is not withheld. */
export async function isWithheld(db: Db, fileId: string): Promise<boolean> {
  const { rows } = await sql`
    select true as withheld
    where exists (select from file_uses where file_id = ${fileId})
      and not exists (select from (${PUBLIC_USES}) shown where file_id = ${fileId})
  `.execute(db);
  return rows.length > 0;
}

/**
 * Changes whenever the list may have, by a write or by the clock, and reads no table that grows with the articles.
 * Not a counter kept by triggers: every writer would have to lock it, in whatever order it locks its events.
 */
export async function takenDownVersion(db: Db): Promise<string> {
  const { rows } = await sql<{ version: string }>`
    select md5(concat_ws('|',
      (select value from markers where name = 'news_version'),
      (select min(publish_date) from articles where published and publish_date > now()),
      (select string_agg(concat(id, published, updated_at), ',' order by id) from events),
      (select string_agg(concat(id, expires_at > now()), ',' order by id) from drafts),
      (select max(id) from revisions),
      (select max(deleted_at) from deleted_content)
    )) as version
  `.execute(db);
  return rows[0]?.version ?? '';
}

const deleted = (...tables: string[]) => sql`select name from deleted_content where table_name = any(${tables})`;

export async function listTakenDown(db: Db): Promise<TakenDownAnswer> {
  const { rows } = await sql<Omit<TakenDownAnswer, 'status'>>`
    select
      array(
        select slug from events where not published
        union (${deleted('events')} except select slug from events)
      ) as events,
      array(
        select slug from articles where not published or publish_date > now()
        union (${deleted('articles')} except select slug from articles)
      ) as articles,
      array(
        (select file_id from file_uses except ${PUBLIC_USES})
        union (${deleted('media', 'attachments')} except select id from media except select id from attachments)
      ) as files
  `.execute(db);
  return { status: true, events: [], articles: [], files: [], ...rows[0] };
}
