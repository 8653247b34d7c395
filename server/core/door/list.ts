// What a phone at the door is told. It keeps this offline, so it gets no phone number and no answers.
import { sql, type RawBuilder } from 'kysely';
import type { DoorCounts, DoorGuest } from '#shared/contracts/door.ts';
import type { Db } from '../db/schema.ts';
import { COUNTS_AS_ENTRY } from './attendance.ts';

/** A transaction that began before a phone last asked may commit after it. */
const OVERLAP = 30_000;

// Someone who was declined stays, so that the door does not take them for a walk-in.
const STANDING = sql`case
  when status = 'confirmed' then 'confirmed'
  when status in ('pending', 'waiting', 'in_review') or (status = 'unverified' and passed_from is null) then 'not_confirmed'
  when ticket is not null or ended_by = 'decline' then 'cancelled'
  else 'gone' end`;

/** Those let in twice, or without a seat. Joining online as well is no conflict. */
export const inConflict = (eventId: number): RawBuilder<unknown> => sql`
  select registration_id from check_ins where event_id = ${eventId} and source = 'door' and undone_at is null
  group by 1 having count(*) > 1 or bool_or(verdict in ('not_confirmed', 'cancelled'))`;

export async function readDoorGuests(db: Db, eventId: number, which: RawBuilder<boolean>): Promise<DoorGuest[]> {
  const { rows } = await sql<Omit<DoorGuest, 'entry'> & { entry_id: string | null; at: Date; by: string | null }>`
    select registrations.id, ticket, fullname as name, company, email, ${STANDING} as standing, entry_id, at, by
    from registrations left join lateral (
      select id as entry_id, scanned_at as at, staff_email as by from check_ins
      where attended_at is not null and registration_id = registrations.id and source = 'door' and ${COUNTS_AS_ENTRY}
      order by scanned_at limit 1
    ) first on true
    where event_id = ${eventId} and ${which}
  `.execute(db);
  return rows.map(({ entry_id: id, at, by, ...guest }) => ({
    ...guest,
    ...(guest.standing === 'gone' && { name: '', company: '', email: '' }),
    ...(guest.standing === 'cancelled' && { email: '' }),
    entry: id ? { id, at: at.toISOString(), by } : null,
  }));
}

export function listDoorGuests(db: Db, eventId: number, since: string | undefined): Promise<DoorGuest[]> {
  if (!since) return readDoorGuests(db, eventId, sql`${STANDING} <> 'gone'`);
  const from = new Date(Date.parse(since) - OVERLAP);
  return readDoorGuests(
    db,
    eventId,
    sql`(greatest(created_at, confirmed_at, verified_at, ended_at) > ${from}
      or registrations.id in (select registration_id from check_ins where event_id = ${eventId} and changed_at > ${from})
      or registrations.id in (
        select registration_id from (select * from guest_changes order by id desc limit 2000) newest where created_at > ${from}))`,
  );
}

export async function countAtDoor(db: Db, eventId: number): Promise<DoorCounts> {
  const { rows } = await sql<DoorCounts>`
    select
      (select count(distinct registration_id) from check_ins
        where event_id = events.id and source = 'door' and undone_at is null) as inside,
      (select count(*) from registrations where event_id = events.id and status = 'confirmed') as confirmed,
      case when max_participants is not null then greatest(0, max_participants - seats_taken) end as free_seats,
      (select count(*) from (${inConflict(eventId)}) found) as conflicts
    from events where id = ${eventId}
  `.execute(db);
  return rows[0] ?? { inside: 0, confirmed: 0, free_seats: 0, conflicts: 0 };
}
