import { sql } from 'kysely';
import type { Db, EventRow, RegistrationRow, Tx } from '../db/schema.ts';
import { enqueue } from '../outbox/enqueue.ts';

export type Confirmation =
  | { outcome: 'confirmed' | 'already_confirmed'; eventTitle: string }
  | { outcome: 'expired' | 'cancelled' | 'event_cancelled' };

type Standing = Pick<RegistrationRow, 'status' | 'end_reason'> & Pick<EventRow, 'title'>;

function readStanding(tx: Tx, registrationId: string): Promise<Standing | undefined> {
  return (
    tx
      .selectFrom('registrations')
      .innerJoin('events', 'events.id', 'registrations.event_id')
      .select(['status', 'end_reason', 'title'])
      .where('registrations.id', '=', registrationId)
      // Waits for a republishing in progress, but not for the seats being taken.
      .forKeyShare('events')
      .executeTakeFirst()
  );
}

/** Confirming twice succeeds twice and sends one mail. */
export function confirmRegistration(db: Db, registrationId: string): Promise<Confirmation> {
  return db.transaction().execute(async (tx): Promise<Confirmation> => {
    const before = await readStanding(tx, registrationId);
    if (!before) return { outcome: 'expired' };
    // Expiry changes the same row under the same condition, so whichever comes second finds nothing to change.
    const { rows } = await sql`
      update registrations set status = 'confirmed', confirmed_at = now() from events
      where registrations.id = ${registrationId} and events.id = event_id and status = 'pending'
        and least(hold_ends_at, event_date) > now()
      returning 1
    `.execute(tx);
    if (rows.length > 0) {
      await enqueue(tx, 'confirmed', [registrationId]);
      await enqueue(tx, 'registration.confirmed', [registrationId]);
      return { outcome: 'confirmed', eventTitle: before.title };
    }
    const after = await readStanding(tx, registrationId);
    if (after?.status === 'confirmed') return { outcome: 'already_confirmed', eventTitle: after.title };
    if (after?.status !== 'cancelled') return { outcome: 'expired' };
    return { outcome: after.end_reason === 'event_cancelled' ? 'event_cancelled' : 'cancelled' };
  });
}
