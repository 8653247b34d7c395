// Giving a seat and letting its guest in, as one change.
import { Failure } from '#server/platform/http/failure.ts';
import type { DoorSeating } from '#shared/contracts/door.ts';
import type { NewGuest } from '#shared/contracts/guests.ts';
import type { Db } from '../db/schema.ts';
import { seatOne } from '../guests/change-guests.ts';
import { detailsOf } from '../guests/correct.ts';
import { atDesk, findGuest, type Desk } from '../guests/desk.ts';
import { standingOf } from '../guests/standings.ts';
import { addressFaults, hasFaults } from '../registrations/event-rules.ts';
import { wasDeclined } from '../registrations/find.ts';
import { STATUSES } from '../registrations/statuses.ts';
import { enter, type Judged, type Post } from './scans.ts';

const ASK_THE_ORGANISER = 'This person cannot be let in from here. Please ask the organiser.';

/** A volunteer cannot overrule what the organisers decided. */
async function refuseUnwelcome({ tx, event }: Desk, email: string): Promise<void> {
  const rules = await tx
    .selectFrom('events')
    .select(['blocked_domains', 'questions', 'approval'])
    .where('id', '=', event.id)
    .executeTakeFirstOrThrow();
  if (hasFaults(addressFaults({ ...rules, business_email_only: false }, 'email', email)))
    throw new Failure('forbidden', ASK_THE_ORGANISER, { reason: 'domain_blocked' });
  if (await wasDeclined(tx, { event_id: event.id, email }))
    throw new Failure('forbidden', ASK_THE_ORGANISER, { reason: 'declined' });
  if (rules.approval) throw new Failure('forbidden', ASK_THE_ORGANISER, { reason: 'in_review' });
}

export function walkIn(db: Db, post: Post, guest: NewGuest, { id, raise_capacity }: DoorSeating): Promise<Judged> {
  const { eventId, actor } = post;
  const isVolunteer = actor.staff?.role === 'door';
  return atDesk(db, eventId, { actor, mayRaise: raise_capacity && !isVolunteer }, async (desk) => {
    const standing = await standingOf(desk.tx, eventId, guest.email);
    const isWelcome = [standing.live, ...standing.twins].some(
      (row) => row && (STATUSES[row.status].holdsSeat || row.approved_at || row.invited_at),
    );
    if (isVolunteer && !isWelcome) await refuseUnwelcome(desk, guest.email);
    const seated = await seatOne(desk, { guest, standing }, true);
    return enter(desk.tx, post, {
      type: 'entry',
      id,
      guest_id: seated.id,
      at: new Date().toISOString(),
      admitted: false,
    });
  });
}

/** Someone on the list who is not confirmed. */
export async function admit(db: Db, post: Post, guestId: string, seating: DoorSeating): Promise<Judged> {
  const guest = await findGuest(db, guestId);
  if (guest.event_id !== post.eventId) return { id: seating.id, verdict: 'other_event' };
  if (guest.status === 'cancelled') return { id: seating.id, guestId, verdict: 'cancelled' };
  return walkIn(db, post, { ...detailsOf(guest), email: guest.email }, seating);
}
