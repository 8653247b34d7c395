import { sql } from 'kysely';
import type { GuestDetails, StaffChange, TimelineEntry } from '#shared/contracts/guests.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { SUBJECT_AS_SENT } from '../messages/personal-data.ts';
import { UNACCEPTED } from '../people/unaccepted.ts';
import { IS_WAITING } from '../registrations/seats.ts';
import { findGuest } from './desk.ts';
import { readListedEvent, toGuest } from './search.ts';

type Entry<Type> = Extract<TimelineEntry, { type: Type }>;

async function staffEntries(db: Db, id: string): Promise<Entry<'staff'>[]> {
  const rows = await db
    .selectFrom('guest_changes')
    .leftJoin('registrations as other', 'other.id', 'other_id')
    .select(['guest_changes.created_at', 'what', 'staff_email', 'changes', 'other_id', 'other.email'])
    .where('registration_id', '=', id)
    .orderBy('guest_changes.id')
    .execute();
  return rows.map(({ created_at, what, staff_email, changes, other_id, email }) => ({
    type: 'staff',
    at: created_at.toISOString(),
    what,
    by: staff_email,
    changes,
    other: other_id && email ? { id: other_id, email } : null,
  }));
}

async function mailEntries(db: Db, id: string): Promise<Entry<'mail'>[]> {
  const rows = await db
    .selectFrom('outbox')
    .select(['kind', 'status', 'last_error', 'created_at', 'finished_at', 'opted_out'])
    .select(SUBJECT_AS_SENT.as('subject'))
    .where('registration_id', '=', id)
    .where('channel', '=', 'mail')
    .orderBy('id')
    .execute();
  return rows.map(({ kind, status, last_error, created_at, finished_at, opted_out, subject }) => ({
    type: 'mail',
    at: (finished_at ?? created_at).toISOString(),
    kind,
    subject,
    state: opted_out ? 'opted_out' : status === 'pending' ? (last_error ? 'failing' : 'queued') : status,
    cause: last_error,
  }));
}

async function attendanceEntries(db: Db, id: string): Promise<Entry<'attendance'>[]> {
  const { rows } = await sql<Pick<Entry<'attendance'>, 'what' | 'by'> & { at: Date }>`
    with entries as (select * from check_ins where registration_id = ${id} and verdict = 'welcome'),
      issued as (select * from certificates where registration_id = ${id})
    select source as what, scanned_at as at, staff_email as by from entries
    union all select 'undone', undone_at, null from entries where undone_at is not null
    union all select 'certified', issued_at, null from issued
    union all select 'withdrawn', withdrawn_at, null from issued where withdrawn_at is not null
  `.execute(db);
  return rows.map((row) => ({ ...row, type: 'attendance', at: row.at.toISOString() }));
}

const NO_MOVE = new Set<StaffChange>(['edited', 'resent', 'own_edit', 'own_offer']);

/** The registration's own times, less those of a move by staff: one transaction gives both the same time. */
function ownEntries(guest: RegistrationRow, byStaff: Entry<'staff'>[]): Entry<'own'>[] {
  const { created_at, seated_at, verified_at, confirmed_at, ended_at } = guest;
  // As when the link led to a review or to the line.
  const wasOnlyVerified =
    verified_at && ![created_at, confirmed_at].some((time) => time?.getTime() === verified_at.getTime());
  const wasOffered = seated_at && ![created_at, confirmed_at].some((time) => time?.getTime() === seated_at.getTime());
  const times = [
    ['registered', created_at],
    ['verified', wasOnlyVerified ? verified_at : null],
    ['offered', wasOffered ? seated_at : null],
    ['confirmed', confirmed_at],
    ['ended', ended_at],
  ] as const;
  return times
    .flatMap(([what, time]): Entry<'own'>[] => (time ? [{ type: 'own', what, at: time.toISOString() }] : []))
    .filter(({ at }) => !byStaff.some((entry) => entry.at === at && !NO_MOVE.has(entry.what)));
}

async function placeInLine(db: Db, { event_id, position }: RegistrationRow): Promise<number> {
  const { place } = await db
    .selectFrom('registrations')
    .select(sql<number>`count(*)`.as('place'))
    .where('event_id', '=', event_id)
    .where(IS_WAITING)
    .where('position', '<=', position)
    .executeTakeFirstOrThrow();
  return place;
}

export async function readGuest(db: Db, id: string): Promise<GuestDetails> {
  const guest = await findGuest(db, id);
  const event = await readListedEvent(db, guest.event_id);
  const { unaccepted = null } =
    (await db
      .selectFrom('registrations')
      .select(UNACCEPTED.as('unaccepted'))
      .where('id', '=', id)
      .executeTakeFirst()) ?? {};
  const byStaff = await staffEntries(db, id);
  const timeline = [
    ...ownEntries(guest, byStaff),
    ...byStaff,
    ...(await attendanceEntries(db, id)),
    ...(await mailEntries(db, id)),
  ];
  return {
    guest: toGuest({ ...guest, unaccepted }, event),
    hold_ends_at: (guest.status === 'pending' && guest.hold_ends_at?.toISOString()) || null,
    place_in_line: guest.status === 'waiting' ? await placeInLine(db, guest) : null,
    questions: event.questions.map(({ key }) => key),
    seats: { taken: event.seats_taken, capacity: event.max_participants },
    timeline: timeline.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at)),
  };
}
