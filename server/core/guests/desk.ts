// The transaction in which staff change an event's guests.
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { AuditAction, AuditDetails } from '#shared/audit-actions.ts';
import { audit } from '../audit/audit.ts';
import type { Db, RegistrationRow, Tx } from '../db/schema.ts';
import { lockGuests } from '../door/attendance.ts';
import { ASSUMED_END } from '../events/options.ts';
import { lockContent } from '../publishing/change-content.ts';
import { lapseBacklog, lapseHolds, lockEvent, offerFreeSeats } from '../registrations/seats.ts';
import type { Actor } from '../staff/actor.ts';

export type DeskEvent = {
  id: number;
  slug: string;
  taken: number;
  capacity: number | null;
  cancelled: boolean;
  over: boolean;
};

/** `event` is as it was when the work began. */
export type Desk = { tx: Tx; actor: Actor; event: DeskEvent; mayRaise: boolean };
type Errand = { actor: Actor; mayRaise?: boolean };

export async function readDeskEvent(db: Db, eventId: number): Promise<DeskEvent> {
  const { rows } = await sql<DeskEvent>`
    select id, slug, seats_taken as taken, max_participants as capacity, cancelled_at is not null as cancelled,
      ${ASSUMED_END} <= now() as over
    from events where id = ${eventId}
  `.execute(db);
  if (!rows[0]) throw new Failure('not_found', 'This event has been deleted.', { reason: 'event_not_found' });
  return rows[0];
}

export function refuseIfCancelled({ cancelled }: DeskEvent): void {
  if (!cancelled) return;
  throw new Failure('cancelled', 'This event is cancelled, so its guests cannot change.', {
    reason: 'event_cancelled',
  });
}

/** Runs `work` with the event locked and its lapsed holds ended. Only the seats that are free after it go to the line. */
export async function atDesk<Result>(
  db: Db,
  eventId: number,
  { actor, mayRaise = false }: Errand,
  work: (desk: Desk) => Promise<Result>,
): Promise<Result> {
  await lapseBacklog(db, eventId);
  return db.transaction().execute(async (tx) => {
    // A new capacity is a change of content, and publishing takes this lock before the event's too.
    if (mayRaise) await lockContent(tx);
    await lockEvent(tx, eventId);
    let event = await readDeskEvent(tx, eventId);
    if (!event.cancelled && (await lapseHolds(tx, eventId)) > 0) {
      await offerFreeSeats(tx, eventId);
      event = await readDeskEvent(tx, eventId);
    }
    const result = await work({ tx, actor, event, mayRaise });
    await offerFreeSeats(tx, eventId);
    return result;
  });
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export async function findGuest(db: Db, id: string): Promise<RegistrationRow> {
  const guest = UUID.test(id) && (await db.selectFrom('registrations').selectAll().where('id', '=', id).execute())[0];
  if (guest) return guest;
  throw new Failure('not_found', 'There is no such guest. They may have been erased.', { reason: 'guest_not_found' });
}

/** The same, for one guest, who is read again under their own lock too, since a scan takes only that. */
export async function withGuest<Result>(
  db: Db,
  id: string,
  errand: Errand,
  work: (desk: Desk, guest: RegistrationRow) => Promise<Result>,
): Promise<Result> {
  const { event_id: eventId } = await findGuest(db, id);
  return atDesk(db, eventId, errand, async (desk) => {
    await lockGuests(desk.tx, [id]);
    return work(desk, await findGuest(desk.tx, id));
  });
}

export function auditAtDesk(
  { tx, actor, event }: Desk,
  action: AuditAction,
  registrationId: string | undefined,
  details?: AuditDetails,
): Promise<void> {
  return audit(tx, actor, { action, page: { kind: 'events', slug: event.slug }, registrationId, details });
}
