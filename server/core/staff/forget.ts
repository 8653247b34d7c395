// What is deleted of staff and their traces, and when.
import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { IS_FRESH, IS_LISTED } from './sessions.ts';

const TEST_MAIL_KEPT_FOR = 60 * 60_000;
const AUDIT_ROWS_AT_ONCE = 20_000;
const ERASED = '[erased]';
const NAMING_STAFF = [
  ['audit_log', 'staff_email'],
  ['guest_changes', 'staff_email'],
  ['check_ins', 'staff_email'],
  ['lead_notes', 'author'],
  ['revisions', 'author'],
  ['drafts', 'author'],
] as const;

/** None of these works any more. A link takes its mail's row with it. */
export async function forgetEndedSignIns(db: Db): Promise<void> {
  await sql`delete from sessions where not ${IS_FRESH}`.execute(db);
  await db.deleteFrom('sign_in_links').where('expires_at', '<', NOW).execute();
  await db.deleteFrom('sign_in_tries').where('resets_at', '<', NOW).execute();
  await db
    .deleteFrom('errands')
    .where('kind', '=', 'test')
    .where('created_at', '<', fromNow(-TEST_MAIL_KEPT_FOR))
    .execute();
}

/** The audit log's rows older than `retention` ms, and staff whose access ended as long ago. */
export async function forgetOldStaffRecords(db: Db, retention: number): Promise<void> {
  await db.deleteFrom('staff').where('expires_at', '<', fromNow(-retention)).execute();
  await sql`
    delete from audit_log where id = any(array(
      select id from audit_log where created_at < ${fromNow(-retention)} limit ${AUDIT_ROWS_AT_ONCE} for update skip locked
    ))
  `.execute(db);
}

/** Someone who still has access keeps their name in the log: erasing their guest's record must not hide what they do. */
export async function eraseFormerStaff(tx: Tx, given: string): Promise<void> {
  const email = given.toLowerCase();
  await tx.deleteFrom('errands').where('kind', '=', 'test').where('address', '=', email).execute();
  if (await tx.selectFrom('staff').select('id').where('email', '=', email).where(IS_LISTED).executeTakeFirst()) return;
  await tx.deleteFrom('staff').where('email', '=', email).execute();
  for (const [table, column] of NAMING_STAFF) {
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = ${ERASED} where ${sql.ref(column)} = ${email}`.execute(
      tx,
    );
  }
  for (const key of ['staff', 'owner']) {
    await sql`
      update audit_log set details = details || jsonb_build_object(${key}::text, ${ERASED}::text) where details ->> ${key}::text = ${email}
    `.execute(tx);
  }
}
