import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '#server/core/core.ts';
import type { Database } from '#server/core/db/database.ts';
import { findDiskFull } from '#server/core/db/disk-room.ts';
import { isDatabaseOutage } from '#server/core/db/errors.ts';
import { migrate, pendingMigrations } from '#server/core/db/migrate.ts';
import { withGeneratedSecrets } from '#server/platform/config/generated-secrets.ts';
import { settingsError, type Settings } from '#server/platform/config/settings.ts';
import { siteOf } from '#server/platform/config/site.ts';
import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import type { Logger } from '#server/platform/log.ts';
import { redact } from '#server/platform/redact.ts';
import type { Platform } from '#server/platform/role.ts';
import { UserError } from '#server/platform/user-error.ts';

const RETRY_PAUSE = 500;

export type Storage = { database: Database; settings: Settings; close: () => Promise<void> };

async function openReachablePostgres(
  url: string,
  settings: Settings,
  log: Logger,
  patience: number,
): Promise<Database> {
  const { openPostgres } = await import('#server/core/db/postgres.ts');
  const database = openPostgres(url, settings.DATABASE_POOL_SIZE, log, { needsPrimary: patience > 0 });
  const giveUpAt = Date.now() + patience;
  for (let attempt = 1; ; attempt += 1) {
    try {
      await pendingMigrations(database.db);
      return database;
    } catch (err) {
      if (!isDatabaseOutage(err) || Date.now() >= giveUpAt) {
        await database.close();
        const cause = err instanceof Error ? err.message || ('code' in err && err.code) : err;
        throw new UserError(`Cannot use the database at DATABASE_URL: ${redact(String(cause))}`);
      }
      if (attempt === 1) log.warn({ err }, 'Waiting for the database');
      await sleep(RETRY_PAUSE);
    }
  }
}

/** PostgreSQL, for which it waits up to `patience` ms; or, given the lock on `DATA_DIR`, the embedded database. */
export async function openStorage(
  settings: Settings,
  log: Logger,
  { lock, patience = 0 }: { lock?: DataDirLock; patience?: number },
): Promise<Storage> {
  if (settings.DATABASE_URL) {
    const database = await openReachablePostgres(settings.DATABASE_URL, settings, log, patience);
    return { database, settings, close: database.close };
  }
  if (!lock) throw new Error(`${path.resolve(settings.DATA_DIR)} must be locked before it is opened`);
  const { openEmbedded } = await import('#server/core/db/embedded.ts');
  try {
    const withSecrets = await withGeneratedSecrets(settings);
    const database = await openEmbedded(settings.DATA_DIR);
    return { database, settings: withSecrets, close: () => database.close().finally(lock.release) };
  } catch (error) {
    // PGlite does not say why it could not start.
    throw (await findDiskFull(settings.DATA_DIR)) ?? error;
  }
}

export async function bringSchemaUpToDate({ database, settings }: Storage, log: Logger): Promise<void> {
  if (settings.MIGRATE_ON_START) {
    const applied = await migrate(database.db);
    if (applied.length > 0) log.info({ applied }, 'Migrated the database');
  } else if ((await pendingMigrations(database.db)).length > 0) {
    throw new UserError('The database is behind this release and MIGRATE_ON_START is off. Run: gardawan migrate');
  }
}

export function coreOn({ database, settings }: Storage, platform: Omit<Platform, 'settings'>): Core {
  if (!settings.APP_SECRET) throw settingsError(['APP_SECRET is required with DATABASE_URL']);
  return { ...platform, settings, db: database.db, site: siteOf(settings), appSecret: settings.APP_SECRET };
}
