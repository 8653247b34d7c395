import { sql } from 'kysely';
import type { Published } from '#shared/contracts/operator-content.ts';
import type { Db, Tx } from '../db/schema.ts';
import { removeUnusedFiles } from '../media/store.ts';

const CONTENT_LOCK = 0x63_6f_6e_74;

/** Content changes take turns, so that two batches cannot lock each other's rows. */
export async function lockContent(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(${CONTENT_LOCK})`.execute(tx);
}

/** All of `work` or none. A dry run does the real work and rolls it back, so it cannot differ from the real thing. */
export async function changeContent<Result>(
  db: Db,
  dryRun: boolean,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const result = await db.transaction().execute(async (tx) => {
    await lockContent(tx);
    if (dryRun) await sql`savepoint dry_run`.execute(tx);
    const done = await work(tx);
    if (dryRun) await sql`rollback to savepoint dry_run`.execute(tx);
    return done;
  });
  // Apart, because registrations wait for as long as their event is locked.
  if (!dryRun) await db.transaction().execute((tx) => lockContent(tx).then(() => removeUnusedFiles(tx)));
  return result;
}

// Their values are too long to be worth sending back.
const BODY_FIELDS = new Set(['description', 'content']);

export type Change = Pick<Published, 'outcome' | 'changes'>;

export function describeChange<Field extends string>(
  before: Record<Field, unknown> | undefined,
  after: Record<Field, unknown>,
  changedFields: Field[],
): Change {
  if (!before) return { outcome: 'created', changes: [] };
  const changes = changedFields.map((field) =>
    BODY_FIELDS.has(field) ? { field, from: null, to: null } : { field, from: before[field], to: after[field] },
  );
  return { outcome: changes.length > 0 ? 'updated' : 'unchanged', changes };
}
