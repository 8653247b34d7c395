import { sql } from 'kysely';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { HAS_TIME_LEFT } from '../registrations/seats.ts';
import { CLAIMS_ADDRESS, HAS_ENDED, STATUSES } from '../registrations/statuses.ts';

/** What an address already has at an event. */
export type Standing = {
  /** The registration that would be confirmed: the one with a seat or a place, or else the newest that has not ended. */
  live?: RegistrationRow;
  /** Its other registrations that have not ended. */
  twins: RegistrationRow[];
  hasCancelled: boolean;
};

/** In the order of `emails`. */
export async function standingsOf(tx: Tx, eventId: number, emails: string[]): Promise<Standing[]> {
  // The planner expects hundreds of rows for each address, and would spend longer compiling this than running it.
  if (emails.length > 1) await sql`set local jit = off`.execute(tx);
  // One part for each index by address. The event is compared afterwards, so that no other index can serve.
  const parts = [CLAIMS_ADDRESS, sql`status = 'unverified'`, HAS_ENDED].map(
    (statuses) => sql`select * from registrations where lower(email) = lower(wanted) and ${statuses}`,
  );
  const { rows } = await sql<RegistrationRow & { place: number }>`
    select place, found.* from unnest(${emails}::text[]) with ordinality as given(wanted, place),
      lateral (${sql.join(parts, sql` union all `)} offset 0) found
    where event_id = ${eventId} and ${HAS_TIME_LEFT}
    order by ${CLAIMS_ADDRESS} desc, position desc
  `.execute(tx);
  const standings = emails.map((): Standing => ({ twins: [], hasCancelled: false }));
  for (const row of rows) {
    const standing = standings[row.place - 1];
    if (!standing) continue;
    if (STATUSES[row.status].hasEnded) standing.hasCancelled ||= row.status === 'cancelled';
    else if (standing.live) standing.twins.push(row);
    else standing.live = row;
  }
  return standings;
}

export async function standingOf(tx: Tx, eventId: number, email: string): Promise<Standing> {
  const [standing = { twins: [], hasCancelled: false }] = await standingsOf(tx, eventId, [email]);
  return standing;
}

export const needsSeat = ({ live }: Standing): boolean => !live || !STATUSES[live.status].holdsSeat;
