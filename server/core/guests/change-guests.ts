// What staff do to one guest. Each finds out for itself that it has been done, so sending it twice does it once.
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { GuestChange, NewGuest, Seating } from '#shared/contracts/guests.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { giverOf } from '../registrations/find.ts';
import { among, idsOf, move } from '../registrations/move.ts';
import { passSeat } from '../registrations/pass-seat.ts';
import { ownMailOf, STATUSES } from '../registrations/statuses.ts';
import type { Actor } from '../staff/actor.ts';
import { makeRoom } from './capacity.ts';
import { detailsOf } from './correct.ts';
import { atDesk, auditAtDesk, refuseIfCancelled, withGuest, type Desk } from './desk.ts';
import { noteChanges, statusChange } from './note-changes.ts';
import { seatGuests, type Seated } from './seat-guests.ts';
import { needsSeat, standingOf } from './standings.ts';

const NO_NAME = 'They have not given their name yet. Enter it first.';
const RESEND_GAP = 60_000;

export function hasEnded(): Failure {
  return new Failure('conflict', 'This registration has ended. To give them a seat, add them again.', {
    reason: 'registration_ended',
  });
}

/** Someone to whom a colleague's seat is on offer gets that one. */
export async function seatOne(desk: Desk, person: Seated, mail: boolean): Promise<GuestChange> {
  refuseIfCancelled(desk.event);
  const { live } = person.standing;
  if (live?.status === 'confirmed') return { id: live.id, changed: false };
  if (!person.guest.full_name) throw new Failure('invalid', NO_NAME, { fields: { full_name: NO_NAME } });
  const giver = live && needsSeat(person.standing) && (await giverOf(desk.tx, live));
  if (!giver) await makeRoom(desk, Number(needsSeat(person.standing)));
  const seat = (): Promise<string[]> => seatGuests(desk, [person], { what: 'added', mail });
  const [id = ''] = await (giver ? passSeat(desk.tx, giver, live, seat) : seat());
  await auditAtDesk(desk, live ? 'guest.confirmed' : 'guest.added', id, { mail });
  return { id, changed: true };
}

/** An address that has a hold or a place in line has that one confirmed. */
export function addGuest(db: Db, actor: Actor, eventId: number, request: NewGuest & Seating): Promise<GuestChange> {
  const { mail, raise_capacity: mayRaise, ...guest } = request;
  return atDesk(db, eventId, { actor, mayRaise }, async (desk) =>
    seatOne(desk, { guest, standing: await standingOf(desk.tx, eventId, guest.email) }, mail),
  );
}

export function confirmGuest(db: Db, actor: Actor, id: string, seating: Seating): Promise<GuestChange> {
  return withGuest(db, id, { actor, mayRaise: seating.raise_capacity }, async (desk, row) => {
    const standing = await standingOf(desk.tx, row.event_id, row.email);
    // Confirming an unverified registration may end it in favour of its twin.
    const isDone = row.ended_by === 'supersede' && standing.live?.status === 'confirmed';
    if (STATUSES[row.status].hasEnded && !isDone) throw hasEnded();
    return seatOne(desk, { guest: { ...detailsOf(row), email: row.email }, standing }, seating.mail);
  });
}

/** With the address's unverified registrations, whose links would otherwise take a seat again. */
export async function endRegistration(
  { tx, actor, event }: Desk,
  guest: RegistrationRow,
  name: 'remove' | 'transfer' | 'readdress',
  mail: boolean,
): Promise<void> {
  const { live, twins } = await standingOf(tx, event.id, guest.email);
  const others = [...(live ? [live] : []), ...twins].filter(
    (row) => row.id !== guest.id && row.status === 'unverified',
  );
  await move(tx, name, { eventId: event.id, where: among(idsOf([guest, ...others])) }, { mail: mail && !event.over });
  const changes = [statusChange('unverified', 'cancelled')];
  await noteChanges(
    tx,
    actor,
    others.map(({ id }) => ({ id, what: 'removed', changes })),
  );
}

export function removeGuest(db: Db, actor: Actor, id: string, mail: boolean): Promise<GuestChange> {
  return withGuest(db, id, { actor }, async (desk, guest) => {
    if (STATUSES[guest.status].hasEnded) return { id, changed: false };
    refuseIfCancelled(desk.event);
    await endRegistration(desk, guest, 'remove', mail);
    await noteChanges(desk.tx, actor, [{ id, what: 'removed', changes: [statusChange(guest.status, 'cancelled')] }]);
    await auditAtDesk(desk, 'guest.removed', id, { was: guest.status, mail });
    return { id, changed: true };
  });
}

/** Does nothing while the same mail is on its way, or has just been sent again. */
export function resendToGuest(db: Db, actor: Actor, id: string): Promise<GuestChange> {
  return withGuest(db, id, { actor }, async (desk, guest) => {
    refuseIfCancelled(desk.event);
    const kind = ownMailOf(guest);
    if (!kind) throw hasEnded();
    const { rows } = await sql`
      select from outbox where registration_id = ${id} and kind = ${kind}
        and (status = 'pending' or (resent and created_at > ${fromNow(-RESEND_GAP)}))
    `.execute(desk.tx);
    if (rows.length > 0) return { id, changed: false };
    await enqueue(desk.tx, kind, [id], { resent: true });
    await noteChanges(desk.tx, actor, [{ id, what: 'resent' }]);
    await auditAtDesk(desk, 'guest.mail_resent', id);
    return { id, changed: true };
  });
}
