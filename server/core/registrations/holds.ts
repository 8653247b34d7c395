import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { lockEvent, offerFreeSeats } from './seats.ts';

/** Called when the mail server accepts the link, so that a backlog costs nobody a seat. A second mail extends nothing. */
export async function startHold(tx: Tx, registrationId: string, duration: number): Promise<void> {
  await tx
    .updateTable('registrations')
    .set({ hold_ends_at: fromNow(duration) })
    .where('id', '=', registrationId)
    .where('status', '=', 'pending')
    .where('hold_ends_at', 'is', null)
    .execute();
}

/** Frees the seats of holds that have run out, or whose event has started, and returns how many. */
export async function expireHolds(db: Db): Promise<number> {
  const { rows: events } = await sql<{ id: number }>`
    select id from events, lateral (
      select hold_ends_at from registrations where event_id = events.id and status = 'pending'
      order by hold_ends_at limit 1
    ) soonest
    where least(hold_ends_at, event_date) <= now()
  `.execute(db);
  let expired = 0;
  for (const event of events) {
    expired += await db.transaction().execute(async (tx) => {
      await lockEvent(tx, event.id);
      const { numAffectedRows } = await sql`
        update registrations set status = 'expired', ended_at = now(), end_reason = 'hold_lapsed'
        where event_id = ${event.id} and status = 'pending'
          and coalesce(hold_ends_at, 'infinity') <= (
            select case when event_date <= now() then 'infinity' else now() end from events where id = ${event.id})
      `.execute(tx);
      await offerFreeSeats(tx, event.id);
      return Number(numAffectedRows);
    });
  }
  return expired;
}

/** For a mailbox that does not exist. Someone whom an earlier mail did reach keeps their seat or their place. */
export async function releaseUnreachable(tx: Tx, registration: { id: string; event_id: number }): Promise<void> {
  await lockEvent(tx, registration.event_id);
  await tx
    .updateTable('registrations')
    .set({ status: 'expired', ended_at: NOW, end_reason: 'no_such_mailbox' })
    .where('id', '=', registration.id)
    .where('status', 'in', ['pending', 'waiting'])
    .where('hold_ends_at', 'is', null)
    .execute();
  await offerFreeSeats(tx, registration.event_id);
}
