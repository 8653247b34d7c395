import { sql } from 'kysely';
import type { Db } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { idsOf } from './seats.ts';

const REMINDERS_AT_ONCE = 2000;

/** The mark and the mail commit together, so each attendee is reminded once however many workers run this. */
export function queueReminders(db: Db, before: number): Promise<number> {
  return db.transaction().execute(async (tx) => {
    const { rows } = await sql<{ id: string }>`
      update registrations set reminded_at = now()
      where id = any(array(
        select due.id from events, lateral (
          select id from registrations where event_id = events.id and status = 'confirmed' and reminded_at is null
          limit ${REMINDERS_AT_ONCE} for no key update skip locked
        ) due
        where published and event_date > now() and event_date <= ${fromNow(before)}
      ))
      returning id
    `.execute(tx);
    await enqueue(tx, 'reminder', idsOf(rows));
    return rows.length;
  });
}
