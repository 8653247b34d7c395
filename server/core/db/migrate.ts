import { sql } from 'kysely';
import { LIFT_DEADLINE } from './answer-deadline.ts';
import { lockTables } from './lock-tables.ts';
import { initial } from './migrations/001-initial.ts';
import { unverified } from './migrations/002-unverified.ts';
import { sizingAndReplaced } from './migrations/003-sizing-and-replaced.ts';
import { sources } from './migrations/004-sources.ts';
import { staff } from './migrations/005-staff.ts';
import { editing } from './migrations/006-editing.ts';
import { guests } from './migrations/007-guests.ts';
import { leads } from './migrations/008-leads.ts';
import { eventKinds } from './migrations/009-event-kinds.ts';
import { messages } from './migrations/010-messages.ts';
import { door } from './migrations/011-door.ts';
import { certificates } from './migrations/012-certificates.ts';
import { languages } from './migrations/013-languages.ts';
import { gauges } from './migrations/014-gauges.ts';
import type { Db, Tx } from './schema.ts';

/** In order. A released migration is never edited, and each must leave the previous release working. */
const MIGRATIONS: Record<string, string> = {
  '001-initial': initial,
  '002-unverified': unverified,
  '003-sizing-and-replaced': sizingAndReplaced,
  '004-sources': sources,
  '005-staff': staff,
  '006-editing': editing,
  '007-guests': guests,
  '008-leads': leads,
  '009-event-kinds': eventKinds,
  '010-messages': messages,
  '011-door': door,
  '012-certificates': certificates,
  '013-languages': languages,
  '014-gauges': gauges,
};

export const LATEST_MIGRATION = Object.keys(MIGRATIONS).at(-1) ?? '';

async function appliedMigrations(db: Db): Promise<string[]> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass('migrations') is not null as found`.execute(db);
  if (!rows[0]?.found) return [];
  const applied = await sql<{ name: string }>`select name from migrations`.execute(db);
  return applied.rows.map((row) => row.name);
}

/** Empty also when the database is ahead of this release, as it is during an upgrade and after a rollback. */
export async function pendingMigrations(db: Db): Promise<string[]> {
  const applied = await appliedMigrations(db);
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

const MIGRATION_LOCK = 0x67_61_72_64;

/** Locks taken one by one, as the statements need them, could deadlock with the release that is still serving. */
async function lockWhatVisitorsWrite(tx: Tx): Promise<void> {
  const tables = ['events', 'articles', 'media', 'idempotent_answers', 'leads', 'registrations', 'outbox'];
  if (await lockTables(tx, tables, 'access exclusive')) return;
  throw new Error('The database is too busy to migrate, and nothing was changed. A backup may be running. Try again.');
}

/**
 * All or nothing; returns the names of those that it applied. Kysely's Migrator is not used because it refuses a
 * database that is ahead of the code, and takes its lock only once its own tables exist.
 */
export async function migrate(db: Db): Promise<string[]> {
  if ((await pendingMigrations(db)).length === 0) return [];
  return db.transaction().execute(async (tx) => {
    await sql.raw(LIFT_DEADLINE).execute(tx);
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    await sql`
      create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())
    `.execute(tx);
    const pending = await pendingMigrations(tx);
    if (pending.length > 0 && !pending.includes('001-initial')) await lockWhatVisitorsWrite(tx);
    for (const [name, statements] of Object.entries(MIGRATIONS)) {
      if (!pending.includes(name)) continue;
      await sql.raw(statements).execute(tx);
      await sql`insert into migrations (name) values (${name})`.execute(tx);
    }
    return pending;
  });
}
