import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { EventRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { cancelRegistrations, idsOf, offerFreeSeats } from '../registrations/seats.ts';

/** A change to one of these makes an attendee's calendar entry wrong. */
const INVITE_FIELDS = ['event_type', 'event_date', 'end_date', 'event_location', 'join_url'] as const;
const DRAFT_FIELDS = [
  'title',
  'description',
  ...INVITE_FIELDS,
  'registration_deadline',
  'max_participants',
  'waitlist',
  'image_id',
] as const;

type DraftField = (typeof DRAFT_FIELDS)[number];
export type EventDraft = Pick<EventRow, DraftField | 'slug'> & { sample?: boolean };

export type SavedEvent = {
  event: EventRow;
  change: 'created' | 'updated' | 'unchanged';
  changedFields: (DraftField | 'published')[];
  /** Confirmed attendees who get an updated invite, and waiting people who are offered a seat. */
  mailed: { invites: number; offers: number };
};

const EVENT_SLUG_LOCKS = 1;
// An event put off by a day or more is reminded of again; for a smaller move the updated invite is enough.
const NEW_REMINDER_AFTER = 24 * 60 * 60 * 1000;

// The strongest row lock, which also waits for confirmations in progress: none can slip past the list of people to mail.
function lockBySlug(tx: Tx, slug: string): Promise<EventRow | undefined> {
  return tx.selectFrom('events').selectAll().where('slug', '=', slug).forUpdate().executeTakeFirst();
}

async function mailUpdatedInvites(tx: Tx, before: EventRow, after: EventRow): Promise<number> {
  if ((after.end_date ?? after.event_date).getTime() < Date.now()) return 0;
  const attendees = await tx
    .selectFrom('registrations')
    .select('id')
    .where('event_id', '=', after.id)
    .where('status', '=', 'confirmed')
    .execute();
  await enqueue(tx, 'event_changed', idsOf(attendees));
  const postponedBy = after.event_date.getTime() - before.event_date.getTime();
  if (postponedBy >= NEW_REMINDER_AFTER) {
    await sql`update registrations set reminded_at = null where event_id = ${after.id} and reminded_at is not null`.execute(
      tx,
    );
  }
  return attendees.length;
}

/** Creates the event or updates the one with its slug. A cancelled event stays cancelled. */
export async function saveEvent(tx: Tx, draft: EventDraft): Promise<SavedEvent> {
  // A new slug has no row to lock yet.
  await sql`select pg_advisory_xact_lock(${EVENT_SLUG_LOCKS}, hashtext(${draft.slug}))`.execute(tx);
  const before = await lockBySlug(tx, draft.slug);
  const mailed = { invites: 0, offers: 0 };
  if (!before) {
    const event = await tx.insertInto('events').values(draft).returningAll().executeTakeFirstOrThrow();
    return { event, change: 'created', changedFields: [], mailed };
  }

  const changedFields: SavedEvent['changedFields'] = DRAFT_FIELDS.filter(
    (field) => !isDeepStrictEqual(before[field], draft[field]),
  );
  if (!before.published) changedFields.push('published');
  if (changedFields.length === 0) return { event: before, change: 'unchanged', changedFields, mailed };

  const inviteChanged = INVITE_FIELDS.some((field) => changedFields.includes(field));
  const event = await tx
    .updateTable('events')
    .set({
      ...draft,
      sample: draft.sample ?? false,
      published: true,
      calendar_sequence: before.calendar_sequence + Number(inviteChanged),
      updated_at: NOW,
    })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (inviteChanged) mailed.invites = await mailUpdatedInvites(tx, before, event);
  mailed.offers = await offerFreeSeats(tx, event.id);
  return {
    event: { ...event, seats_taken: event.seats_taken + mailed.offers },
    change: 'updated',
    changedFields,
    mailed,
  };
}

export type CancelledEvent =
  | { outcome: 'not_found' }
  | { outcome: 'cancelled' | 'already_cancelled' | 'already_over'; event: EventRow; mailed: number };

/** Ends every live registration, and mails each of those people. */
export async function cancelEvent(tx: Tx, slug: string): Promise<CancelledEvent> {
  const before = await lockBySlug(tx, slug);
  if (!before) return { outcome: 'not_found' };
  if (before.cancelled_at) return { outcome: 'already_cancelled', event: before, mailed: 0 };
  const isOver = (before.end_date ?? before.event_date).getTime() < Date.now();
  if (isOver) return { outcome: 'already_over', event: before, mailed: 0 };

  const registrations = await cancelRegistrations(tx, { event_id: before.id }, 'event_cancelled');
  await enqueue(tx, 'event_cancelled', registrations);
  const event = await tx
    .updateTable('events')
    .set({ cancelled_at: NOW, calendar_sequence: before.calendar_sequence + 1, updated_at: NOW })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return { outcome: 'cancelled', event, mailed: registrations.length };
}
