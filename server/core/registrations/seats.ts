import { sql, type RawBuilder } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { LAST_CALL } from '../events/options.ts';
import { move, SLICE } from './move.ts';

/** Of a registration. The event's last call ends a hold too. */
export const HOLD_RAN_OUT = sql<boolean>`(status = 'pending' and hold_ends_at <= now())`;

/** Of a registration: its link has been held up by an outage of our mail, and is still being tried. */
export const IS_STRANDED = sql<boolean>`(
  status = 'unverified' and stranded_at is not null
  and exists (select from outbox where registration_id = registrations.id and kind = 'verify' and status = 'pending'))`;

/** Of a registration: an invitation, or a colleague's offer, that was not accepted in time. */
export const OFFER_RAN_OUT = sql<boolean>`(status = 'unverified' and accept_by <= now())`;

export const HAS_TIME_LEFT = sql<boolean>`(${HOLD_RAN_OUT} or ${OFFER_RAN_OUT}) is not true`;

export const IS_WAITING = sql<boolean>`status = 'waiting'`;

const ofThisEvent = (condition: unknown): unknown =>
  sql`from registrations where event_id = events.id and ${condition}`;
const UNHELD_SEATS = sql`(max_participants - seats_taken + (select count(*) ${ofThisEvent(HOLD_RAN_OUT)}))`;

/**
 * Of an event: the seats that a newcomer can have, or null when unlimited. A hold that has run out counts as free
 * before anything has ended it, and a seat that is due to the line does not.
 */
export const OPEN_SEATS = sql<number | null>`
  case when max_participants is null then null when ${UNHELD_SEATS} <= 0 then 0
  else greatest(0, ${UNHELD_SEATS} - (select count(*) ${ofThisEvent(IS_WAITING)})) end::integer`;

export const TAKES_GUESTS = sql<boolean>`(published and cancelled_at is null and ${LAST_CALL} > now())`;

/** Of an event. While no mail goes, an offer would only strand the next person too. */
export const LINE_MAY_MOVE = sql<boolean>`(
  ${TAKES_GUESTS} and (max_participants is null or seats_taken < max_participants)
  and exists (select ${ofThisEvent(IS_WAITING)}) and not exists (select ${ofThisEvent(IS_STRANDED)}))`;

/** Comes first in every transaction that changes an event's registrations. */
export async function lockEvent(tx: Tx, eventId: number): Promise<void> {
  await sql`select id from lock_event(${eventId})`.execute(tx);
}

/** How many seats the line may be given now. */
export async function seatsForTheLine(db: Db, eventId: number): Promise<number> {
  const { rows } = await sql<{ seats: number | null }>`
    select max_participants - seats_taken as seats from events where id = ${eventId} and ${LINE_MAY_MOVE}
  `.execute(db);
  return rows[0] ? (rows[0].seats ?? Number.MAX_SAFE_INTEGER) : 0;
}

/** Gives a slice of the free seats to the front of the line, and returns how many. Needs the event locked. */
export async function offerFreeSeats(tx: Tx, eventId: number): Promise<number> {
  return move(tx, 'offer', { eventId, first: await seatsForTheLine(tx, eventId) });
}

/** Whether a seat is left for this person once the `rivals` who came before them have one. Needs the event locked. */
export async function isSeatDue(
  db: Db,
  { event_id, position }: { event_id: number; position: number },
  ...rivals: RawBuilder<boolean>[]
): Promise<boolean> {
  const ahead = rivals.map((kind) => sql`(select count(*) ${ofThisEvent(sql`position < ${position} and ${kind}`)})`);
  const { rows } = await sql`
    select from events where id = ${event_id} and ${TAKES_GUESTS} and case
      when max_participants is null then true when seats_taken >= max_participants then false
      else max_participants - seats_taken > ${sql.join(ahead, sql` + `)} end
  `.execute(db);
  return rows.length > 0;
}

/** Runs `work` with the event locked, and gives the seats that it frees to the line in the same transaction. */
export function changeSeats<Result>(db: Db, eventId: number, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await lockEvent(tx, eventId);
    const result = await work(tx);
    await offerFreeSeats(tx, eventId);
    return result;
  });
}

export function lapseHolds(tx: Tx, eventId: number): Promise<number> {
  return move(tx, 'lapse', { eventId, where: HOLD_RAN_OUT });
}

/** For a caller that is about to count the free seats: works off a backlog first, a slice to a transaction. */
export async function lapseBacklog(db: Db, eventId: number): Promise<void> {
  const { rows } = await sql`
    select from registrations where event_id = ${eventId} and ${HOLD_RAN_OUT} offset ${SLICE} limit 1
  `.execute(db);
  if (rows.length > 0) while ((await changeSeats(db, eventId, (tx) => lapseHolds(tx, eventId))) === SLICE);
}
