import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sql } from 'kysely';
import { ATTACHMENT_PART_BYTES as PART_BYTES } from '#shared/rules/media.ts';
import type { Db } from '../db/schema.ts';
import { NOW } from '../db/time.ts';

// Bytes travel as base64 both ways, because the embedded database's driver converts them one at a time.

/** One that is stored already counts as just uploaded. */
export function saveAttachment(db: Db, id: string, file: Buffer): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await tx
      .insertInto('attachments')
      .values({ id, size: file.length })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ created_at: NOW }))
      .execute();
    const parts = tx.selectFrom('attachment_parts').select('part').where('attachment_id', '=', id);
    if (await parts.limit(1).executeTakeFirst()) return;
    for (let part = 0; part * PART_BYTES < file.length; part++) {
      const bytes = sql<Uint8Array>`decode(${file.toString('base64', part * PART_BYTES, (part + 1) * PART_BYTES)}, 'base64')`;
      await tx.insertInto('attachment_parts').values({ attachment_id: id, part, bytes }).execute();
      await yieldToEventLoop();
    }
  });
}

export async function attachmentSize(db: Db, id: string): Promise<number | undefined> {
  return (await db.selectFrom('attachments').select('size').where('id', '=', id).executeTakeFirst())?.size;
}

/** The bytes must lie within one part. Undefined when the attachment has been deleted. */
export async function readAttachment(db: Db, id: string, start: number, length: number): Promise<Buffer | undefined> {
  const piece = sql<string>`encode(substr(bytes, ${(start % PART_BYTES) + 1}, ${length}), 'base64')`;
  const row = await db
    .selectFrom('attachment_parts')
    .select(piece.as('piece'))
    .where('attachment_id', '=', id)
    .where('part', '=', Math.floor(start / PART_BYTES))
    .executeTakeFirst();
  return row && Buffer.from(row.piece, 'base64');
}
