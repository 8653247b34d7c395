import { sql, type RawBuilder } from 'kysely';
import type { Release, ReleaseRequest } from '#shared/contracts/operator-records.ts';
import type { Db } from '../db/schema.ts';
import { move } from './move.ts';
import { changeSeats } from './seats.ts';
import { statusIn, UNCONFIRMED } from './statuses.ts';

const DOMAINS_SHOWN = 10;
const DOMAIN = sql<string>`split_part(lower(email), '@', 2)`;

function filterOf({ domain, since }: ReleaseRequest): RawBuilder<boolean> {
  return sql<boolean>`
    ${since === undefined ? sql`true` : sql`created_at >= ${new Date(since)}`}
    ${domain === undefined ? sql`` : sql`and right('.' || ${DOMAIN}, char_length(${domain}::text) + 1) = ${`.${domain}`}`}`;
}

/** Ends an event's unconfirmed registrations. Those that arrive meanwhile are left alone. */
export async function releaseUnconfirmed(db: Db, eventId: number, request: ReleaseRequest): Promise<Release> {
  const wanted = sql`from registrations where event_id = ${eventId} and ${statusIn(UNCONFIRMED)} and ${filterOf(request)}`;
  const { rows: counts } = await sql<{ status: string; count: number; last: number }>`
    select status, count(*), max(position) as last ${wanted} group by 1
  `.execute(db);
  const { rows: domains } = await sql<Release['domains'][number]>`
    select ${DOMAIN} as domain, count(*) ${wanted} group by 1 order by 2 desc, 1 limit ${DOMAINS_SHOWN}
  `.execute(db);

  if (!request.dry_run) {
    const where = sql<boolean>`${filterOf(request)} and position <= ${Math.max(0, ...counts.map((row) => row.last))}`;
    while ((await changeSeats(db, eventId, (tx) => move(tx, 'release', { eventId, where }))) > 0);
  }
  const count = (status: string): number => counts.find((row) => row.status === status)?.count ?? 0;
  return {
    released: !request.dry_run,
    pending: count('pending'),
    waiting: count('waiting'),
    unverified: count('unverified'),
    domains,
  };
}
