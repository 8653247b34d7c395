import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Erasure } from '#shared/contracts/operator-records.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { toLeadRecord, toRegistrationRecord } from '../exports/records.ts';
import { setOptedOut } from '../messages/opt-outs.ts';
import { eraseFromGuestMessages } from '../messages/personal-data.ts';
import { announceErasure } from '../outbox/erasure-webhook.ts';
import { takeBackOffer } from '../own-page/offer-seat.ts';
import { eraseOldTexts } from '../publishing/old-texts.ts';
import { idsOf } from '../registrations/move.ts';
import { eraseFormerStaff } from '../staff/forget.ts';
import { offerFreeSeats } from '../registrations/seats.ts';
import { STATUSES } from '../registrations/statuses.ts';
import type { Actor } from '../staff/actor.ts';
import { eraseFromAnswers } from './answers.ts';
import { deleteRecords } from './delete-records.ts';
import { leadsOf, lockRegistrationsOf } from './held-records.ts';
import { findMailFiles, messageIdsOf, removeMailFiles } from './mail-files.ts';
import { eraseMentions, eraseNotes } from './mentions.ts';

const TIME_TO_WRITE_A_MAIL = 2000;

type Outcome = { erasure: Omit<Erasure, 'erased' | 'mail_files'>; messageIds: string[]; mayBeSending: boolean };

/** An offer of their seat ends with them. Returns all to whom they offered one, since that mail names them. */
async function endOffersFrom(tx: Tx, givers: RegistrationRow[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from registrations where passed_from = any(${idsOf(givers)}::uuid[])
  `.execute(tx);
  for (const giver of rows.length > 0 ? givers : []) await takeBackOffer(tx, giver);
  return idsOf(rows);
}

async function eraseRecords(tx: Tx, email: string): Promise<Outcome> {
  const leads = await leadsOf(tx, email);
  const notes = await eraseNotes(tx, email, idsOf(leads));
  const mentioning = await eraseMentions(tx, email);
  const oldTexts = await eraseOldTexts(tx, email);
  const registrations = await lockRegistrationsOf(tx, email);
  const answering = await eraseFromAnswers(tx, email, idsOf(registrations));
  const guestMessages = await eraseFromGuestMessages(tx, email);
  const colleagues = await endOffersFrom(tx, registrations);
  const deliveries = await deleteRecords(tx, { registrations: idsOf(registrations), leads: idsOf(leads) });
  const quoting = await tx
    .selectFrom('outbox')
    .select(['message_id', 'digest_id'])
    .where(sql<boolean>`lead_id = any(${mentioning}::uuid[]) or guest_message_id = any(${guestMessages}::uuid[])
        or (registration_id = any(${colleagues}::uuid[]) and kind = 'seat_passed')`)
    .execute();

  await setOptedOut(tx, email, false);
  await eraseFormerStaff(tx, email);
  await announceErasure(tx, email);

  const seats = registrations.filter(({ status }) => STATUSES[status].holdsSeat);
  let offered = 0;
  for (const seat of seats) offered += await offerFreeSeats(tx, seat.event_id);
  return {
    erasure: {
      registrations: registrations.map((row) => toRegistrationRecord(row, row)),
      leads: leads.map(toLeadRecord),
      deliveries: deliveries.length,
      mentions: mentioning.length + answering.length + guestMessages.length,
      seats_freed: seats.length,
      seats_offered: offered,
      old_texts: oldTexts,
      notes,
    },
    messageIds: messageIdsOf([...deliveries, ...quoting]),
    mayBeSending: deliveries.some(({ status, attempts }) => status === 'pending' && attempts > 0),
  };
}

/** A dry run does the real work and rolls it back, so that what it shows cannot differ from what would go. */
export async function erasePerson(
  { db, settings }: Core,
  actor: Actor,
  email: string,
  dryRun: boolean,
): Promise<Erasure> {
  const { erasure, messageIds, mayBeSending } = await db.transaction().execute(async (tx) => {
    await sql`savepoint erasure`.execute(tx);
    const outcome = await eraseRecords(tx, email);
    if (dryRun) await sql`rollback to savepoint erasure`.execute(tx);
    const { registrations, leads, notes } = outcome.erasure;
    // A dry run is logged too, because its answer holds all of their records.
    await audit(tx, actor, {
      action: dryRun ? 'person.previewed' : 'person.erased',
      details: { registrations: registrations.length, leads: leads.length, notes },
    });
    return outcome;
  });
  if (dryRun) {
    return { ...erasure, erased: false, mail_files: (await findMailFiles(settings, messageIds, email)).length };
  }
  // A worker that read the record just before it went may still be writing its file.
  if (mayBeSending && !settings.SMTP_URL) await sleep(TIME_TO_WRITE_A_MAIL);
  return { ...erasure, erased: true, mail_files: await removeMailFiles(settings, messageIds, email) };
}
