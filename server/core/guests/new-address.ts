// A new address is a new registration. The old one and its links end in the same transaction, before the line is looked at.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { GuestChange, NewGuest, StaffChange } from '#shared/contracts/guests.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { carryAttendance } from '../door/attendance.ts';
import { withoutConsents } from '../registrations/event-rules.ts';
import { supersede } from '../registrations/links.ts';
import { arrive } from '../registrations/move.ts';
import { handingOverSeat } from '../registrations/pass-seat.ts';
import { offerOf, STATUSES } from '../registrations/statuses.ts';
import type { Actor } from '../staff/actor.ts';
import { endRegistration, hasEnded } from './change-guests.ts';
import { detailsOf } from './correct.ts';
import { auditAtDesk, refuseIfCancelled, withGuest, type Desk } from './desk.ts';
import { noteChanges, statusChange } from './note-changes.ts';
import { seatGuests } from './seat-guests.ts';
import { standingOf } from './standings.ts';

/** For a registration that has ended: the answer again if this very request ended it, and otherwise a refusal. */
async function repeated({ tx }: Desk, { id }: RegistrationRow, what: StaffChange, email: string): Promise<GuestChange> {
  const successor = await tx
    .selectFrom('guest_changes')
    .innerJoin('registrations', 'registrations.id', 'other_id')
    .select('registrations.id')
    .where('registration_id', '=', id)
    .where('what', '=', what)
    .where('email', '=', email)
    .executeTakeFirst();
  if (!successor) throw hasEnded();
  return { id: successor.id, changed: false };
}

function alreadyRegistered(email: string): Failure {
  return new Failure('duplicate', email, { reason: 'already_registered', fields: { email } });
}

/** A colleague who has a hold or a place in line has that one confirmed. */
export function transferSeat(
  db: Db,
  actor: Actor,
  id: string,
  { mail, ...colleague }: NewGuest & { mail: boolean },
): Promise<GuestChange> {
  return withGuest(db, id, { actor }, async (desk, guest) => {
    refuseIfCancelled(desk.event);
    if (STATUSES[guest.status].hasEnded) return repeated(desk, guest, 'transferred', colleague.email);
    if (!STATUSES[guest.status].holdsSeat)
      throw new Failure('conflict', 'This guest has no seat to pass on.', { reason: 'no_seat' });
    if (guest.attended_at)
      throw new Failure('conflict', 'This guest has used their seat. Undo their attendance first.', {
        reason: 'no_seat',
      });
    const standing = await standingOf(desk.tx, guest.event_id, colleague.email);
    if (standing.live?.id === id) throw alreadyRegistered('This is the guest’s own address. Enter the colleague’s.');
    if (standing.live?.status === 'confirmed') throw alreadyRegistered('This address already has a confirmed seat.');

    const [other = ''] = await handingOverSeat(desk.tx, desk.event.id, async () => {
      await endRegistration(desk, guest, 'transfer', mail);
      const taker = { ...colleague, language: colleague.language ?? guest.language };
      return seatGuests(desk, [{ guest: taker, standing }], { what: 'received', other: id, mail });
    });
    const changes = [statusChange(guest.status, 'cancelled')];
    await noteChanges(desk.tx, actor, [{ id, what: 'transferred', other, changes }]);
    await auditAtDesk(desk, 'guest.transferred', id, { mail });
    return { id: other, changed: true };
  });
}

/** They trade positions, since no two may share one. */
async function takePlaceOf({ tx }: Desk, old: RegistrationRow, id: string): Promise<void> {
  await sql`
    update registrations
    set position = case when id = ${id} then ${old.position} else (select position from registrations where id = ${id}) end
    where id in (${id}, ${old.id})
  `.execute(tx);
}

/** The same person, with the same status and place in line. The wrong address may be a stranger's, so it hears nothing. */
export function correctAddress(
  db: Db,
  actor: Actor,
  id: string,
  { email, mail }: { email: string; mail: boolean },
): Promise<GuestChange> {
  return withGuest(db, id, { actor }, async (desk, guest) => {
    const { tx, event } = desk;
    refuseIfCancelled(event);
    const { status, attribution, approved_at, invited_at, passed_from, accept_by, language } = guest;
    if (status === 'expired' || status === 'cancelled') return repeated(desk, guest, 'readdressed', email);
    if (email === guest.email.toLowerCase()) return { id, changed: false };
    const { live, twins } = await standingOf(tx, event.id, email);
    if (live && STATUSES[live.status].claimsAddress)
      throw alreadyRegistered('This address is already on the list. Remove one of the two instead.');

    const kept = {
      attribution,
      approved_at,
      invited_at,
      passed_from,
      accept_by,
      language,
      answers: withoutConsents(guest.answers),
    };
    const successor = { ...detailsOf(guest), ...kept, id: randomUUID(), email };
    await handingOverSeat(desk.tx, desk.event.id, async () => {
      await endRegistration(desk, guest, 'readdress', false);
      // Without its link, a hold would never start, and so never end.
      const sending = { mail: status !== 'confirmed' || (mail && !event.over) };
      await arrive(tx, event.id, offerOf(guest) ?? status, [successor], sending);
    });
    await supersede(tx, { id: successor.id, event_id: event.id }, live ? [live, ...twins] : []);
    await tx.updateTable('registrations').set({ passed_from: successor.id }).where('passed_from', '=', id).execute();
    await carryAttendance(tx, id, successor.id);
    // Or the list of the invited would have them twice.
    if (invited_at) await tx.updateTable('registrations').set({ invited_at: null }).where('id', '=', id).execute();
    if (!STATUSES[status].holdsSeat) await takePlaceOf(desk, guest, successor.id);
    await noteChanges(tx, actor, [
      { id, what: 'readdressed', other: successor.id, changes: [statusChange(status, 'cancelled')] },
      { id: successor.id, what: 'continued', other: id },
    ]);
    await auditAtDesk(desk, 'guest.readdressed', successor.id, { status });
    return { id: successor.id, changed: true };
  });
}
