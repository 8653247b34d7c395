import { sql, type RawBuilder } from 'kysely';
import type { Release, ReleaseRequest } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import type { Db, Tx } from '../db/schema.ts';
import { noteChanges, statusChange, type Note } from '../guests/note-changes.ts';
import type { Actor } from '../staff/actor.ts';
import { moveRows } from './move.ts';
import { changeSeats } from './seats.ts';
import { statusIn, UNCONFIRMED } from './statuses.ts';

const DOMAINS_SHOWN = 10;
const DOMAIN = sql<string>`split_part(lower(email), '@', 2)`;

function filterOf({ domain, since }: ReleaseRequest): RawBuilder<boolean> {
  return sql<boolean>`
    accept_by is null and approved_at is null ${since === undefined ? sql`` : sql`and created_at >= ${new Date(since)}`}
    ${domain === undefined ? sql`` : sql`and right('.' || ${DOMAIN}, char_length(${domain}::text) + 1) = ${`.${domain}`}`}`;
}

/** Ends an event's unconfirmed registrations. The invited and approved, and those that arrive meanwhile, are left alone. */
export async function releaseUnconfirmed(
  db: Db,
  actor: Actor,
  eventId: number,
  request: ReleaseRequest,
): Promise<Release> {
  const wanted = sql`from registrations where event_id = ${eventId} and ${statusIn(UNCONFIRMED)} and ${filterOf(request)}`;
  const { rows: counts } = await sql<{ status: string; count: number; last: number }>`
    select status, count(*), max(position) as last ${wanted} group by 1
  `.execute(db);
  const { rows: domains } = await sql<Release['domains'][number]>`
    select ${DOMAIN} as domain, count(*) ${wanted} group by 1 order by 2 desc, 1 limit ${DOMAINS_SHOWN}
  `.execute(db);

  const count = (status: string): number => counts.find((row) => row.status === status)?.count ?? 0;
  const amounts = { pending: count('pending'), waiting: count('waiting'), unverified: count('unverified') };
  const where = sql<boolean>`${filterOf(request)} and position <= ${Math.max(0, ...counts.map((row) => row.last))}`;

  async function releaseSlice(tx: Tx, isFirst: boolean): Promise<boolean> {
    const moved = await moveRows(tx, 'release', { eventId, where });
    if (moved.length === 0) return false;
    const notes = moved.map(({ id, from }): Note => ({
      id,
      what: 'released',
      changes: [statusChange(from, 'expired')],
    }));
    await noteChanges(tx, actor, notes);
    if (!isFirst) return true;
    const { slug } = await tx.selectFrom('events').select('slug').where('id', '=', eventId).executeTakeFirstOrThrow();
    await audit(tx, actor, { action: 'guests.released', page: { kind: 'events', slug }, details: amounts });
    return true;
  }

  if (!request.dry_run)
    for (let slice = 0; await changeSeats(db, eventId, (tx) => releaseSlice(tx, slice === 0)); slice += 1);
  return { released: !request.dry_run, ...amounts, domains };
}
