import { sql } from 'kysely';
import type { Db } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import type { Master } from './render-image.ts';

// An image is uploaded ahead of the content that uses it, and must not be swept away in between.
const UPLOAD_GRACE = 60 * 60 * 1000;

export async function saveMaster(db: Db, master: Master): Promise<void> {
  await db
    .insertInto('media')
    .values(master)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ created_at: NOW }))
    .execute();
}

/** Whether the image is stored. If so it counts as just uploaded. */
export async function renewImage(db: Db, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('media')
    .set({ created_at: NOW })
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function missingImages(db: Db, ids: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`select unnest(${ids}::text[]) id except select id from media`.execute(db);
  return rows.map((row) => row.id);
}

/** Deletes the images that no event or article uses, published or not. */
export async function removeUnusedImages(db: Db): Promise<void> {
  await sql`
    with content as (select image_id, description html from events union all select image_id, content from articles)
    delete from media
    where created_at < ${fromNow(-UPLOAD_GRACE)}
      and id not in (select image_id from content where image_id is not null)
      and id not in (
        select (regexp_matches(html, '/media/([0-9a-f]{32})/', 'g'))[1] from content where html like '%/media/%'
      )
  `.execute(db);
}
