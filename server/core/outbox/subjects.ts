import type { Db, EventRow, LeadRow, OutboxRow, RegistrationRow } from '../db/schema.ts';

export type DeliverySubject = { lead: LeadRow } | { registration: RegistrationRow; event: EventRow };

/** Who a delivery is about, as they are now. Undefined when they were erased meanwhile. */
export async function loadSubject(db: Db, delivery: OutboxRow): Promise<DeliverySubject | undefined> {
  if (delivery.lead_id) {
    const lead = await db.selectFrom('leads').selectAll().where('id', '=', delivery.lead_id).executeTakeFirst();
    return lead && { lead };
  }
  const registration = await db
    .selectFrom('registrations')
    .selectAll()
    .where('id', '=', delivery.registration_id)
    .executeTakeFirst();
  if (!registration) return undefined;
  // The samples' placeholder seats belong to nobody. A pending one was typed by a visitor, and its hold must start.
  if (registration.email.endsWith('@sample.invalid') && registration.status !== 'pending') return undefined;
  const event = await db.selectFrom('events').selectAll().where('id', '=', registration.event_id).executeTakeFirst();
  return event && { registration, event };
}
