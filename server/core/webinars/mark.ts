// Attendance that staff record: from a list, or for one guest by hand.
import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { AttendanceRow } from '#shared/contracts/attendance.ts';
import { audit, type AuditEntry } from '../audit/audit.ts';
import type { Db, EventRow, RegistrationRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { COUNTS_AS_ENTRY, lockGuests, recordCheckIns, settleAttendance, type CheckIn } from '../door/attendance.ts';
import { idsOf } from '../registrations/move.ts';
import type { Actor } from '../staff/actor.ts';

const BATCH = 500;

type Guest = Pick<RegistrationRow, 'id' | 'status' | 'attended_at'>;
type Attendee = { guest: RegistrationRow; event: EventRow; entry: Omit<AuditEntry, 'action'> };

export function refuseBeforeStart({ event_date }: EventRow): void {
  if (event_date > new Date())
    throw new Failure('conflict', 'This event has not begun yet.', { reason: 'event_not_begun' });
}

export async function lockAttendee(tx: Tx, id: string): Promise<Attendee> {
  await lockGuests(tx, [id]);
  const guest = await tx.selectFrom('registrations').selectAll().where('id', '=', id).executeTakeFirst();
  if (!guest) throw new Failure('not_found', 'There is no such guest.', { reason: 'guest_not_found' });
  const event = await tx.selectFrom('events').selectAll().where('id', '=', guest.event_id).executeTakeFirstOrThrow();
  return { guest, event, entry: { page: { kind: 'events', slug: event.slug }, registrationId: id } };
}

/** Staff say that someone came, and not when, so it is dated at the event's start. */
function checkInOf(event: EventRow, { staff }: Actor, source: CheckIn['source'], guestId: string): CheckIn {
  return {
    id: randomUUID(),
    event_id: event.id,
    registration_id: guestId,
    source,
    verdict: 'welcome',
    scanned_at: new Date(Math.min(event.event_date.getTime(), Date.now())),
    staff_email: staff?.email ?? null,
  };
}

export function markAttendance(db: Db, actor: Actor, id: string, attended: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { guest, event, entry } = await lockAttendee(tx, id);
    if (attended === (guest.attended_at !== null)) return;
    if (attended) {
      if (guest.status !== 'confirmed')
        throw new Failure('conflict', 'Only a confirmed guest can have attended. Confirm them first.', {
          reason: 'no_seat',
        });
      await recordCheckIns(tx, [checkInOf(event, actor, 'staff', id)]);
    } else {
      await tx
        .updateTable('check_ins')
        .set({ undone_at: NOW, changed_at: NOW })
        .where('registration_id', '=', id)
        .where(COUNTS_AS_ENTRY)
        .execute();
      await settleAttendance(tx, [id]);
    }
    await audit(tx, actor, { ...entry, action: attended ? 'attendance.marked' : 'attendance.unmarked' });
  });
}

/** By address. A confirmed registration stands for any others. */
async function guestsAmong(db: Db, which: RawBuilder<unknown>): Promise<Map<string, Guest>> {
  const { rows } = await sql<Guest & { address: string }>`
    select id, lower(email) as address, status, attended_at from registrations where ${which}
    order by status = 'confirmed'
  `.execute(db);
  return new Map(rows.map((row) => [row.address, row]));
}

function fateOf(guest: Guest | undefined): AttendanceRow['fate'] {
  if (!guest) return 'not_listed';
  if (guest.status !== 'confirmed') return 'not_confirmed';
  return guest.attended_at ? 'already' : 'marked';
}

/** In batches, so that no guest is locked for long. A list only adds: it undoes nobody's attendance. */
export async function importAttendance(
  db: Db,
  actor: Actor,
  event: EventRow,
  listed: AttendanceRow[],
  isDryRun: boolean,
): Promise<AttendanceRow[]> {
  refuseBeforeStart(event);
  const guests = await guestsAmong(db, sql`event_id = ${event.id}`);
  const judged = (): AttendanceRow[] =>
    listed.map((row) => (row.fate === 'marked' ? { ...row, fate: fateOf(guests.get(row.email)) } : row));
  const due = isDryRun ? [] : judged().flatMap(({ fate, email }) => (fate === 'marked' && guests.get(email)) || []);
  for (let from = 0; from < due.length; from += BATCH) {
    const ids = idsOf(due.slice(from, from + BATCH));
    await db.transaction().execute(async (tx) => {
      await lockGuests(tx, ids);
      const locked = await guestsAmong(tx, sql`id = any(${ids}::uuid[])`);
      for (const [address, guest] of locked) guests.set(address, guest);
      const marked = [...locked.values()].filter((guest) => fateOf(guest) === 'marked');
      if (marked.length === 0) return;
      const checkIns = marked.map(({ id }) => checkInOf(event, actor, 'import', id));
      await recordCheckIns(tx, checkIns, { bulk: true });
      const page = { kind: 'events', slug: event.slug } as const;
      await audit(tx, actor, { action: 'attendance.imported', page, details: { guests: marked.length } });
    });
  }
  return judged();
}
