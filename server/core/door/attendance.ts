// Who came. `attended_at` follows the check-ins, whether they are from the door, a join link or a list.
import { sql, type Insertable } from 'kysely';
import type { Tables, Tx } from '../db/schema.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { among, idsOf } from '../registrations/move.ts';

export type CheckIn = Insertable<Tables['check_ins']>;

/** Of a check-in. */
export const COUNTS_AS_ENTRY = sql<boolean>`(undone_at is null and verdict in ('welcome', 'already_in'))`;

/** In the order of their ids, so that two phones cannot deadlock. */
export async function lockGuests(tx: Tx, ids: string[]): Promise<void> {
  await sql`select from registrations where ${among(ids)} order by id for no key update`.execute(tx);
}

/** Needs the guests locked. The webhook goes when someone who had not attended has. */
export async function settleAttendance(tx: Tx, ids: string[], { bulk = false } = {}): Promise<void> {
  const { rows } = await sql<{ id: string; is_new: boolean }>`
    with due as (
      select id, attended_at as was,
        (select min(scanned_at) from check_ins where registration_id = registrations.id and ${COUNTS_AS_ENTRY}) as first
      from registrations where ${among(ids)}
    )
    update registrations set attended_at = first from due
    where registrations.id = due.id and registrations.id = any(${ids}::uuid[]) and was is distinct from first
    returning due.id, was is null as is_new
  `.execute(tx);
  await enqueue(tx, 'registration.attended', idsOf(rows.filter((row) => row.is_new)), { bulk });
}

/** Needs the guests locked. One whose id is stored already is passed over. */
export async function recordCheckIns(tx: Tx, checkIns: CheckIn[], sending?: { bulk: boolean }): Promise<void> {
  if (checkIns.length === 0) return;
  await tx
    .insertInto('check_ins')
    .values(checkIns)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await settleAttendance(
    tx,
    checkIns.map(({ registration_id }) => registration_id),
    sending,
  );
}

/** To the same person's registration at a corrected address. */
export async function carryAttendance(tx: Tx, from: string, to: string): Promise<void> {
  await sql`update check_ins set registration_id = ${to}, changed_at = now() where registration_id = ${from}`.execute(
    tx,
  );
  await settleAttendance(tx, [from, to]);
  const { rows } = await sql<{ stands: boolean }>`
    update certificates set registration_id = ${to}
    where registration_id = ${from} and not exists (select from certificates where registration_id = ${to})
    returning withdrawn_at is null as stands
  `.execute(tx);
  // The first went to the wrong address.
  if (rows[0]?.stands) await enqueue(tx, 'certificate', [to]);
}
