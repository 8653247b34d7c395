import { sql } from 'kysely';
import type { EndReason, EventRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { enqueue } from '../outbox/enqueue.ts';

/** Written out, not bound, so that the planner can match the partial index of live registrations. */
export const IS_LIVE = sql<boolean>`status in ('pending', 'confirmed', 'waiting')`;

/** Null when unlimited. Never negative, though capacity may have been lowered below the seats given. */
export function freeSeats(event: Pick<EventRow, 'max_participants' | 'seats_taken'>): number | null {
  return event.max_participants === null ? null : Math.max(0, event.max_participants - event.seats_taken);
}

/** Comes first in every transaction that changes who holds an event's seats or stands in its line. */
export async function lockEvent(tx: Tx, eventId: number): Promise<void> {
  await sql`select id from lock_event(${eventId})`.execute(tx);
}

/**
 * Gives every free seat to the front of the line, and returns how many it gave. Needs `lockEvent`. Whatever frees a
 * seat calls this before it commits, which is why a newcomer never finds a seat free while someone waits.
 */
export async function offerFreeSeats(tx: Tx, eventId: number): Promise<number> {
  const event = await tx
    .selectFrom('events')
    .select(['max_participants', 'seats_taken'])
    .where('id', '=', eventId)
    .where('published', '=', true)
    .where('event_date', '>', NOW)
    .executeTakeFirst();
  if (!event || freeSeats(event) === 0) return 0;
  const { rows } = await sql<{ id: string }>`
    update registrations set status = 'pending', seated_at = now()
    where id = any(array(
      select id from registrations where event_id = ${eventId} and status = 'waiting'
      order by position limit ${freeSeats(event)}
    ))
    returning id
  `.execute(tx);
  await enqueue(tx, 'seat_offer', idsOf(rows));
  return rows.length;
}

export function idsOf(rows: { id: string }[]): string[] {
  return rows.map((row) => row.id);
}

/** Cancels the live registrations that `which` picks, and returns their ids. Needs `lockEvent`. */
export async function cancelRegistrations(
  tx: Tx,
  which: { event_id: number; id?: string },
  reason: EndReason,
): Promise<string[]> {
  const rows = await tx
    .updateTable('registrations')
    .set({ status: 'cancelled', ended_at: NOW, end_reason: reason })
    .where((eb) => eb.and(which))
    .where(IS_LIVE)
    .returning(['id', 'seated_at'])
    .execute();
  await enqueue(tx, 'registration.cancelled', idsOf(rows.filter((row) => row.seated_at)));
  return idsOf(rows);
}
