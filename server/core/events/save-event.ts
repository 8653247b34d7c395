import { isDeepStrictEqual } from 'node:util';
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { EventOptionFields } from '#shared/contracts/event-options.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Db, EventRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { seatsForTheLine } from '../registrations/seats.ts';
import { settleSlice } from '../registrations/settle.ts';
import { IS_LIVE, statusIn, UNCONFIRMED } from '../registrations/statuses.ts';
import { noteChange, PARTICULARS } from './notices.ts';
import { lastCallOf } from './options.ts';

const WRITTEN_FIELDS = [
  'title',
  'description',
  ...PARTICULARS,
  'registration_deadline',
  'max_participants',
  'waitlist',
  'image_id',
  'publish_date',
] as const;

type OptionName = keyof EventOptionFields;
const OPTION_NAMES = Object.keys(UNSET_OPTIONS).filter((name): name is OptionName => name in UNSET_OPTIONS);

type WrittenField = (typeof WRITTEN_FIELDS)[number];
/** An option that is left out stays as it is. */
export type EventValues = Pick<EventRow, WrittenField | 'slug'> &
  Partial<Pick<EventRow, OptionName | 'sample' | 'language'>>;

type List = 'blocked_domains' | 'speakers' | 'partners' | 'questions' | 'materials';

function columnsOf(values: EventValues): Omit<EventValues, List> & Partial<Record<List, RawBuilder<string>>> {
  const { blocked_domains, speakers, partners, questions, materials } = values;
  const json = (list: unknown[] | undefined): RawBuilder<string> | undefined =>
    list && sql`${JSON.stringify(list)}::text::jsonb`;
  return {
    ...values,
    blocked_domains: json(blocked_domains),
    speakers: json(speakers),
    partners: json(partners),
    questions: json(questions),
    materials: json(materials),
  };
}

export type SavedEvent = {
  event: EventRow;
  changedFields: (WrittenField | OptionName | 'language' | 'published')[];
  /** The statuses that hear of a new time or place. */
  told: RegistrationStatus[];
  /** The addresses that are offered a seat. */
  offered: string[];
};

const EVENT_SLUG_LOCKS = 1;

// The strongest row lock, which also waits for an earlier release's confirmations, as they take a weaker one.
export async function lockBySlug(tx: Tx, slug: string): Promise<EventRow | undefined> {
  // A new slug has no row to lock yet.
  await sql`select pg_advisory_xact_lock(${EVENT_SLUG_LOCKS}, hashtext(${slug}))`.execute(tx);
  return tx.selectFrom('events').selectAll().where('slug', '=', slug).forUpdate().executeTakeFirst();
}

/** Most likely a slip in the year, and one that publishing again could not undo. */
async function refuseToEndHolds(tx: Tx, before: EventRow, values: EventValues, timeZone: string): Promise<void> {
  if (lastCallOf(values).getTime() > Date.now() || lastCallOf(before).getTime() <= Date.now()) return;
  const unconfirmed = await tx
    .selectFrom('registrations')
    .select('id')
    .where('event_id', '=', before.id)
    .where(statusIn(UNCONFIRMED))
    .limit(1)
    .execute();
  if (unconfirmed.length === 0) return;
  throw new Failure(
    'conflict',
    `"${before.slug}" would start on ${formatDate(values.event_date, timeZone)}, which has passed. That would end its ` +
      'unconfirmed registrations for good, so nothing was published. Check event_date, above all its year.',
    { reason: 'date_has_passed' },
  );
}

/** Its guests' page and links would stop working until then. */
async function refuseToHideGuests(tx: Tx, { id, slug }: EventRow): Promise<void> {
  const guests = await tx
    .selectFrom('registrations')
    .select('id')
    .where('event_id', '=', id)
    .where(IS_LIVE)
    .limit(1)
    .execute();
  if (guests.length === 0) return;
  const message = `"${slug}" is on the site and has guests, so it cannot be hidden until a later date. Remove its publish date.`;
  throw new Failure('conflict', message, { reason: 'has_guests' });
}

async function frontOfLine(tx: Tx, eventId: number): Promise<string[]> {
  const rows = await tx
    .selectFrom('registrations')
    .select('email')
    .where('event_id', '=', eventId)
    .where(statusIn(['waiting']))
    .orderBy('position')
    .limit(await seatsForTheLine(tx, eventId))
    .execute();
  return rows.map((row) => row.email);
}

/**
 * Creates the event or updates the one with its slug. A cancelled event stays cancelled. The first slice of the mail
 * and offers that follow commits with it; `settleEvent` does the rest.
 */
export async function saveEvent(tx: Tx, values: EventValues, timeZone: string): Promise<SavedEvent> {
  const before = await lockBySlug(tx, values.slug);
  const isHidden = values.publish_date !== null && values.publish_date.getTime() > Date.now();
  const visibility = { published: !isHidden, scheduled: isHidden && !before?.cancelled_at };
  if (!before) {
    const event = await tx
      .insertInto('events')
      .values({ ...columnsOf(values), ...visibility })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { event, changedFields: [], told: [], offered: [] };
  }
  await refuseToEndHolds(tx, before, values, timeZone);
  if (isHidden && before.published) await refuseToHideGuests(tx, before);

  const changedFields: SavedEvent['changedFields'] = [...WRITTEN_FIELDS, ...OPTION_NAMES, 'language' as const].filter(
    (field) => values[field] !== undefined && !isDeepStrictEqual(before[field], values[field]),
  );
  if (!before.published && !before.scheduled) changedFields.push('published');
  const hasMoved = PARTICULARS.some((field) => changedFields.includes(field));
  const changes = { ...visibility, calendar_sequence: before.calendar_sequence + Number(hasMoved), updated_at: NOW };
  const event = await tx
    .updateTable('events')
    .set({ ...(changedFields.length > 0 && { ...columnsOf(values), ...changes }), sample: values.sample ?? false })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const told = hasMoved ? await noteChange(tx, before, event) : [];
  const offered = await frontOfLine(tx, event.id);
  await settleSlice(tx, event.id);
  return { event: { ...event, seats_taken: event.seats_taken + offered.length }, changedFields, told, offered };
}

/** From this commit on nobody is admitted or confirmed. It ends the first slice of registrations; `settleEvent` ends the rest. */
export async function cancelEvent(tx: Tx, { id, calendar_sequence }: EventRow): Promise<void> {
  await tx
    .updateTable('events')
    .set({ cancelled_at: NOW, scheduled: false, calendar_sequence: calendar_sequence + 1, updated_at: NOW })
    .where('id', '=', id)
    .execute();
  await settleSlice(tx, id);
}

export async function publishDueEvents(db: Db): Promise<void> {
  const due = db.selectFrom('events').select('id').where('scheduled', '=', true).where('publish_date', '<=', NOW);
  // Looked for first, so that an idle worker writes nothing and waits for no restore.
  if ((await due.limit(1).execute()).length === 0) return;
  await db
    .updateTable('events')
    .set({ published: true, scheduled: false, updated_at: NOW })
    .where('id', 'in', due.forNoKeyUpdate().skipLocked())
    .execute();
}
