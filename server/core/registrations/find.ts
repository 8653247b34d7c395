import { sql } from 'kysely';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { HAS_TIME_LEFT } from './seats.ts';
import { CLAIMS_ADDRESS, HAS_ENDED, IS_LIVE } from './statuses.ts';

/** An address's registrations that have not ended: first the one with a seat or a place, then the newest. */
export async function liveRegistrationsOf(db: Db, eventId: number, email: string): Promise<RegistrationRow[]> {
  // The event is compared afterwards, so that only an index by address can serve, however stale the statistics.
  const { rows } = await sql<RegistrationRow>`
    select * from registrations where lower(email) = lower(${email}) and ${IS_LIVE} and ${HAS_TIME_LEFT}
    order by ${CLAIMS_ADDRESS} desc, position desc
  `.execute(db);
  return rows.filter((row) => row.event_id === eventId);
}

export async function wasDeclined(
  db: Db,
  { event_id, email }: Pick<RegistrationRow, 'event_id' | 'email'>,
): Promise<boolean> {
  const { rows } = await sql<{ event_id: number }>`
    select event_id from registrations where lower(email) = lower(${email}) and ${HAS_ENDED} and ended_by = 'decline'
  `.execute(db);
  return rows.some((row) => row.event_id === event_id);
}

/** The guest who offers this registration their seat, as long as they have one to give, and have not used it. */
export async function giverOf(db: Db, { passed_from }: RegistrationRow): Promise<RegistrationRow | undefined> {
  if (!passed_from) return undefined;
  return db
    .selectFrom('registrations')
    .selectAll()
    .where('id', '=', passed_from)
    .where('status', '=', 'confirmed')
    .where('attended_at', 'is', null)
    .executeTakeFirst();
}

/** The colleague to whom this guest's seat is on offer. */
export function takerOf(db: Db, { id }: RegistrationRow): Promise<RegistrationRow | undefined> {
  return db
    .selectFrom('registrations')
    .selectAll()
    .where('passed_from', '=', id)
    .where('status', 'in', ['unverified', 'in_review'])
    .where(HAS_TIME_LEFT)
    .executeTakeFirst();
}
