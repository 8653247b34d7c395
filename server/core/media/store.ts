import { sql } from 'kysely';
import type { Db } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import type { Master } from './render-image.ts';

// A file is uploaded ahead of the content that uses it, and must not be swept away in between.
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

/** Deletes the pictures and attachments that no page, revision or draft uses. */
export async function removeUnusedFiles(db: Db): Promise<void> {
  for (const table of ['media', 'attachments']) {
    await sql`
      delete from ${sql.table(table)} file
      where created_at < ${fromNow(-UPLOAD_GRACE)} and not exists (select from file_uses where file_id = file.id)
    `.execute(db);
  }
}
