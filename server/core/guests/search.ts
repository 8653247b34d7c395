// One pass over the event's rows. An index for searching would have to be written by every visitor who registers.
import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Guest, GuestList, GuestSearch, InvitationFate } from '#shared/contracts/guests.ts';
import type { Unaccepted } from '#shared/contracts/records.ts';
import { GUESTS_PER_PAGE } from '#shared/rules/guest-limits.ts';
import type { Db, EventRow, RegistrationRow } from '../db/schema.ts';
import { toRegistrationRecord } from '../exports/records.ts';
import { UNACCEPTED } from '../people/unaccepted.ts';

type ListedEvent = Pick<EventRow, 'slug' | 'title' | 'seats_taken' | 'max_participants' | 'questions'>;

export function readListedEvent(db: Db, eventId: number): Promise<ListedEvent> {
  return db
    .selectFrom('events')
    .select(['slug', 'title', 'seats_taken', 'max_participants', 'questions'])
    .where('id', '=', eventId)
    .executeTakeFirstOrThrow();
}

export const toGuest = (row: RegistrationRow & { unaccepted: Unaccepted }, event: ListedEvent): Guest => ({
  ...toRegistrationRecord(row, event),
  ended_by: row.ended_by,
  unaccepted: row.unaccepted,
  takes_over_seat: row.passed_from !== null,
  accept_by: (row.status === 'unverified' && row.accept_by?.toISOString()) || null,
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

const INVITATION_FATE = sql<InvitationFate | null>`(case
  when invited_at is null then null
  when ${UNACCEPTED} is null then 'accepted'
  when status = 'unverified' then 'open'
  when ended_by = 'cancel' then 'turned_down'
  when ended_by = 'lapse' then 'expired'
  else 'ended'
end)`;

type Group = { status: RegistrationStatus; fate: InvitationFate | null; count: number };
type Found = { groups: Group[] | null; positions: number[] };

export async function searchGuests(db: Db, eventId: number, query: GuestSearch): Promise<GuestList> {
  const { search, status, invitation, page } = query;
  const order = status === 'waiting' || status === 'in_review' ? 'asc' : 'desc';
  const wanted = sql`
    ${status ? sql`status = ${status}` : sql`true`}
    ${invitation ? sql`and fate ${invitation === 'any' ? sql`is not null` : sql`= ${invitation}`}` : sql``}`;
  const { rows } = await sql<Found>`
    with found as materialized (
      select position, status, ${INVITATION_FATE} as fate
      from registrations where event_id = ${eventId} and ${matching(search)}
    )
    select
      (select json_agg(counted) from (select status, fate, count(*) from found group by 1, 2) counted) as groups,
      to_json(array(
        select position from found where ${wanted}
        order by position ${sql.raw(order)} offset ${(page - 1) * GUESTS_PER_PAGE} limit ${GUESTS_PER_PAGE}
      )) as positions
  `.execute(db);
  const counts = { confirmed: 0, pending: 0, waiting: 0, unverified: 0, in_review: 0, expired: 0, cancelled: 0 };
  const invitations = { open: 0, accepted: 0, turned_down: 0, expired: 0, ended: 0 };
  let total = 0;
  for (const { status: each, fate, count } of rows[0]?.groups ?? []) {
    counts[each] += count;
    if (fate) invitations[fate] += count;
    const hasFate = invitation === 'any' ? fate !== null : !invitation || fate === invitation;
    if (hasFate && (!status || each === status)) total += count;
  }
  const shown = await db
    .selectFrom('registrations')
    .selectAll()
    .select(UNACCEPTED.as('unaccepted'))
    .where('event_id', '=', eventId)
    .where(sql<boolean>`position = any(${rows[0]?.positions ?? []}::bigint[])`)
    .orderBy('position', order)
    .execute();
  const event = await readListedEvent(db, eventId);
  return {
    data: shown.map((row) => toGuest(row, event)),
    total,
    counts,
    invitations,
    questions: event.questions.map(({ key }) => key),
    seats: { taken: event.seats_taken, capacity: event.max_participants },
  };
}
