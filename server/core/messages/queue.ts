// Giving a message its deliveries, all in one statement.
import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { DELIVERY_ROUTES } from '../outbox/enqueue.ts';
import { audienceOf, COUNT_FATES, NOBODY, type Reach } from './audience.ts';
import type { MessageRow } from './tables.ts';

const MESSAGES_LOCK = 0x6d_73_67_73;

/** Every change to an event's messages takes it. It is not the event's own lock, so no visitor waits. */
export async function lockMessages(tx: Tx, eventId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MESSAGES_LOCK}::integer, ${eventId}::integer)`.execute(tx);
}

export async function isCancelled(db: Db, eventId: number): Promise<boolean> {
  const event = await db.selectFrom('events').select('cancelled_at').where('id', '=', eventId).executeTakeFirst();
  return event?.cancelled_at !== null;
}

/** Needs `lockMessages`. The rows' lock passes over anyone who is being erased, and holds up no move. */
export async function queueMessage(tx: Tx, message: MessageRow): Promise<Reach> {
  const { channel, priority } = DELIVERY_ROUTES.message;
  const { rows } = await sql<Reach>`
    with audience as materialized (${audienceOf(message)} for key share of registrations),
      queued as (
        insert into outbox (channel, kind, priority, guest_message_id, registration_id)
        select ${channel}, 'message', ${priority}, ${message.id}, id from audience where fate = 'people' order by position
      )
    ${COUNT_FATES}
  `.execute(tx);
  const reach = rows[0] ?? NOBODY;
  await tx
    .updateTable('guest_messages')
    .set({ state: 'queued', send_at: NOW, opted_out: reach.opted_out })
    .where('id', '=', message.id)
    .execute();
  return reach;
}

const IS_DUE = sql<boolean>`(state = 'scheduled' and send_at <= now())`;

export async function queueDueMessages(db: Db): Promise<void> {
  const due = await db
    .selectFrom('guest_messages')
    .select(['id', 'event_id'])
    .where(IS_DUE)
    .orderBy('send_at')
    .execute();
  for (const { id, event_id } of due) {
    await db.transaction().execute(async (tx) => {
      await lockMessages(tx, event_id);
      const message = await tx
        .selectFrom('guest_messages')
        .selectAll()
        .where('id', '=', id)
        .where(IS_DUE)
        .executeTakeFirst();
      if (!message) return;
      if (await isCancelled(tx, event_id))
        await tx.updateTable('guest_messages').set({ state: 'event_cancelled' }).where('id', '=', id).execute();
      else await queueMessage(tx, message);
    });
  }
}
