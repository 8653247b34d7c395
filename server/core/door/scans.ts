// As in pretix: a scan has an id of the phone's making and counts once, and one that a phone has already acted on
// is kept whatever core finds.
import { sql } from 'kysely';
import type { Scan, Scanned, ScansRequest, Verdict } from '#shared/contracts/door.ts';
import { readTicket, verdictOn } from '#shared/rules/ticket.ts';
import type { Db, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import type { Actor } from '../staff/actor.ts';
import { lockGuests, recordCheckIns, settleAttendance } from './attendance.ts';
import { countAtDoor, readDoorGuests } from './list.ts';
import type { CountScan } from './scan-count.ts';

export type Post = { eventId: number; actor: Actor; device: string; count: CountScan };
export type Judged = { id: string; verdict: Verdict; guestId?: string };
type Entry = Extract<Scan, { type: 'entry' }>;

const whoIs = (ids: string[]) => sql<boolean>`registrations.id = any(${ids}::uuid[])`;

/** Storing a scan takes this lock anyway. Taken after the guest's, it could deadlock with cancelling the event. */
async function lockGuest(tx: Tx, eventId: number, guestId: string): Promise<void> {
  await sql`select from events where id = ${eventId} for key share`.execute(tx);
  await lockGuests(tx, [guestId]);
}

async function holderOf(
  tx: Tx,
  { guest_id, ticket = '' }: Entry,
): Promise<{ id: string; event_id: number } | undefined> {
  const guests = tx.selectFrom('registrations').select(['id', 'event_id']);
  if (guest_id) return guests.where('id', '=', guest_id).executeTakeFirst();
  return guests.where('ticket', '=', readTicket(ticket)?.ticket ?? '').executeTakeFirst();
}

/** Locks the guest. Whom a phone let in is the same person under the address that staff have since corrected. */
async function lockHolder(tx: Tx, eventId: number, guestId: string, admitted: boolean): Promise<string> {
  await lockGuest(tx, eventId, guestId);
  if (!admitted) return guestId;
  const successor = await tx
    .selectFrom('guest_changes')
    .select('other_id')
    .where('registration_id', '=', guestId)
    .where('what', '=', 'readdressed')
    .executeTakeFirst();
  return successor?.other_id ? lockHolder(tx, eventId, successor.other_id, admitted) : guestId;
}

export async function enter(tx: Tx, { eventId, actor, device, count }: Post, scan: Entry): Promise<Judged> {
  const { id } = scan;
  const holder = await holderOf(tx, scan);
  if (holder?.event_id !== eventId) return { id, verdict: holder ? 'other_event' : 'unknown' };
  const guestId = await lockHolder(tx, eventId, holder.id, scan.admitted);
  const stored = await tx
    .selectFrom('check_ins')
    .select(['verdict', 'undone_at'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (stored) return { id, guestId, verdict: stored.undone_at ? 'undone' : stored.verdict };

  const [guest] = await readDoorGuests(tx, eventId, whoIs([guestId]));
  if (!guest) return { id, verdict: 'unknown' };
  const verdict = verdictOn(guest);
  if (verdict === 'welcome' || scan.admitted) {
    // A phone's clock may be ahead.
    const scanned_at = new Date(Math.min(Date.parse(scan.at), Date.now()));
    const by = { staff_email: actor.staff?.email ?? null, device };
    await recordCheckIns(tx, [
      { id, event_id: eventId, registration_id: guestId, source: 'door', verdict, scanned_at, ...by },
    ]);
  }
  count(verdict, scan.admitted);
  return { id, guestId, verdict };
}

async function undo(tx: Tx, { eventId, count }: Post, id: string): Promise<Judged> {
  const entry = await tx
    .selectFrom('check_ins')
    .select(['registration_id', 'undone_at'])
    .where('id', '=', id)
    .where('event_id', '=', eventId)
    .executeTakeFirst();
  if (!entry) return { id, verdict: 'unknown' };
  const guestId = entry.registration_id;
  if (!entry.undone_at) {
    await lockGuest(tx, eventId, guestId);
    await tx.updateTable('check_ins').set({ undone_at: NOW, changed_at: NOW }).where('id', '=', id).execute();
    await settleAttendance(tx, [guestId]);
    count('undone');
  }
  return { id, guestId, verdict: 'undone' };
}

export async function answerScans(db: Db, eventId: number, judged: Judged[]): Promise<Scanned> {
  const guests = await readDoorGuests(db, eventId, whoIs(judged.flatMap(({ guestId }) => guestId ?? [])));
  const results = judged.map(({ id, verdict, guestId }) => ({
    id,
    verdict,
    guest: guests.find((guest) => guest.id === guestId) ?? null,
  }));
  return { results, counts: await countAtDoor(db, eventId) };
}

/** Each in a transaction of its own, which holds up no other guest's. A batch that is cut off is sent again. */
export async function takeScans(db: Db, post: Post, scans: ScansRequest['scans']): Promise<Judged[]> {
  const judged = [];
  for (const scan of scans)
    judged.push(
      await db.transaction().execute((tx) => (scan.type === 'undo' ? undo(tx, post, scan.id) : enter(tx, post, scan))),
    );
  return judged;
}
