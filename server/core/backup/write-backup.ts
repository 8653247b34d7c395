import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Core } from '../core.ts';
import { LATEST_MIGRATION } from '../db/migrate.ts';
import type { Db } from '../db/schema.ts';
import { IS_LIVE } from '../registrations/statuses.ts';
import { FORMAT, FORMAT_VERSION, sealBackup, type Header } from './format.ts';
import { describeLinkSecret } from './link-secret.ts';
import { allowLongTransaction } from './spool.ts';
import { BACKED_UP } from './tables.ts';

async function describeContents(tx: Db, core: Core): Promise<Header> {
  const createdAt = new Date();
  const rows: Header['rows'] = {};
  for (const { table } of BACKED_UP) {
    const counted = await sql<{ count: number }>`select count(*) from ${sql.table(table)}`.execute(tx);
    rows[table] = counted.rows[0]?.count ?? 0;
  }
  const live = await tx.selectFrom('registrations').select('id').where(IS_LIVE).limit(1).executeTakeFirst();
  // During an upgrade the database may be ahead of this release.
  const applied = await sql<{ name: string }>`select max(name) as name from migrations`.execute(tx);
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    created_at: createdAt.toISOString(),
    migration: applied.rows[0]?.name ?? LATEST_MIGRATION,
    rows,
    app_secret: { ...(await describeLinkSecret(tx, core)), links_depend_on_it: live !== undefined },
  };
}

// PostgreSQL writes the JSON, which keeps the microseconds that a JavaScript date would drop.
async function* tableLines(tx: Db, { table, order, batch }: (typeof BACKED_UP)[number]): AsyncGenerator<string> {
  await sql`
    declare backup no scroll cursor for
    select row_to_json(stored)::text as json from ${sql.table(table)} stored order by ${sql.raw(order)}
  `.execute(tx);
  for (;;) {
    const { rows } = await sql<{ json: string }>`fetch ${sql.lit(batch)} from backup`.execute(tx);
    if (rows.length === 0) break;
    yield `{"table":"${table}","rows":[${rows.map((row) => row.json).join(',')}]}`;
  }
  await sql`close backup`.execute(tx);
}

async function* backupLines(tx: Db, header: Header): AsyncGenerator<string> {
  yield JSON.stringify(header);
  for (const table of BACKED_UP) yield* tableLines(tx, table);
}

type Consume = (backup: Readable) => Promise<void>;

/** The transaction must see no change while this runs, by its snapshot or by its locks. */
export async function writeBackupIn(
  tx: Db,
  core: Core,
  secret: 'with_secret' | 'without_secret',
  consume: Consume,
): Promise<Header> {
  await sql`set local timezone = 'UTC'`.execute(tx);
  const header = await describeContents(tx, core);
  if (secret === 'without_secret') header.app_secret.value = null;
  const lines = backupLines(tx, header);
  try {
    await consume(sealBackup(lines));
    return header;
  } finally {
    // Waits for a read in progress, which must not outlive the transaction.
    await lines.return(undefined);
  }
}

/** Hands `consume` everything as it stood at one instant, however busy the site is. */
export function writeBackup(core: Core, consume: Consume): Promise<void> {
  return core.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (tx) => {
      await allowLongTransaction(tx);
      await writeBackupIn(tx, core, 'with_secret', consume);
    });
}
