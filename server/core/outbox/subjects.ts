import { sql } from 'kysely';
import type { Db, EventRow, LeadRow, OutboxRow, RegistrationRow } from '../db/schema.ts';
import { isPlaceholder } from '../samples/placeholders.ts';
import { HAS_ENDED } from '../registrations/statuses.ts';
import { sameMessage } from './deliveries.ts';

export type RegistrantSubject = {
  registration: RegistrationRow;
  event: EventRow;
  /** Confirmed seats at this event that the address gave up before this registration. */
  timesLeft: number;
};
export type DeliverySubject = { leads: [LeadRow, ...LeadRow[]] } | RegistrantSubject;

async function countTimesLeft(db: Db, { email, event_id, position }: RegistrationRow): Promise<number> {
  const { rows } = await sql<Pick<RegistrationRow, 'event_id' | 'position'>>`
    select event_id, position from registrations
    where lower(email) = lower(${email}) and ${HAS_ENDED} and confirmed_at is not null
  `.execute(db);
  return rows.filter((row) => row.event_id === event_id && row.position < position).length;
}

/** Who a delivery is about, as they are now. Undefined when they were erased meanwhile. */
export async function loadSubject(db: Db, delivery: OutboxRow): Promise<DeliverySubject | undefined> {
  if (delivery.lead_id) {
    const [first, ...others] = await db
      .selectFrom('leads')
      .selectAll()
      .where(sql<boolean>`id = any(array(select lead_id from outbox where ${sameMessage(delivery)}))`)
      .orderBy('position')
      .execute();
    return first && { leads: [first, ...others] };
  }
  const registration = await db
    .selectFrom('registrations')
    .selectAll()
    .where('id', '=', delivery.registration_id)
    .executeTakeFirst();
  if (!registration) return undefined;
  // The samples' placeholder seats belong to nobody. A pending one was typed by a visitor, and its hold must start.
  if (isPlaceholder(registration.email) && registration.status !== 'pending') return undefined;
  const event = await db.selectFrom('events').selectAll().where('id', '=', registration.event_id).executeTakeFirst();
  const timesLeft = registration.confirmed_at ? await countTimesLeft(db, registration) : 0;
  return event && { registration, event, timesLeft };
}
