// What the fate of a mail does to its registration.
import { sql } from 'kysely';
import type { Db, RegistrationRow, Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { move, moveOne } from './move.ts';
import { changeSeats, IS_STRANDED, IS_WAITING, isSeatDue, lockEvent, offerFreeSeats } from './seats.ts';
import { CLAIMS_ADDRESS } from './statuses.ts';

type Registration = Pick<RegistrationRow, 'id' | 'event_id' | 'position' | 'status' | 'stranded_at'>;

const NEVER_REACHED = sql<boolean>`hold_ends_at is null`;
const ADDRESS_IS_FREE = sql<boolean>`not exists (
  select from registrations other
  where lower(email) = lower(registrations.email) and event_id = registrations.event_id and ${CLAIMS_ADDRESS})`;

/** A hold starts when the mail server accepts the link, so that a backlog costs nobody a seat. A second mail extends nothing. */
export async function linkWasSent(tx: Tx, registration: Registration, holdDuration: number): Promise<void> {
  if (registration.status === 'unverified') {
    if (!registration.stranded_at) return;
    await lockEvent(tx, registration.event_id);
    if (await isSeatDue(tx, registration, IS_WAITING, IS_STRANDED))
      await moveOne(tx, 'hold_again', registration, ADDRESS_IS_FREE);
  }
  await tx
    .updateTable('registrations')
    .set({ hold_ends_at: fromNow(holdDuration) })
    .where('id', '=', registration.id)
    .where('status', '=', 'pending')
    .where(NEVER_REACHED)
    .execute();
}

/** Someone whom an earlier link did reach keeps their seat or their place. */
export async function mailWasGivenUp(
  tx: Tx,
  registration: Registration,
  how: 'bounce' | 'drop_hold' | 'strand',
): Promise<void> {
  await lockEvent(tx, registration.event_id);
  await moveOne(
    tx,
    how,
    registration,
    how === 'bounce' ? sql`${NEVER_REACHED} and verified_at is null` : NEVER_REACHED,
  );
  await offerFreeSeats(tx, registration.event_id);
}

/** The outage is over and their link still does not go, so the line moves on. */
export async function stopWaitingFor(db: Db, { id, stranded_at }: Registration): Promise<void> {
  if (stranded_at) await db.updateTable('registrations').set({ stranded_at: null }).where('id', '=', id).execute();
}

/** Ends the holds whose link has failed for good without ending them, as an earlier release's worker leaves them. */
export async function strandForgottenHolds(db: Db): Promise<void> {
  const hasLink = (status: string): unknown => sql`exists (
    select from outbox
    where registration_id = registrations.id and kind in ('confirm', 'seat_offer') and status = ${sql.lit(status)})`;
  const forgotten = sql<boolean>`status = 'pending' and ${NEVER_REACHED} and ${hasLink('failed')} and not ${hasLink('pending')}`;
  const events = await db.selectFrom('registrations').select('event_id').distinct().where(forgotten).execute();
  for (const { event_id: eventId } of events) {
    while ((await changeSeats(db, eventId, (tx) => move(tx, 'strand', { eventId, where: forgotten }))) > 0);
  }
}
