// What the two links in a registrant's mail do.
import type { Db, RegistrationRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { eventsWithSeats } from '../events/queries.ts';
import { liveRegistrationsOf } from './find.ts';
import { among, idsOf, move, moveOne } from './move.ts';
import { changeSeats, IS_WAITING, isSeatDue, lapseBacklog, lapseHolds } from './seats.ts';
import { situationOf, type LinkFacts } from './situation.ts';
import { STATUSES } from './statuses.ts';

export type LinkResult = { facts: LinkFacts; changed: boolean };

/** Undefined when the registration has been erased. */
export async function readLink(db: Db, id: string): Promise<LinkFacts | undefined> {
  const registration = await db.selectFrom('registrations').selectAll().where('id', '=', id).executeTakeFirst();
  if (!registration) return undefined;
  const event = await eventsWithSeats(db)
    .select(NOW.as('now'))
    .where('id', '=', registration.event_id)
    .executeTakeFirst();
  const live = await liveRegistrationsOf(db, registration.event_id, registration.email);
  return event && { registration, event, others: live.filter((other) => other.id !== id), now: event.now };
}

/** A link that held nothing stands for the address: it opens whichever of its registrations is furthest along. */
function followed(facts: LinkFacts): LinkFacts {
  const {
    registration: own,
    others: [best, ...rest],
  } = facts;
  if (!best || !STATUSES[best.status].claimsAddress) return facts;
  if (own.ended_by === 'supersede') return { ...facts, registration: best, others: rest };
  const isBehind = own.status === 'unverified' && (STATUSES[best.status].holdsSeat || best.position < own.position);
  return isBehind ? { ...facts, registration: best, others: [own, ...rest] } : facts;
}

async function supersede(tx: Tx, eventId: number, others: RegistrationRow[]): Promise<void> {
  if (others.length > 0) await move(tx, 'supersede', { eventId, where: among(idsOf(others)) });
}

/** Anyone may have typed the other registration. The owner of the address vouches for the one whose link they opened. */
async function copyDetails(tx: Tx, from: RegistrationRow, { id }: RegistrationRow): Promise<void> {
  const { fullname, phone, company, job_title } = from;
  await tx.updateTable('registrations').set({ fullname, phone, company, job_title }).where('id', '=', id).execute();
}

/** Gives the move that opening the link makes, if any. */
async function dueMove(tx: Tx, facts: LinkFacts): Promise<'confirm' | 'seat' | 'line_up' | undefined> {
  const { reason } = situationOf({ ...facts, others: [] }, false);
  if (reason === 'seat_held') return 'confirm';
  if (reason !== 'unverified' && reason !== 'event_full') return undefined;
  // Holds that have run out count as free seats, so they must be ended before one of those is taken.
  while ((await lapseHolds(tx, facts.event.id)) > 0);
  if (await isSeatDue(tx, facts.registration, IS_WAITING)) return 'seat';
  return facts.event.waitlist ? 'line_up' : undefined;
}

async function withLink(
  db: Db,
  { id, event_id }: Pick<RegistrationRow, 'id' | 'event_id'>,
  act: (tx: Tx, facts: LinkFacts) => Promise<boolean>,
): Promise<LinkResult | undefined> {
  const changed = await changeSeats(db, event_id, async (tx) => {
    const before = await readLink(tx, id);
    return before !== undefined && act(tx, before);
  });
  const facts = await readLink(db, id);
  return facts && { facts, changed };
}

/** Opening a link twice succeeds twice and sends one mail. */
export async function confirmLink(
  db: Db,
  link: Pick<RegistrationRow, 'id' | 'event_id'>,
): Promise<LinkResult | undefined> {
  await lapseBacklog(db, link.event_id);
  const result = await withLink(db, link, async (tx, given) => {
    const facts = followed(given);
    const name = await dueMove(tx, facts);
    if (!name) return false;
    await supersede(tx, link.event_id, facts.others);
    if (facts.registration !== given.registration) await copyDetails(tx, given.registration, facts.registration);
    return moveOne(tx, name, facts.registration);
  });
  return result && { ...result, facts: followed(result.facts) };
}

/** Frees the seat for the first in line, or leaves the line. Does nothing once the event has started. */
export function cancelLink(db: Db, link: Pick<RegistrationRow, 'id' | 'event_id'>): Promise<LinkResult | undefined> {
  return withLink(db, link, async (tx, facts) => {
    if (!situationOf(facts, false).can_cancel) return false;
    const own = [facts.registration, ...facts.others.filter(({ status }) => status === 'unverified')];
    return (await move(tx, 'cancel', { eventId: link.event_id, where: among(idsOf(own)) })) > 0;
  });
}
