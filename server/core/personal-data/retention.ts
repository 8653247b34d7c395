import { sql } from 'kysely';
import type { Core } from '../core.ts';
import type { Tx } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { idsOf } from '../registrations/move.ts';
import { deleteRecords, type RecordIds } from './delete-records.ts';
import { messageIdsOf, removeMailFiles } from './mail-files.ts';

const BATCH = 1000;
// A backlog is worked off over several runs, so that it never holds up a shutdown.
const LONGEST_RUN = 5000;

/** Age counts from the event's end, so nobody loses a seat however early they registered. */
async function oldRegistrations(tx: Tx, retention: number): Promise<RecordIds> {
  // The lock keeps the event from being given a new date meanwhile.
  const { rows } = await sql<{ id: string }>`
    select id from registrations where created_at < ${fromNow(-retention)} and event_id = (
      select id from events
      where coalesce(end_date, event_date) < ${fromNow(-retention)}
        and exists (select from registrations where event_id = events.id and created_at < ${fromNow(-retention)})
      limit 1 for no key update skip locked
    ) limit ${BATCH}
  `.execute(tx);
  return { registrations: idsOf(rows) };
}

/** A lead that is still on its way to staff stays until it arrives or fails. */
async function oldLeads(tx: Tx, retention: number): Promise<RecordIds> {
  const { rows } = await sql<{ id: string }>`
    select id from leads
    where created_at < ${fromNow(-retention)}
      and not exists (select from outbox where lead_id = leads.id and status = 'pending')
    limit ${BATCH} for update skip locked
  `.execute(tx);
  return { leads: idsOf(rows) };
}

/** Erases registrations and leads older than `retention` ms, and returns how many. */
export async function eraseOldRecords(
  { db, settings }: Pick<Core, 'db' | 'settings'>,
  retention: number,
): Promise<number> {
  const stopAt = performance.now() + LONGEST_RUN;
  let erased = 0;
  for (const findOld of [oldLeads, oldRegistrations]) {
    let found: number;
    do {
      found = await db.transaction().execute(async (tx) => {
        const ids = await findOld(tx, retention);
        const count = Object.values(ids).flat().length;
        if (count === 0) return 0;
        const messageIds = messageIdsOf(await deleteRecords(tx, ids));
        // Before the commit: afterwards, a crash would leave files that nothing points to.
        await removeMailFiles(settings, messageIds);
        return count;
      });
      erased += found;
    } while (found > 0 && performance.now() < stopAt);
  }
  return erased;
}
