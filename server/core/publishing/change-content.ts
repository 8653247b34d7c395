import { sql } from 'kysely';
import type { Published } from '#shared/contracts/operator-content.ts';
import { Failure } from '#server/platform/http/failure.ts';
import type { Db, Tx } from '../db/schema.ts';
import { missingImages, removeUnusedImages } from '../media/store.ts';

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
  // Apart, because it reads every body, and registrations wait for as long as their event is locked.
  if (!dryRun) await db.transaction().execute((tx) => lockContent(tx).then(() => removeUnusedImages(tx)));
  return result;
}

/** A dry run uploads nothing, so there an empty row stands in for each image that is not stored yet. */
export async function requireImages(tx: Tx, items: { image_id: string | null }[], dryRun: boolean): Promise<void> {
  const missing = await missingImages(
    tx,
    items.flatMap((item) => item.image_id ?? []),
  );
  if (missing.length === 0) return;
  if (!dryRun) {
    const message = `No image has the id ${missing[0]}. Upload it to /operator/media first.`;
    throw new Failure('invalid', message, { fields: { image_id: message } });
  }
  await sql`
    insert into media (id, bytes, width, height) select unnest(${missing}::text[]), '', 0, 0 on conflict do nothing
  `.execute(tx);
}

// Their values are too long to be worth sending back.
const BODY_FIELDS = new Set(['description', 'content']);

export function describeChange<Field extends string>(
  before: Record<Field, unknown> | undefined,
  after: Record<Field, unknown>,
  changedFields: Field[],
): Pick<Published, 'outcome' | 'changes'> {
  if (!before) return { outcome: 'created', changes: [] };
  const changes = changedFields.map((field) =>
    BODY_FIELDS.has(field) ? { field, from: null, to: null } : { field, from: before[field], to: after[field] },
  );
  return { outcome: changes.length > 0 ? 'updated' : 'unchanged', changes };
}
