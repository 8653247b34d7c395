// Deliveries about no guest and no lead: mail to staff, and word of an erasure. They wait behind no backlog.
import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import type { RetryRequest, TroubledDelivery } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import type { Channel, Db, Tables, Tx } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { LEASE } from './deliveries.ts';

export type Errand = Selectable<Tables['errands']>;

const KINDS: Record<Channel, Errand['kind'][]> = { mail: ['sign_in', 'test'], webhook: ['person.erased'] };

/** The one that has been due longest, under a lease. */
export async function claimErrand(db: Db, channel: Channel): Promise<Errand | undefined> {
  const { rows } = await sql<Errand>`
    update errands set attempts = attempts + 1, due_at = ${fromNow(LEASE)}
    where id = (
      select id from errands
      where kind = any(${KINDS[channel]}::text[]) and due_at <= now()
        and not exists (select from sign_in_links where id = link_id and expires_at <= now())
      order by due_at limit 1 for no key update skip locked
    )
    returning *
  `.execute(db);
  return rows[0];
}

export async function renewErrand(db: Db, { id, attempts }: Errand): Promise<void> {
  await db
    .updateTable('errands')
    .set({ due_at: fromNow(LEASE) })
    .where('id', '=', id)
    .where('attempts', '=', attempts)
    .execute();
}

export async function postponeErrand(db: Db, errand: Errand, cause: string, retryIn: number): Promise<void> {
  await db
    .updateTable('errands')
    .set({ last_error: cause, failing_since: errand.failing_since ?? NOW, due_at: fromNow(retryIn) })
    .where('id', '=', errand.id)
    .where('attempts', '=', errand.attempts)
    .execute();
}

/** Sent or given up, it is not tried again. */
export function endErrand(db: Db, errand: Errand, hasFailed: boolean, report?: TestMailReport): Promise<void> {
  const { id, kind, link_id } = errand;
  return db.transaction().execute(async (tx) => {
    if (kind === 'person.erased') {
      await tx.deleteFrom('errands').where('id', '=', id).execute();
      if (hasFailed) await audit(tx, {}, { action: 'deliveries.erasure_given_up' });
    } else if (link_id && hasFailed) {
      // A link that reached nobody must not count against their next.
      await tx.deleteFrom('sign_in_links').where('id', '=', link_id).execute();
    } else {
      await tx.updateTable('errands').set({ due_at: null, last_error: null, report }).where('id', '=', id).execute();
    }
  });
}

function isRetrying(channel: Channel | undefined): RawBuilder<boolean> {
  return sql`last_error is not null and kind = any(${channel ? KINDS[channel] : Object.values(KINDS).flat()}::text[])`;
}

export async function listTroubledErrands(db: Db, channel: Channel | undefined): Promise<TroubledDelivery[]> {
  const rows = await db.selectFrom('errands').selectAll().where(isRetrying(channel)).execute();
  return rows.map(({ id, kind, address, attempts, last_error, created_at, due_at }) => ({
    id,
    channel: KINDS.mail.includes(kind) ? 'mail' : 'webhook',
    kind,
    state: 'retrying',
    about: kind === 'person.erased' ? '' : address,
    attempts,
    cause: last_error ?? '',
    created_at: created_at.toISOString(),
    next_attempt_at: due_at?.toISOString() ?? null,
  }));
}

/** As for the outbox, one that may be in a worker's hands is not brought forward. */
export async function retryErrands(tx: Tx, { ids, channel }: RetryRequest): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    update errands set failing_since = null, due_at = case when due_at <= ${fromNow(LEASE)} then due_at else now() end
    where ${isRetrying(channel)} ${ids === 'all' ? sql`` : sql`and id = any(${ids}::bigint[])`}
    returning id
  `.execute(tx);
  return rows.map(({ id }) => id);
}
