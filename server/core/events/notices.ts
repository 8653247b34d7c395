// Telling an event's guests that its time or place has changed, a slice at a time.
import { sql } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { EventRow, Particulars, Tx } from '../db/schema.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { idsOf, SLICE } from '../registrations/move.ts';
import { STATUSES, statusesWhere } from '../registrations/statuses.ts';

export const PARTICULARS = ['event_type', 'event_date', 'end_date', 'event_location', 'join_url'] as const;

// An event put off by a day or more is reminded of again; for a smaller move the notice is enough.
const NEW_REMINDER_AFTER = 24 * 60 * 60 * 1000;

export function particularsOf({ event_type, event_date, end_date, event_location, join_url }: EventRow): Particulars {
  return {
    event_type,
    event_date: event_date.toISOString(),
    end_date: end_date?.toISOString() ?? null,
    event_location,
    join_url,
  };
}

function wasToldOf(field: keyof Particulars, status: RegistrationStatus, { approval }: EventRow): boolean {
  if (field === 'join_url') return status === 'confirmed';
  return field !== 'event_location' || !approval || status !== 'in_review';
}

/** Gives the statuses that will hear of it. Needs the event locked. */
export async function noteChange(tx: Tx, before: EventRow, after: EventRow): Promise<RegistrationStatus[]> {
  if (after.cancelled_at || (after.end_date ?? after.event_date).getTime() < Date.now()) return [];
  const [was, is] = [particularsOf(before), particularsOf(after)];
  const statuses = statusesWhere((status) => status.changeMail).filter((status) =>
    PARTICULARS.some((field) => was[field] !== is[field] && wasToldOf(field, status, after)),
  );
  await tx
    .insertInto('event_notices')
    .values({
      event_id: after.id,
      particulars_before: was,
      statuses: sql`${JSON.stringify(statuses)}::text::jsonb`,
      reminds_again: after.event_date.getTime() - before.event_date.getTime() >= NEW_REMINDER_AFTER,
      last_position: sql`(select coalesce(max(position), 0) from registrations where event_id = ${after.id})`,
    })
    .execute();
  return statuses;
}

/** Queues the next slice of the oldest notice, and says whether there was one. Needs the event locked. */
export async function sendNotices(tx: Tx, eventId: number): Promise<boolean> {
  const notice = await tx
    .selectFrom('event_notices')
    .selectAll()
    .where('event_id', '=', eventId)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!notice) return false;
  // A mail is written when it is sent, so one that has not been tried yet will tell of this change too. It is
  // locked so that no worker starts on it before the change has committed.
  const { rows } = await sql<{ id: string; status: RegistrationStatus; position: number; will_hear: boolean | null }>`
    select id, status, position, (
      select true from outbox
      where registration_id = registrations.id and particulars_before is not null and status = 'pending' and attempts = 0
      limit 1 for share) as will_hear
    from registrations
    where event_id = ${eventId} and position > ${notice.told_up_to} and position <= ${notice.last_position}
    order by position limit ${SLICE}
  `.execute(tx);
  for (const status of notice.statuses) {
    const kind = STATUSES[status].changeMail;
    const readers = rows.filter((row) => row.status === status && !row.will_hear);
    if (kind) await enqueue(tx, kind, idsOf(readers), { before: notice.particulars_before });
  }
  if (notice.reminds_again) {
    await sql`
      update registrations set reminded_at = null where id = any(${idsOf(rows)}::uuid[]) and reminded_at is not null
    `.execute(tx);
  }
  const last = rows[SLICE - 1];
  if (last)
    await tx.updateTable('event_notices').set({ told_up_to: last.position }).where('id', '=', notice.id).execute();
  else await tx.deleteFrom('event_notices').where('id', '=', notice.id).execute();
  return true;
}
