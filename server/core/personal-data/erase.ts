import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Erasure } from '#shared/contracts/operator-records.ts';
import type { Core } from '../core.ts';
import type { RegistrationRow, Tx } from '../db/schema.ts';
import { toLeadRecord, toRegistrationRecord } from '../exports/records.ts';
import { announceErasure } from '../outbox/erasure-webhook.ts';
import { eraseOldTexts } from '../publishing/old-texts.ts';
import { idsOf } from '../registrations/move.ts';
import { lockEvent, offerFreeSeats } from '../registrations/seats.ts';
import { HAS_ENDED, IS_LIVE, STATUSES } from '../registrations/statuses.ts';
import { eraseFormerStaff } from '../staff/forget.ts';
import { deleteRecords } from './delete-records.ts';
import { findMailFiles, messageIdsOf, removeMailFiles } from './mail-files.ts';
import { eraseMentions } from './mentions.ts';

const TIME_TO_WRITE_A_MAIL = 2000;

type HeldRegistration = RegistrationRow & { slug: string; title: string };
type Outcome = { erasure: Omit<Erasure, 'erased' | 'mail_files'>; messageIds: string[]; mayBeSending: boolean };

/** Events are locked in the order of their slugs, as publishing locks them. */
async function lockRegistrationsOf(tx: Tx, email: string): Promise<HeldRegistration[]> {
  const held = tx
    .selectFrom('registrations')
    .innerJoin('events', 'events.id', 'event_id')
    .selectAll('registrations')
    .select(['slug', 'title'])
    .where(sql<boolean>`lower(email) = lower(${email})`)
    // Always true, but it lets the partial indexes serve: events stay locked while this runs.
    .where(sql<boolean>`(${IS_LIVE} or ${HAS_ENDED})`)
    .orderBy(sql`slug collate "C"`)
    .orderBy('position');
  const locked = new Set<number>();
  for (;;) {
    const rows = await held.execute();
    const unlocked = new Set(rows.map((row) => row.event_id).filter((id) => !locked.has(id)));
    if (unlocked.size === 0) return rows;
    for (const id of unlocked) {
      await lockEvent(tx, id);
      locked.add(id);
    }
  }
}

async function eraseRecords(tx: Tx, email: string): Promise<Outcome> {
  const leads = await tx
    .selectFrom('leads')
    .selectAll()
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .orderBy('position')
    .execute();
  const mentioning = await eraseMentions(tx, email);
  const oldTexts = await eraseOldTexts(tx, email);
  const registrations = await lockRegistrationsOf(tx, email);
  const deliveries = await deleteRecords(tx, { registrations: idsOf(registrations), leads: idsOf(leads) });
  const quoting = await tx
    .selectFrom('outbox')
    .select(['message_id', 'digest_id'])
    .where(sql<boolean>`lead_id = any(${mentioning}::uuid[])`)
    .execute();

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
      mentions: mentioning.length,
      seats_freed: seats.length,
      seats_offered: offered,
      old_texts: oldTexts,
    },
    messageIds: messageIdsOf([...deliveries, ...quoting]),
    mayBeSending: deliveries.some(({ status, attempts }) => status === 'pending' && attempts > 0),
  };
}

/** A dry run does the real work and rolls it back, so that what it shows cannot differ from what would go. */
export async function erasePerson({ db, settings }: Core, email: string, dryRun: boolean): Promise<Erasure> {
  const { erasure, messageIds, mayBeSending } = await db.transaction().execute(async (tx) => {
    await sql`savepoint erasure`.execute(tx);
    const outcome = await eraseRecords(tx, email);
    if (dryRun) await sql`rollback to savepoint erasure`.execute(tx);
    return outcome;
  });
  if (dryRun) {
    return { ...erasure, erased: false, mail_files: (await findMailFiles(settings, messageIds, email)).length };
  }
  // A worker that read the record just before it went may still be writing its file.
  if (mayBeSending && !settings.SMTP_URL) await sleep(TIME_TO_WRITE_A_MAIL);
  return { ...erasure, erased: true, mail_files: await removeMailFiles(settings, messageIds, email) };
}
