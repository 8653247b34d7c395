// The work that time or a bulk change leaves due at an event. All of it can be told from the rows, so whatever one
// process leaves unfinished, another finishes.
import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';
import { sendNotices } from '../events/notices.ts';
import { ENDS_AT, LAST_CALL } from '../events/options.ts';
import { idsOf, move, SLICE } from './move.ts';
import {
  HOLD_RAN_OUT,
  IS_WAITING,
  lapseHolds,
  LINE_MAY_MOVE,
  lockEvent,
  OFFER_RAN_OUT,
  offerFreeSeats,
} from './seats.ts';
import { CLAIMS_ADDRESS } from './statuses.ts';

// A backlog is worked off over several runs, so that it never holds up a shutdown.
const LONGEST_RUN = 2000;

const IS_OVER = sql<boolean>`${ENDS_AT} <= now()`;
const has = (condition: unknown): unknown =>
  sql`exists (select from registrations where event_id = events.id and ${condition})`;
const HAS_UNDECIDED = sql<boolean>`(${has(sql`status = 'unverified'`)} or ${has(sql`status = 'in_review'`)})`;

// A CASE, so that each EXISTS stays one probe of an index for each event.
const IS_UNSETTLED = sql<boolean>`case
  when cancelled_at is not null then seats_taken > 0 or ${has(IS_WAITING)} or ${HAS_UNDECIDED}
  when exists (select from event_notices where event_id = events.id) then true
  when ${LAST_CALL} > now() then ${has(HOLD_RAN_OUT)} or ${has(OFFER_RAN_OUT)} or ${LINE_MAY_MOVE}
  when ${has(sql`status = 'pending'`)} then true when ${has(sql`client_key is not null`)} then true
  else ${IS_OVER} and ${HAS_UNDECIDED} end`;

/** An address may have several unverified registrations, and hears of a cancellation once. */
const HAS_A_TWIN = sql<boolean>`status = 'unverified' and (
  exists (select from registrations twin where lower(email) = lower(registrations.email)
    and event_id = registrations.event_id and ${CLAIMS_ADDRESS})
  or exists (select from registrations twin where lower(email) = lower(registrations.email)
    and event_id = registrations.event_id and status = 'unverified' and position > registrations.position))`;

async function forgetClients(tx: Tx, eventId: number): Promise<number> {
  const { numAffectedRows } = await sql`
    update registrations set client_key = null
    where id = any(array(select id from registrations where event_id = ${eventId} and client_key is not null limit ${SLICE}))
  `.execute(tx);
  return Number(numAffectedRows);
}

async function callOff(tx: Tx, eventId: number): Promise<number> {
  await tx.deleteFrom('event_notices').where('event_id', '=', eventId).execute();
  // The unverified go first, while their twins can still be seen.
  const { rows } = await sql<{ id: string }>`
    select id from registrations where event_id = ${eventId} and status = 'unverified' order by position limit ${SLICE}
  `.execute(tx);
  const front = sql<boolean>`id = any(${idsOf(rows)}::uuid[])`;
  const twins = await move(tx, 'supersede', { eventId, where: sql`${front} and ${HAS_A_TWIN}` });
  return twins + (await move(tx, 'call_off', { eventId, where: rows.length === SLICE ? front : undefined }));
}

/** Does one slice of each kind of work that is due, and says whether there was any. Needs the event locked. */
export async function settleSlice(tx: Tx, eventId: number): Promise<boolean> {
  const { rows } = await sql<{ cancelled: boolean; started: boolean; over: boolean }>`
    select cancelled_at is not null as cancelled, ${LAST_CALL} <= now() as started, ${IS_OVER} as over
    from events where id = ${eventId}
  `.execute(tx);
  const [event] = rows;
  if (!event) return false;
  if (event.cancelled) return (await callOff(tx, eventId)) > 0;
  const changed = event.started
    ? (await move(tx, 'lapse', { eventId, where: sql`(${event.over} or status = 'pending')` })) +
      (await forgetClients(tx, eventId))
    : (await lapseHolds(tx, eventId)) +
      (await move(tx, 'lapse', { eventId, where: OFFER_RAN_OUT })) +
      (await offerFreeSeats(tx, eventId));
  return (await sendNotices(tx, eventId)) || changed > 0;
}

function settleOnce(db: Db, eventId: number): Promise<boolean> {
  return db.transaction().execute((tx) => lockEvent(tx, eventId).then(() => settleSlice(tx, eventId)));
}

async function unsettledEvents(db: Db, eventId?: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select id from events where ${eventId === undefined ? sql`true` : sql`id = ${eventId}`} and ${IS_UNSETTLED}
  `.execute(db);
  return rows.map((row) => row.id);
}

/** Goes on until nothing is due. Visitors get their turn between slices. */
export async function settleEvent(db: Db, eventId: number): Promise<void> {
  while ((await unsettledEvents(db, eventId)).length > 0 && (await settleOnce(db, eventId)));
}

/** A slice at each event in turn, so that a large one keeps no other waiting. */
export async function settleEvents(db: Db): Promise<void> {
  const stopAt = performance.now() + LONGEST_RUN;
  for (let progressed = true; progressed && performance.now() < stopAt;) {
    progressed = false;
    for (const id of await unsettledEvents(db)) progressed = (await settleOnce(db, id)) || progressed;
  }
}
