import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { noteChanges, statusChange } from '../guests/note-changes.ts';
import { moveOne } from './move.ts';

/**
 * For `work` that ends one seat and gives one. Where the capacity was lowered below the seats given, the database
 * would refuse the second step, so it is lifted for that moment. Nobody else can see it. Needs the event locked.
 */
export async function handingOverSeat<Result>(tx: Tx, eventId: number, work: () => Promise<Result>): Promise<Result> {
  const { seats_taken: taken, max_participants: capacity } = await tx
    .selectFrom('events')
    .select(['seats_taken', 'max_participants'])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow();
  if (capacity === null || taken <= capacity) return work();
  const setCapacity = (max_participants: number): Promise<unknown> =>
    tx.updateTable('events').set({ max_participants }).where('id', '=', eventId).execute();
  await setCapacity(taken);
  const result = await work();
  await setCapacity(capacity);
  return result;
}

/** Ends the giver's registration and seats their colleague, before the line is looked at. Needs the event locked. */
export async function passSeat<Result>(
  tx: Tx,
  giver: RegistrationRow,
  taker: RegistrationRow,
  seatTaker: () => Promise<Result>,
): Promise<Result> {
  await noteChanges(tx, {}, [
    { id: giver.id, what: 'own_transfer', other: taker.id, changes: [statusChange('confirmed', 'cancelled')] },
    { id: taker.id, what: 'own_receipt', other: giver.id, changes: [statusChange(taker.status, 'confirmed')] },
  ]);
  return handingOverSeat(tx, giver.event_id, async () => {
    // A scan does not wait for the event's lock. Trying again finds that the seat has been used.
    if (!(await moveOne(tx, 'transfer', giver, sql`attended_at is null`)))
      throw new Failure('unavailable', 'This seat has just been used. Please try again.');
    return seatTaker();
  });
}
