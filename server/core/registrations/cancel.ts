import type { CancellationAnswer } from '#shared/contracts/answers.ts';
import type { Db } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { cancelRegistrations, lockEvent, offerFreeSeats } from './seats.ts';

export async function describeRegistration(db: Db, registrationId: string): Promise<CancellationAnswer | undefined> {
  const row = await db
    .selectFrom('registrations')
    .innerJoin('events', 'events.id', 'registrations.event_id')
    .select(['status', 'seated_at', 'title', 'slug', 'event_date', 'cancelled_at'])
    .where('registrations.id', '=', registrationId)
    .executeTakeFirst();
  return (
    row && {
      status: true,
      registration_status: row.status,
      held_seat: row.seated_at !== null,
      event_title: row.title,
      event_slug: row.slug,
      event_date: row.event_date.toISOString(),
      event_cancelled: row.cancelled_at !== null,
    }
  );
}

/** Frees the seat for the first in line, or leaves the line. Does nothing once the event has started. */
export function cancelOwnRegistration(db: Db, registrationId: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const registration = await tx
      .selectFrom('registrations')
      .innerJoin('events', 'events.id', 'registrations.event_id')
      .select(['registrations.id', 'event_id'])
      .where('registrations.id', '=', registrationId)
      .where('event_date', '>', NOW)
      .executeTakeFirst();
    if (!registration) return;
    await lockEvent(tx, registration.event_id);
    await cancelRegistrations(tx, registration, 'by_registrant');
    await offerFreeSeats(tx, registration.event_id);
  });
}
