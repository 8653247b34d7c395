// In a flood, leads share one mail. Each still has its own outbox row; the rows of a digest are claimed
// and finished together.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { DELIVERY_ROUTES } from './enqueue.ts';

/** So many leads within the window are a flood. */
export const FLOOD = { leads: 20, window: 10 * 60 * 1000 };
export const LEADS_PER_DIGEST = 100;
const DIGEST_LOCK = 0x64_69_67_65;

/** Taken to join a digest and to claim one, so that no lead joins a mail that is already being written. */
export async function lockDigests(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(${DIGEST_LOCK})`.execute(tx);
}

export async function isFloodOfLeads(tx: Tx): Promise<boolean> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from unnest(array['demo', 'partner']) wanted,
      lateral (select created_at from leads where kind = wanted order by position desc limit ${FLOOD.leads}) newest
    where created_at > ${fromNow(-FLOOD.window)}
  `.execute(tx);
  return (rows[0]?.count ?? 0) >= FLOOD.leads;
}

/** Adds the lead to the digest that is gathering, or starts one that goes in `wait` ms. */
export async function addToDigest(tx: Tx, leadId: string, wait: number): Promise<void> {
  await lockDigests(tx);
  const { rows } = await sql<{ digest_id: string; due_at: Date }>`
    select digest_id, min(due_at) as due_at from outbox where kind = 'lead_digest' and status = 'pending'
    group by 1 having max(attempts) = 0 and count(*) < ${LEADS_PER_DIGEST} order by 2 limit 1
  `.execute(tx);
  const digest = rows[0] ?? { digest_id: randomUUID(), due_at: fromNow(wait) };
  await tx
    .insertInto('outbox')
    .values({ ...DELIVERY_ROUTES.lead_digest, ...digest, kind: 'lead_digest', lead_id: leadId })
    .execute();
}
