import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Database } from './database.ts';
import { requireDiskRoom } from './disk-room.ts';
import { PglitePool, SharedConnection } from './pglite-pool.ts';
import type { Tables } from './schema.ts';
import { traceQuery } from './trace-query.ts';

// Made beside its place and then moved, because a half-made database never opens.
async function initialise(directory: string): Promise<void> {
  const unfinished = `${directory}.new`;
  await rm(unfinished, { recursive: true, force: true });
  const pglite = await PGlite.create(unfinished);
  await pglite.close();
  await rename(unfinished, directory);
}

async function open(directory: string): Promise<PGlite> {
  const pglite = await PGlite.create(directory);
  await pglite.exec(`set search_path = public, bullmq; set timezone = 'UTC'`);
  return pglite;
}

/** The caller must hold the lock on `dataDir`: PGlite takes none, and two processes would lose commits. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const directory = path.resolve(dataDir, 'database');
  if (!existsSync(directory)) await initialise(directory);
  const reopen = (): Promise<PGlite> => requireDiskRoom(dataDir).then(() => open(directory));
  const connection = new SharedConnection(await open(directory), reopen);
  const pool = new PglitePool(connection);
  return {
    // The pool lacks only the overload for cursors, which nothing uses.
    db: new Kysely<Tables>({
      dialect: new PostgresDialect({ pool: pool as unknown as PostgresPool }),
      log: traceQuery,
    }),
    openQueuePool: () => pool,
    poolUsage: () => connection.usage(),
    close: () => connection.close(),
  };
}
