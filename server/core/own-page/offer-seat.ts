// A guest passes their seat on. They keep it until their colleague has accepted and, where needed, been approved.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import { LINK_MESSAGES } from '#shared/catalogues.ts';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { isPrivate, lastCallOf } from '../events/options.ts';
import { noteChanges } from '../guests/note-changes.ts';
import { addressFaults, failureOf, hasFaults } from '../registrations/event-rules.ts';
import { liveRegistrationsOf, takerOf } from '../registrations/find.ts';
import { arrive, move } from '../registrations/move.ts';
import { waitForMailbox } from '../registrations/resend.ts';
import { refusalOf } from '../registrations/refusals.ts';
import type { LinkFacts } from '../registrations/situation.ts';
import { canPassOn } from './describe.ts';
import { tooLate } from './mend.ts';

const DAY = 24 * 60 * 60 * 1000;
const GOOD_FOR = 7 * DAY;
const OFFERS_PER_DAY = 3;

/** A colleague who is in review by now stays there, as anyone who asks for a seat. */
export async function takeBackOffer(tx: Tx, { id, event_id: eventId }: RegistrationRow): Promise<boolean> {
  const ended = await move(tx, 'take_back', { eventId, where: sql`passed_from = ${id}` });
  const parted = await tx
    .updateTable('registrations')
    .set({ passed_from: null })
    .where('passed_from', '=', id)
    .where('status', '=', 'in_review')
    .returning('id')
    .execute();
  return ended + parted.length > 0;
}

/** Each offer mails an address that the guest chose. */
async function refuseTooMany(
  tx: Tx,
  { registration: { id }, language }: LinkFacts,
  mailbox: string | undefined,
): Promise<void> {
  const recent = await tx
    .selectFrom('guest_changes')
    .select('created_at')
    .where('registration_id', '=', id)
    .where('what', '=', 'own_offer')
    .where('created_at', '>', fromNow(-DAY))
    .orderBy('created_at', 'desc')
    .execute();
  const oldest = recent[OFFERS_PER_DAY - 1];
  if (oldest) {
    const retryAfterSeconds = Math.max(1, Math.ceil((oldest.created_at.getTime() + DAY - Date.now()) / 1000));
    throw new Failure('rate_limited', LINK_MESSAGES[language].tooManyOffers, {
      reason: 'too_many_transfers',
      retryAfterSeconds,
    });
  }
  const wait = mailbox && (await waitForMailbox(tx, mailbox));
  if (wait) throw refusalOf(wait, language);
}

export async function offerSeat(tx: Tx, facts: LinkFacts, email: string, mailbox?: string): Promise<boolean> {
  const { registration: giver, event, language, now } = facts;
  const { hasSeat } = LINK_MESSAGES[language];
  if (!canPassOn(facts)) throw tooLate(facts);
  if ((await takerOf(tx, giver))?.email === email) return false;
  if (email === giver.email.toLowerCase()) throw failureOf({ colleague_email: 'ownAddress' }, language);
  const faults = addressFaults(event, 'colleague_email', email);
  if (hasFaults(faults)) throw failureOf(faults, language);
  const [theirs] = isPrivate(event) ? [] : await liveRegistrationsOf(tx, event.id, email);
  if (theirs?.status === 'confirmed')
    throw new Failure('invalid', hasSeat, {
      reason: 'already_registered',
      fields: { colleague_email: hasSeat },
    });
  await refuseTooMany(tx, facts, mailbox);

  await takeBackOffer(tx, giver);
  const accept_by = new Date(Math.min(now.getTime() + GOOD_FOR, lastCallOf(event).getTime()));
  const unknown = { full_name: '', company: '', job_title: '', phone: null };
  const colleague = { ...unknown, id: randomUUID(), email, passed_from: giver.id, accept_by, language };
  await arrive(tx, event.id, 'seat_passed', [colleague], { mail: true, mailbox });
  await noteChanges(tx, {}, [{ id: giver.id, what: 'own_offer', other: colleague.id }]);
  return true;
}
