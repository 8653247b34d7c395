import { sql, type RawBuilder } from 'kysely';
import type { Channel, Db, OutboxRow } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { lockDigests } from './digests.ts';
import { PRIORITY } from './enqueue.ts';

/** Only this many are in the queue at a time, so that urgent mail never finds a backlog of bulk mail there. */
export const QUEUE_WINDOW = 100;
/** A delivery that was queued this long ago and has not been started may have been lost with Redis. */
export const REQUEUE_AFTER = 5000;
/** How long after a worker's last sign of life its delivery is tried again. */
export const LEASE = 12_000;

export type DueDelivery = Pick<OutboxRow, 'id' | 'kind' | 'priority' | 'trace_parent'>;

/** Marks as queued, and returns, the most urgent due deliveries that are not; with `again`, also those that may be lost. */
export async function takeDueDeliveries(
  db: Db,
  channel: Channel,
  again: boolean,
  window: number,
): Promise<DueDelivery[]> {
  const { rows } = await sql<DueDelivery>`
    update outbox set queued_at = now()
    where id = any(array(
      select id from outbox
      where id = any(array(
        select id from outbox
        where status = 'pending' and channel = ${channel} and priority < ${sql.lit(PRIORITY.message)} and due_at <= now()
        order by priority, due_at limit ${window}
      )) and (queued_at is null or (${again} and queued_at < ${fromNow(-REQUEUE_AFTER)}))
      for no key update skip locked
    ))
    returning id, kind, priority, trace_parent
  `.execute(db);
  return rows.toSorted((first, second) => first.id - second.id);
}

/** How many of the newest `most` deliveries are links that were asked for in the last second. */
export async function countNewLinks(db: Db, most: number): Promise<number> {
  const { rows } = await sql<{ links: number }>`
    select count(*) as links from (select kind, created_at from outbox order by id desc limit ${most}) newest
    where kind in ('confirm', 'verify') and created_at > now() - interval '1 second'
  `.execute(db);
  return rows[0]?.links ?? 0;
}

/** The unfinished rows that one message stands for: its own, or all of a digest's. */
export function sameMessage({ id, digest_id }: OutboxRow): RawBuilder<boolean> {
  return digest_id ? sql`(kind = 'lead_digest' and status = 'pending' and digest_id = ${digest_id})` : sql`id = ${id}`;
}

function claimRow(db: Db, id: number, kind: RawBuilder<boolean>): Promise<OutboxRow | undefined> {
  return db
    .updateTable('outbox')
    .set((eb) => ({ attempts: eb('attempts', '+', 1), due_at: fromNow(LEASE), queued_at: null }))
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .where('due_at', '<=', NOW)
    .where(kind)
    .returningAll()
    .executeTakeFirst();
}

function claimDigest(db: Db, id: number): Promise<OutboxRow | undefined> {
  return db.transaction().execute(async (tx) => {
    await lockDigests(tx);
    const claimed = await claimRow(tx, id, sql`kind = 'lead_digest'`);
    if (!claimed) return undefined;
    const lease = { attempts: claimed.attempts, due_at: claimed.due_at, queued_at: null };
    await tx.updateTable('outbox').set(lease).where(sameMessage(claimed)).execute();
    return claimed;
  });
}

/** Undefined when the delivery is finished, not due or in another worker's hands, which makes a repeated job harmless. */
export async function claimDelivery(db: Db, id: number): Promise<OutboxRow | undefined> {
  return (await claimRow(db, id, sql`kind <> 'lead_digest'`)) ?? claimDigest(db, id);
}

export async function renewLease(db: Db, delivery: OutboxRow): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ due_at: fromNow(LEASE) })
    .where(sameMessage(delivery))
    .where('attempts', '=', delivery.attempts)
    .execute();
}

export async function finishDelivery(db: Db, delivery: OutboxRow, status: 'sent' | 'skipped'): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ status, finished_at: NOW, last_error: null })
    .where(sameMessage(delivery))
    .execute();
}

/** Keeps the cause. With no `retryIn` the delivery has failed, and waits for an operator. */
export async function recordFailure(db: Db, delivery: OutboxRow, cause: string, retryIn?: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ last_error: cause, failing_since: delivery.failing_since ?? NOW })
    .set(retryIn === undefined ? { status: 'failed', finished_at: NOW } : { due_at: fromNow(retryIn) })
    .where(sameMessage(delivery))
    .where('attempts', '=', delivery.attempts)
    .where('status', '=', 'pending')
    .execute();
}

/** Whether the mail server has taken any mail since then. */
export async function hasSentMailSince(db: Db, time: Date): Promise<boolean> {
  const { rows } = await sql<{ sent: boolean | null }>`
    select max(finished_at) > ${time} as sent from outbox where status = 'sent' and channel = 'mail'
  `.execute(db);
  return rows[0]?.sent === true;
}

const SKIPPED_AT_ONCE = 5000;

/** Core writes webhooks without knowing whether there is a receiver; a worker that has none passes over untried ones. */
export async function skipDeliveries(db: Db, channel: Channel): Promise<void> {
  await sql`
    update outbox set status = 'skipped', finished_at = now()
    where id = any(array(
      select id from outbox where status = 'pending' and channel = ${channel} and attempts = 0
      limit ${SKIPPED_AT_ONCE} for no key update skip locked
    ))
  `.execute(db);
}
