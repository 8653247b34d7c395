// Staff decide on those who asked for a seat at an event with approval.
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Review, ReviewRequest } from '#shared/contracts/admission.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { LAST_CALL } from '../events/options.ts';
import { giverOf } from '../registrations/find.ts';
import { among, idsOf, moveOne, moveRows } from '../registrations/move.ts';
import { passSeat } from '../registrations/pass-seat.ts';
import { OPEN_SEATS } from '../registrations/seats.ts';
import { MOVES } from '../registrations/statuses.ts';
import type { Actor } from '../staff/actor.ts';
import { atDesk, auditAtDesk, refuseIfCancelled, type Desk } from './desk.ts';
import { noteChanges, statusChange } from './note-changes.ts';

type Verdict = 'approve' | 'approve_to_line' | 'decline';

async function decide({ tx, actor, event }: Desk, name: Verdict, people: RegistrationRow[]): Promise<number> {
  if (people.length === 0) return 0;
  const moved = await moveRows(tx, name, { eventId: event.id, where: among(idsOf(people)) });
  const changes = [statusChange('in_review', MOVES[name].to)];
  const what = name === 'decline' ? 'declined' : 'approved';
  await noteChanges(
    tx,
    actor,
    moved.map(({ id }) => ({ id, what, changes })),
  );
  return moved.length;
}

/** Free seats go in the order of applying. Someone whose colleague passes them a seat needs none. */
async function approve(desk: Desk, people: RegistrationRow[]): Promise<Pick<Review, 'seated' | 'waiting'>> {
  const { tx, actor, event } = desk;
  const newcomers = [];
  for (const person of people) {
    const giver = await giverOf(tx, person);
    if (!giver) newcomers.push(person);
    else if (await passSeat(tx, giver, person, () => moveOne(tx, 'approve', person)))
      await noteChanges(tx, actor, [{ id: person.id, what: 'approved' }]);
  }
  const { open, hasLine } = await tx
    .selectFrom('events')
    .select([OPEN_SEATS.as('open'), sql<boolean>`${LAST_CALL} > now()`.as('hasLine')])
    .where('id', '=', event.id)
    .executeTakeFirstOrThrow();
  const seats = open ?? newcomers.length;
  if (newcomers.length > seats && !hasLine) {
    const message = `The event has started, so there is no line, and it has room for ${seats} more. Approve fewer, or raise its capacity.`;
    throw new Failure('full', message, { reason: 'over_capacity' });
  }
  return {
    seated: people.length - newcomers.length + (await decide(desk, 'approve', newcomers.slice(0, seats))),
    waiting: await decide(desk, 'approve_to_line', newcomers.slice(seats)),
  };
}

/** Those who are no longer in review are passed over, so sending it twice does it once. */
export function reviewGuests(db: Db, actor: Actor, eventId: number, { decision, ids }: ReviewRequest): Promise<Review> {
  return atDesk(db, eventId, { actor }, async (desk) => {
    refuseIfCancelled(desk.event);
    if (desk.event.over) throw new Failure('closed', 'This event is over.', { reason: 'event_over' });
    const people = await desk.tx
      .selectFrom('registrations')
      .selectAll()
      .where(among(ids))
      .where('event_id', '=', eventId)
      .where('status', '=', 'in_review')
      .orderBy('position')
      .execute();
    const done =
      decision === 'approve' ? await approve(desk, people) : { declined: await decide(desk, 'decline', people) };
    if (people.length > 0) {
      const action = decision === 'approve' ? 'guests.approved' : 'guests.declined';
      await auditAtDesk(desk, action, people.length === 1 ? people[0]?.id : undefined, done);
    }
    return { seated: 0, waiting: 0, declined: 0, ...done, unchanged: new Set(ids).size - people.length };
  });
}
