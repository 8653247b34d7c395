import { sql } from 'kysely';
import { readGeneratedSecret } from '#server/platform/config/generated-secrets.ts';
import { Failure } from '#server/platform/http/failure.ts';
import type { Restored } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import { lockContent } from '../publishing/change-content.ts';
import type { Core } from '../core.ts';
import { lockTables } from '../db/lock-tables.ts';
import { LATEST_MIGRATION } from '../db/migrate.ts';
import type { Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';
import { signEverybodyOut } from '../staff/sessions.ts';
import { BadBackup, type Backup } from './format.ts';
import { keepInheritedSecrets, readInheritedSecrets } from './inherited-secrets.ts';
import { checkOf, recordLinkSecret } from './link-secret.ts';
import { loadTables } from './load-tables.ts';
import { saveReplaced } from './replaced.ts';
import { allowLongTransaction } from './spool.ts';
import { BACKED_UP } from './tables.ts';

export type RestoreOptions = { actor: Actor; replace: boolean; breakLinks: boolean; givenSecret?: string };

async function stopAllWrites(tx: Tx): Promise<void> {
  await lockContent(tx);
  const tables = BACKED_UP.map(({ table }) => table);
  if (await lockTables(tx, tables, 'exclusive')) return;
  throw new Failure('unavailable', 'The database is too busy to restore into, and nothing was changed. Try again.');
}

/** The counts of what is here besides sample content, in words. Empty when there is nothing. */
async function describeOwnData(tx: Tx): Promise<string> {
  const { rows } = await sql<Record<string, number>>`
    select (select count(*) from events where not sample) as events,
      (select count(*) from articles where not sample) as articles,
      (select count(*) from registrations where email not like '%@sample.invalid') as registrations,
      (select count(*) from drafts where expires_at is null) as drafts,
      (select count(*) from leads) as leads
  `.execute(tx);
  const held = Object.entries(rows[0] ?? {}).filter(([, count]) => count > 0);
  return held.map(([name, count]) => `${name}: ${count}`).join(', ');
}

async function refuseToOverwrite(tx: Tx): Promise<void> {
  const held = await describeOwnData(tx);
  if (!held) return;
  throw new Failure('conflict', `The database already holds data (${held}), so nothing was restored.`, {
    reason: 'database_not_empty',
  });
}

/** The secret that signed the backup's links, from wherever it can be had. */
async function findLinkSecret(tx: Tx, core: Core, { header }: Backup, given?: string): Promise<string | undefined> {
  const candidates = [
    core.appSecret,
    header.app_secret.value,
    given,
    await readGeneratedSecret(core.settings),
    ...(await readInheritedSecrets(tx, core.appSecret)),
  ];
  return candidates
    .filter((secret) => typeof secret === 'string')
    .find((secret) => checkOf(secret) === header.app_secret.check);
}

function linksWouldBreak(wasGiven: boolean): Failure {
  const cause = wasGiven
    ? 'The secret that was given is not the APP_SECRET of the site that made the backup'
    : 'The backup was made with another APP_SECRET';
  return new Failure(
    'conflict',
    `${cause}, so the confirmation and cancellation links already mailed would stop working. Nothing was restored.`,
    { reason: 'links_would_break' },
  );
}

/** All of the backup, or no change at all. */
export async function restore(core: Core, backup: Backup, options: RestoreOptions): Promise<Restored> {
  const { header } = backup;
  if (header.migration > LATEST_MIGRATION) {
    throw new BadBackup('The backup is from a later release, with a newer database. Restore it with that release.');
  }
  return core.db.transaction().execute(async (tx) => {
    await allowLongTransaction(tx);
    // Once before the lock, so that a refusal never holds up the site.
    if (!options.replace) await refuseToOverwrite(tx);
    const linkSecret = await findLinkSecret(tx, core, backup, options.givenSecret);
    const breaksLinks = !linkSecret && header.app_secret.links_depend_on_it;
    if (breaksLinks && !options.breakLinks) throw linksWouldBreak(options.givenSecret !== undefined);
    await stopAllWrites(tx);
    if (!options.replace) await refuseToOverwrite(tx);
    const replaced = (await describeOwnData(tx)) ? await saveReplaced(tx, core) : null;

    await loadTables(tx, backup);
    await signEverybodyOut(tx);
    await audit(tx, options.actor, { action: 'backup.restored', details: { made_on: header.created_at.slice(0, 10) } });
    const earlier = linkSecret ? [linkSecret, ...(await readInheritedSecrets(tx, linkSecret))] : [];
    await keepInheritedSecrets(tx, core.appSecret, earlier);
    await recordLinkSecret(tx, core.appSecret);

    const waiting = await sql<{ count: number }>`select count(*) from outbox where status = 'pending'`.execute(tx);
    return {
      created_at: header.created_at,
      rows: header.rows,
      links: breaksLinks ? 'broken' : 'kept',
      deliveries_waiting: waiting.rows[0]?.count ?? 0,
      replaced,
    };
  });
}
