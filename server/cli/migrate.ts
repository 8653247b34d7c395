import { migrate } from '#server/core/db/migrate.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { claimDataDir } from './claim-data-dir.ts';
import { openStorage } from './storage.ts';

// A migration job often starts alongside its database.
const DATABASE_PATIENCE = 10_000;

async function applyMigrations(): Promise<string[]> {
  const settings = readSettings(process.env);
  const claim = settings.DATABASE_URL ? undefined : await claimDataDir(settings.DATA_DIR, 'command');
  // A running site has migrated its own database.
  if (claim && 'holder' in claim) return [];
  const storage = await openStorage(settings, createCommandLogger(), {
    lock: claim?.lock,
    patience: DATABASE_PATIENCE,
  });
  return migrate(storage.database.db).finally(storage.close);
}

export async function runMigrate(): Promise<void> {
  const applied = await applyMigrations();
  process.stdout.write(applied.length > 0 ? `Applied ${applied.join(', ')}.\n` : 'The database is up to date.\n');
}
