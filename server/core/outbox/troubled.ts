import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { DeliveriesQuery, RetryRequest, TroubledDelivery } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import type { Channel, Db } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import type { Actor } from '../staff/actor.ts';
import { LEASE } from './deliveries.ts';
import { listTroubledErrands, retryErrands } from './errands.ts';

function isTroubled(channel: Channel | undefined): RawBuilder<boolean> {
  return sql<boolean>`
    (outbox.status = 'failed' or (outbox.status = 'pending' and last_error is not null))
    ${channel ? sql`and channel = ${channel}` : sql``}`;
}

/** Those that have failed and those still being retried, newest first. */
export async function listTroubled(
  db: Db,
  { channel, limit }: DeliveriesQuery,
): Promise<{ total: number; data: TroubledDelivery[] }> {
  const rows = await db
    .selectFrom('outbox')
    .leftJoin('registrations', 'registrations.id', 'registration_id')
    .leftJoin('leads', 'leads.id', 'lead_id')
    .selectAll('outbox')
    .select(sql<string>`coalesce(registrations.email, leads.email)`.as('about'))
    .select(sql<number>`count(*) over ()`.as('total'))
    .where(isTroubled(channel))
    .orderBy('outbox.id', 'desc')
    .limit(limit)
    .execute();
  const data = rows.map((row): TroubledDelivery => ({
    id: row.id,
    channel: row.channel,
    kind: row.kind,
    state: row.status === 'failed' ? 'failed' : 'retrying',
    about: row.about,
    attempts: row.attempts,
    cause: row.last_error ?? '',
    created_at: row.created_at.toISOString(),
    next_attempt_at: row.status === 'failed' ? null : row.due_at.toISOString(),
  }));
  const errands = await listTroubledErrands(db, channel);
  return {
    total: (rows[0]?.total ?? 0) + errands.length,
    data: [...data, ...errands].toSorted((first, second) => second.id - first.id).slice(0, limit),
  };
}

/** A digest is one mail under one Message-ID, so its leads are retried together. */
function isAmong(ids: number[]): RawBuilder<boolean> {
  const given = sql`id = any(${ids}::bigint[])`;
  return sql<boolean>`(${given} or digest_id in (select digest_id from outbox where ${given}))`;
}

/** Makes them due now, with a fresh RETRY_FOR. One wrong id and none is retried. */
export function retryTroubled(db: Db, actor: Actor, { ids, channel }: RetryRequest): Promise<number> {
  return db.transaction().execute(async (tx) => {
    // One due within a lease may be in a worker's hands, and bringing it forward would send it twice.
    const { rows } = await sql<{ id: number }>`
      update outbox set status = 'pending', failing_since = null, finished_at = null, queued_at = null,
        due_at = case when status = 'pending' and due_at <= ${fromNow(LEASE)} then due_at else now() end
      where ${isTroubled(channel)} ${ids === 'all' ? sql`` : sql`and ${isAmong(ids)}`}
      returning id
    `.execute(tx);
    const retried = new Set([...rows.map((row) => row.id), ...(await retryErrands(tx, { ids, channel }))]);
    const unknown = ids === 'all' ? [] : ids.filter((id) => !retried.has(id));
    if (retried.size > 0)
      await audit(tx, actor, { action: 'deliveries.retried', details: { deliveries: retried.size } });
    if (unknown.length === 0) return retried.size;
    throw new Failure(
      'not_found',
      `No failed or retrying delivery has the id ${unknown.join(', ')}, so none was retried.`,
      { reason: 'delivery_not_found' },
    );
  });
}
