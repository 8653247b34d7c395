// What a restore replaces is kept in the database, by the restore's own transaction and under its lock. So no record
// can arrive between the copy and the deletion, and the copy needs no disk of core's and no caller that stays to the end.
import { randomUUID } from 'node:crypto';
import { Failure } from '#server/platform/http/failure.ts';
import type { Replaced } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { writeBackupIn } from './write-backup.ts';

// It holds personal data that an erasure does not reach.
const KEPT_FOR = 7 * 24 * 60 * 60 * 1000;
const PART_BYTES = 1024 * 1024;

async function* inParts(source: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length < PART_BYTES) continue;
    yield Buffer.concat(chunks);
    [chunks, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(chunks);
}

/** The caller has stopped all writes. */
export async function saveReplaced(tx: Tx, core: Core): Promise<Replaced> {
  const id = randomUUID();
  const expiresAt = new Date(Date.now() + KEPT_FOR);
  // A copy of the database alone must not be enough to forge links.
  const { rows } = await writeBackupIn(tx, core, 'without_secret', async (backup) => {
    let part = 0;
    for await (const bytes of inParts(backup)) {
      await tx.insertInto('replaced_backups').values({ id, part, bytes, expires_at: expiresAt }).execute();
      part += 1;
    }
  });
  return { path: `/operator/replaced/${id}`, rows, kept_until: expiresAt.toISOString() };
}

export async function openReplaced(db: Db, id: string): Promise<AsyncIterable<Uint8Array>> {
  const readPart = (part: number): Promise<{ bytes: Uint8Array } | undefined> =>
    db
      .selectFrom('replaced_backups')
      .select('bytes')
      .where('id', '=', id)
      .where('part', '=', part)
      .$if(part === 0, (query) => query.where('expires_at', '>', NOW))
      .executeTakeFirst();
  let found = await readPart(0);
  if (!found)
    throw new Failure('not_found', 'No such backup is kept. What a restore replaces is deleted after 7 days.');
  async function* parts(): AsyncGenerator<Uint8Array> {
    for (let next = 1; found; next += 1) {
      yield found.bytes;
      found = await readPart(next);
    }
  }
  return parts();
}

export async function forgetOldReplaced(db: Db): Promise<void> {
  await db.deleteFrom('replaced_backups').where('expires_at', '<', NOW).execute();
}
