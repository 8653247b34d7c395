import { sql } from 'kysely';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { HOLD_RAN_OUT } from './seats.ts';
import { CLAIMS_ADDRESS, IS_LIVE } from './statuses.ts';

/** An address's registrations that have not ended: first the one with a seat or a place, then the newest. */
export async function liveRegistrationsOf(db: Db, eventId: number, email: string): Promise<RegistrationRow[]> {
  // The event is compared afterwards, so that only an index by address can serve, however stale the statistics.
  const { rows } = await sql<RegistrationRow>`
    select * from registrations where lower(email) = lower(${email}) and ${IS_LIVE} and ${HOLD_RAN_OUT} is not true
    order by ${CLAIMS_ADDRESS} desc, position desc
  `.execute(db);
  return rows.filter((row) => row.event_id === eventId);
}
