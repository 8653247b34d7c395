import { randomUUID } from 'node:crypto';
import { open, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Settings } from '#server/platform/config/settings.ts';
import { LIFT_DEADLINE } from '../db/answer-deadline.ts';
import type { Db } from '../db/schema.ts';

export type Spool = { write: (bytes: Readable) => Promise<void>; read: () => Readable };

/**
 * A temporary file. The embedded database has one connection, and the whole site waits while a transaction holds it;
 * so there a backup passes through the disk, and no transaction waits on a slow peer.
 */
export async function withSpool<Result>(settings: Settings, work: (spool: Spool) => Promise<Result>): Promise<Result> {
  const file = path.resolve(settings.DATA_DIR, `spool-${randomUUID()}`);
  const handle = await open(file, 'wx+', 0o600);
  let reader: Readable | undefined;
  try {
    // Nameless from here on, so that a crash leaves no personal data behind.
    await rm(file);
    return await work({
      write: (bytes) => writeFile(handle, bytes),
      read: () => (reader = handle.createReadStream({ start: 0 })),
    });
  } finally {
    reader?.destroy();
    await handle.close();
  }
}

/** For a transaction that runs at the pace of a network peer. One that stalls altogether is still ended. */
export async function allowLongTransaction(tx: Db): Promise<void> {
  await sql.raw(LIFT_DEADLINE).execute(tx);
  await sql`set local idle_in_transaction_session_timeout = '5min'`.execute(tx);
}
