// What the links in a registrant's mail do.
import { sql } from 'kysely';
import type { Language } from '#shared/language.ts';
import type { Db, RegistrationRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { eventsWithSeats } from '../events/queries.ts';
import { isVerified } from '../own-page/address.ts';
import { eventIn } from '../translations/words.ts';
import { giverOf, liveRegistrationsOf, wasDeclined } from './find.ts';
import { among, idsOf, move, moveOne, SLICE } from './move.ts';
import { passSeat } from './pass-seat.ts';
import { changeSeats, IS_WAITING, isSeatDue, lapseBacklog, lapseHolds } from './seats.ts';
import { needsApproval, situationOf, type LinkFacts } from './situation.ts';
import { offerOf, STATUSES } from './statuses.ts';

export type Link = Pick<RegistrationRow, 'id' | 'event_id'> & { /** The language of its page. */ shownIn?: Language };
export type LinkResult = { facts: LinkFacts; changed: boolean };
export type OwnDetails = Pick<RegistrationRow, 'fullname' | 'phone' | 'company' | 'job_title' | 'answers' | 'language'>;

/** Undefined when the registration has been erased. */
export async function readLink(db: Db, id: string, language: Language = 'en'): Promise<LinkFacts | undefined> {
  const registration = await db.selectFrom('registrations').selectAll().where('id', '=', id).executeTakeFirst();
  if (!registration) return undefined;
  const event = await eventsWithSeats(db)
    .select(NOW.as('now'))
    .where('id', '=', registration.event_id)
    .executeTakeFirst();
  const live = await liveRegistrationsOf(db, registration.event_id, registration.email);
  const others = live.filter((other) => other.id !== id);
  const giver = await giverOf(db, registration);
  return event && { registration, event: eventIn(event, language), others, giver, language, now: event.now };
}

function isBehind(own: RegistrationRow, best: RegistrationRow): boolean {
  if (own.status !== 'unverified') return false;
  const offer = offerOf(own);
  // An offer stands as long as it can give more than the address has.
  if (offer) return best.status === 'confirmed' || (offer === 'invitation' && best.status === 'waiting');
  return best.status !== 'waiting' || best.position < own.position || best.approved_at !== null;
}

/** A link that held nothing stands for the address: it opens whichever of its registrations is furthest along. */
export function followed(facts: LinkFacts): LinkFacts {
  const {
    registration: own,
    others: [best, ...rest],
  } = facts;
  if (!best || !STATUSES[best.status].claimsAddress) return facts;
  if (own.ended_by === 'supersede') return { ...facts, registration: best, others: rest };
  return isBehind(own, best) ? { ...facts, registration: best, others: [own, ...rest] } : facts;
}

/** The survivor inherits an invitation or an approval, so that staff still see who accepted. */
export async function supersede(tx: Tx, survivor: Link, others: RegistrationRow[]): Promise<void> {
  if (others.length === 0) return;
  const where = among(idsOf(others));
  while ((await move(tx, 'supersede', { eventId: survivor.event_id, where })) === SLICE);
  const vouched = others.find(({ invited_at }) => invited_at) ?? others.find(({ approved_at }) => approved_at);
  if (!vouched) return;
  const { invited_at, approved_at } = vouched;
  await tx.updateTable('registrations').set({ invited_at: null }).where(where).execute();
  await tx
    .updateTable('registrations')
    .set({ approved_at, ...(invited_at && { invited_at }) })
    .where('id', '=', survivor.id)
    .execute();
}

export async function writeDetails(tx: Tx, { id }: Link, details: OwnDetails): Promise<void> {
  const { fullname, phone, company, job_title, answers, language } = details;
  await tx
    .updateTable('registrations')
    .set({ fullname, phone, company, job_title, answers, language })
    .where('id', '=', id)
    .execute();
}

type Opening = 'confirm' | 'seat' | 'line_up' | 'apply' | 'refuse';

/** Gives the move that opening the link makes, if any. */
async function dueMove(tx: Tx, facts: LinkFacts): Promise<Opening | undefined> {
  const { registration, event, giver } = facts;
  const { reason } = situationOf({ ...facts, others: [] }, false);
  if (reason === 'seat_held') return 'confirm';
  if (!['unverified', 'invited', 'seat_offered', 'event_full'].includes(reason)) return undefined;
  if (needsApproval(facts)) return (await wasDeclined(tx, registration)) ? 'refuse' : 'apply';
  if (giver) return 'seat';
  // Holds that have run out count as free seats, so they must be ended before one of those is taken.
  while ((await lapseHolds(tx, event.id)) > 0);
  if (await isSeatDue(tx, registration, IS_WAITING)) return 'seat';
  return event.waitlist ? 'line_up' : undefined;
}

/**
 * Takes a registration as far as its verified address can go now. Anyone may have typed the address's other
 * registrations, so the details that count are those that its owner vouches for.
 */
export async function advance(tx: Tx, facts: LinkFacts, vouched: OwnDetails): Promise<boolean> {
  const { registration, others, giver } = facts;
  const name = await dueMove(tx, facts);
  if (!name) return false;
  const getsSeat = name === 'confirm' || name === 'seat';
  const ended = others.filter((other) => getsSeat || offerOf(other) !== 'seat_passed');
  await supersede(tx, registration, ended);
  if (vouched !== registration) await writeDetails(tx, registration, vouched);
  const moveOn = (): Promise<boolean> => moveOne(tx, name, registration);
  return name === 'seat' && giver ? passSeat(tx, giver, registration, moveOn) : moveOn();
}

export async function withLink(
  db: Db,
  { id, event_id, shownIn }: Link,
  act: (tx: Tx, facts: LinkFacts) => Promise<boolean>,
): Promise<LinkResult | undefined> {
  const changed = await changeSeats(db, event_id, async (tx) => {
    const before = await readLink(tx, id, shownIn);
    return before !== undefined && act(tx, before);
  });
  const facts = await readLink(db, id, shownIn);
  return facts && { facts, changed };
}

/** Opening a link twice succeeds twice and sends one mail. */
export async function confirmLink(db: Db, link: Link): Promise<LinkResult | undefined> {
  await lapseBacklog(db, link.event_id);
  const result = await withLink(db, link, async (tx, given) => {
    const { registration: own } = given;
    const facts = followed(given);
    if (await advance(tx, facts, own)) return true;
    // At a private event, registering twice looks like a success. The second registration ends here.
    if (facts.registration !== own && own.status === 'unverified' && isVerified(facts.registration))
      await supersede(tx, facts.registration, [own]);
    return false;
  });
  return result && { ...result, facts: followed(result.facts) };
}

/** Frees the seat for the first in line, or leaves the line. Does nothing after the event's last call. */
export function cancelLink(
  db: Db,
  link: Link,
  onlyIf = (_facts: LinkFacts): boolean => true,
): Promise<LinkResult | undefined> {
  return withLink(db, link, async (tx, facts) => {
    if (!situationOf(facts, false).can_cancel || !onlyIf(facts)) return false;
    const twins = facts.others.filter((other) => other.status === 'unverified' && !offerOf(other));
    const own = [facts.registration, ...(offerOf(facts.registration) ? [] : twins)];
    // A scan does not wait for the event's lock, so the guest may have just come in.
    const where = sql<boolean>`${among(idsOf(own))} and attended_at is null`;
    return (await move(tx, 'cancel', { eventId: link.event_id, where })) > 0;
  });
}
