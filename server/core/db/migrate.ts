import { Migrator, sql, type Migration } from 'kysely';
import { initial } from './migrations/001-initial.ts';
import type { Db } from './schema.ts';

/** In order. A released migration is never edited, and each must leave the previous release working. */
const MIGRATIONS: Record<string, string> = { '001-initial': initial };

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

function asMigration(statements: string): Migration {
  return {
    async up(db) {
      await sql.raw(`set local statement_timeout = 0; ${statements}`).execute(db);
    },
  };
}

const MIGRATION_LOCK = 0x67_61_72_64;

/** Returns the names of those that it applied. */
export async function migrate(db: Db): Promise<string[]> {
  if ((await pendingMigrations(db)).length === 0) return [];
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, text]) => [name, asMigration(text)]));
  return db.transaction().execute(async (tx) => {
    // Kysely locks only once its own tables exist, which is too late for two processes starting on a new database.
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    const { error, results = [] } = await new Migrator({
      db: tx,
      provider: { getMigrations: () => Promise.resolve(migrations) },
      migrationTableName: 'migrations',
      migrationLockTableName: 'migrations_lock',
      disableTransactions: true,
    }).migrateToLatest();
    if (error) throw new Error('Migration failed', { cause: error });
    return results.map((result) => result.migrationName);
  });
}
