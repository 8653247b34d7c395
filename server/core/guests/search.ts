// One pass over the event's rows. An index for searching would have to be written by every visitor who registers.
import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Guest, GuestList, GuestSearch } from '#shared/contracts/guests.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import type { Db, EventRow, RegistrationRow } from '../db/schema.ts';
import { toRegistrationRecord } from '../exports/records.ts';

type ListedEvent = Pick<EventRow, 'slug' | 'title' | 'seats_taken' | 'max_participants'>;

export function readListedEvent(db: Db, eventId: number): Promise<ListedEvent> {
  return db
    .selectFrom('events')
    .select(['slug', 'title', 'seats_taken', 'max_participants'])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow();
}

export const toGuest = (row: RegistrationRow, event: ListedEvent): Guest => ({
  ...toRegistrationRecord(row, event),
  ended_by: row.ended_by,
});

// In "C" only ASCII letters are lowered, several times as fast as in a language, and alike in every database.
const TEXT = sql`lower((fullname || ' ' || email || ' ' || company) collate "C")`;
const isAscii = (text: string): boolean => /^\p{ASCII}*$/u.test(text);

function inEitherCase(word: string): string {
  return word.replace(/[^a-z\d]/gu, (character) => {
    if (isAscii(character)) return `\\${character}`;
    const upper = character.toUpperCase();
    return upper.length === character.length ? `[${character}${upper}]` : character;
  });
}

function matching(search: string): RawBuilder<boolean> {
  const words = [...new Set(search.toLowerCase().split(' '))].filter(Boolean);
  const plain = words.filter(isAscii).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  const others = words.filter((word) => !isAscii(word)).map(inEitherCase);
  return sql<boolean>`
    ${plain.length > 0 ? sql`${TEXT} like all(${plain}::text[])` : sql`true`}
    ${others.length > 0 ? sql`and ${TEXT} ~ all(${others}::text[])` : sql``}`;
}

type Found = { counts: Partial<Record<RegistrationStatus, number>> | null; positions: number[] };

export async function searchGuests(db: Db, eventId: number, { search, status, page }: GuestSearch): Promise<GuestList> {
  const order = status === 'waiting' ? 'asc' : 'desc';
  const { rows } = await sql<Found>`
    with found as materialized (
      select position, status from registrations where event_id = ${eventId} and ${matching(search)}
    )
    select
      (select json_object_agg(status, count) from (select status, count(*) from found group by 1) counted) as counts,
      to_json(array(
        select position from found where ${status ? sql`status = ${status}` : sql`true`}
        order by position ${sql.raw(order)} offset ${(page - 1) * GUESTS_PER_PAGE} limit ${GUESTS_PER_PAGE}
      )) as positions
  `.execute(db);
  const counts = {
    confirmed: 0,
    pending: 0,
    waiting: 0,
    unverified: 0,
    in_review: 0,
    expired: 0,
    cancelled: 0,
    ...rows[0]?.counts,
  };
  const shown = await db
    .selectFrom('registrations')
    .selectAll()
    .where('event_id', '=', eventId)
    .where(sql<boolean>`position = any(${rows[0]?.positions ?? []}::bigint[])`)
    .orderBy('position', order)
    .execute();
  const event = await readListedEvent(db, eventId);
  return {
    data: shown.map((row) => toGuest(row, event)),
    total: status ? counts[status] : Object.values(counts).reduce((sum, count) => sum + count),
    counts,
    seats: { taken: event.seats_taken, capacity: event.max_participants },
  };
}
