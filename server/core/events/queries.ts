import { closest } from 'fastest-levenshtein';
import type { SelectQueryBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import { messages } from '#shared/messages.ts';
import { mediaPath } from '#shared/rules/media.ts';
import { quoted } from '../content/problem.ts';
import type { Db, EventRow, Tables } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { COVER_SIZE, coverSizeFields, type WithCoverSize } from '../media/cover-size.ts';
import { OPEN_SEATS } from '../registrations/seats.ts';
import { languageField } from '../translations/words.ts';
import { ENDS_AT, isReachedWith, publicOptions } from './options.ts';

export type EventWithSeats = EventRow & { open_seats: number | null };

export function eventsWithSeats(db: Db): SelectQueryBuilder<Tables, 'events', EventWithSeats> {
  return db.selectFrom('events').selectAll().select(OPEN_SEATS.as('open_seats'));
}

export function eventNotFound(): Failure {
  return new Failure('not_found', messages.eventPage.notFound, { reason: 'event_not_found' });
}

export function parseEventId(text: unknown): number {
  if (typeof text !== 'string' || !/^\d{1,9}$/.test(text)) throw eventNotFound();
  return Number(text);
}

type Bookkeeping =
  | 'published'
  | 'scheduled'
  | 'sample'
  | 'translation'
  | 'created_at'
  | 'updated_at'
  | 'seats_taken'
  | `calendar_${string}`;

/** Names each field that may leave, so that `join_url` and whatever is added later stay private. */
export function toPublicEvent(row: Omit<EventWithSeats, Bookkeeping> & WithCoverSize): PublicEvent {
  return {
    id: row.id,
    slug: row.slug,
    title: row.title,
    image: row.image_id && mediaPath(row.image_id),
    description: row.description,
    event_type: row.event_type,
    event_date: row.event_date.toISOString(),
    event_location: row.event_type === 'offline' && !row.approval ? row.event_location : null,
    registration_deadline: row.registration_deadline.toISOString(),
    max_participants: row.max_participants,
    available_slots: row.open_seats,
    end_date: row.end_date?.toISOString() ?? null,
    waitlist: row.waitlist,
    cancelled: row.cancelled_at !== null,
    self_service: true,
    ...coverSizeFields(row),
    ...publicOptions(row),
    ...languageField(row.language),
  };
}

const PAST_EVENTS_LISTED = 12;

/** A cancelled event keeps its page but leaves the lists. */
function listedEvents(db: Db): SelectQueryBuilder<Tables, 'events', EventWithSeats> {
  return eventsWithSeats(db)
    .select(COVER_SIZE)
    .where('published', '=', true)
    .where('visibility', '=', 'listed')
    .where('cancelled_at', 'is', null);
}

/** Those that are not over, soonest first. */
export function listUpcomingEvents(db: Db, registration: 'open' | 'closed'): Promise<EventWithSeats[]> {
  return listedEvents(db)
    .where(ENDS_AT, '>=', NOW)
    .where('registration_deadline', registration === 'open' ? '>=' : '<', NOW)
    .orderBy('event_date')
    .orderBy('id')
    .execute();
}

export function listPastEvents(db: Db): Promise<EventWithSeats[]> {
  return listedEvents(db)
    .where(ENDS_AT, '<', NOW)
    .orderBy('event_date', 'desc')
    .orderBy('id')
    .limit(PAST_EVENTS_LISTED)
    .execute();
}

export async function findPublishedEvent(db: Db, slug: string): Promise<EventWithSeats | undefined> {
  // PostgreSQL refuses text with a NUL, and no slug has one.
  if (slug.includes('\0')) return undefined;
  return eventsWithSeats(db)
    .select(COVER_SIZE)
    .where('slug', '=', slug)
    .where('published', '=', true)
    .executeTakeFirst();
}

/** For a visitor's route by id. An unlisted event is not there without its slug. */
export async function reachEvent(
  db: Db,
  id: number,
  slug: unknown,
): Promise<Pick<EventRow, 'published' | 'visibility' | 'approval'> | undefined> {
  const event = await db
    .selectFrom('events')
    .select(['slug', 'published', 'visibility', 'approval'])
    .where('id', '=', id)
    .executeTakeFirst();
  return event && isReachedWith(event, slug) ? event : undefined;
}

/** For staff, so it finds an unpublished event too. */
export async function eventIdOf(db: Db, slug: string): Promise<number> {
  const event = await db.selectFrom('events').select('id').where('slug', '=', slug).executeTakeFirst();
  if (event) return event.id;
  const slugs = (await db.selectFrom('events').select('slug').execute()).map((other) => other.slug);
  const hint = slugs.length > 0 ? ` The nearest is ${closest(slug, slugs)}.` : '';
  throw new Failure('not_found', `No event has the slug ${quoted(slug)}.${hint}`, { reason: 'event_not_found' });
}
