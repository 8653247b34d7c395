import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { CancelledEvent, EventContent, ListedEvent, PublishedEvent } from '#shared/contracts/operator-content.ts';
import type { Core } from '../core.ts';
import type { EventRow, RegistrantMailKind, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { cancelEvent, saveEvent } from '../events/save-event.ts';
import { freeSeats, IS_LIVE, offerFreeSeats } from '../registrations/seats.ts';
import { removePlaceholders } from '../samples/placeholders.ts';
import { changeContent, describeChange, requireImages } from './change-content.ts';
import { eventDraft } from './drafts.ts';

const pageOf = (core: Core, slug: string): string => `${core.site.publicUrl}/events/${slug}`;

function noSuchEvent(slug: string): Failure {
  return new Failure('not_found', `There is no event "${slug}".`, { reason: 'event_not_found' });
}

/** Runs `work`, and gives with its result a way to ask whom it queued mail for. */
async function watchingMail<Result>(
  tx: Tx,
  work: () => Promise<Result>,
): Promise<[Result, (eventId: number, kind: RegistrantMailKind) => Promise<string[]>]> {
  const newest = await tx
    .selectFrom('outbox')
    .select((eb) => eb.fn.max('id').as('id'))
    .executeTakeFirst();
  async function mailed(eventId: number, kind: RegistrantMailKind): Promise<string[]> {
    const rows = await tx
      .selectFrom('outbox')
      .innerJoin('registrations', 'registrations.id', 'outbox.registration_id')
      .select('email')
      .where('outbox.id', '>', newest?.id ?? 0)
      .where('outbox.created_at', '=', NOW)
      .where('kind', '=', kind)
      .where('event_id', '=', eventId)
      .orderBy('position')
      .execute();
    return rows.map((row) => row.email);
  }
  return [await work(), mailed];
}

async function publishEvent(core: Core, tx: Tx, content: EventContent): Promise<PublishedEvent> {
  const before = await tx.selectFrom('events').selectAll().where('slug', '=', content.slug).executeTakeFirst();
  const [{ event, changedFields }, mailed] = await watchingMail(tx, () => saveEvent(tx, eventDraft(content)));
  let seatsTaken = event.seats_taken;
  if (before?.sample) {
    // The slug now names a real event, whose seats are for real people.
    await tx.updateTable('events').set({ sample: false }).where('id', '=', event.id).execute();
    seatsTaken -= await removePlaceholders(tx, event.id);
    seatsTaken += await offerFreeSeats(tx, event.id);
  }
  return {
    slug: event.slug,
    url: pageOf(core, event.slug),
    ...describeChange(before, event, changedFields),
    cancelled: event.cancelled_at !== null,
    seats_taken: seatsTaken,
    mailed: {
      updated_invite: await mailed(event.id, 'event_changed'),
      offered_seat: await mailed(event.id, 'seat_offer'),
    },
  };
}

export function publishEvents(core: Core, events: EventContent[], dryRun: boolean): Promise<PublishedEvent[]> {
  return changeContent(core.db, dryRun, async (tx) => {
    await requireImages(tx, events, dryRun);
    const published: PublishedEvent[] = [];
    for (const event of events.toSorted((a, b) => a.slug.localeCompare(b.slug, 'en'))) {
      published.push(await publishEvent(core, tx, event));
    }
    return published;
  });
}

export function cancelPublishedEvent(core: Core, slug: string, dryRun: boolean): Promise<CancelledEvent> {
  return changeContent(core.db, dryRun, async (tx) => {
    const [result, mailed] = await watchingMail(tx, () => cancelEvent(tx, slug));
    if (result.outcome === 'not_found') throw noSuchEvent(slug);
    if (result.outcome === 'already_over') {
      throw new Failure('closed', `"${slug}" is over, so it cannot be cancelled. To take its page down, unpublish it.`);
    }
    if (result.event.sample) await removePlaceholders(tx, result.event.id);
    return {
      url: pageOf(core, slug),
      already_cancelled: result.outcome === 'already_cancelled',
      mailed: await mailed(result.event.id, 'event_cancelled'),
    };
  });
}

/** Gives the number of live registrations, all of which stay. */
export async function unpublishEvent({ db }: Core, slug: string): Promise<number> {
  const event = await db
    .updateTable('events')
    .set({ published: false, updated_at: NOW })
    .where('slug', '=', slug)
    .returning(sql<number>`(select count(*) from registrations where event_id = events.id and ${IS_LIVE})`.as('kept'))
    .executeTakeFirst();
  if (!event) throw noSuchEvent(slug);
  return event.kept;
}

function stateOf(event: Omit<EventRow, 'description'>, now: Date): ListedEvent['state'] {
  if (!event.published) return 'unpublished';
  if (event.cancelled_at) return 'cancelled';
  if (event.event_date < now) return 'past';
  if (event.registration_deadline < now) return 'closed';
  return freeSeats(event) === 0 ? 'full' : 'open';
}

export async function listEvents(core: Core): Promise<ListedEvent[]> {
  const { rows } = await sql<EventRow & Pick<ListedEvent, 'confirmed' | 'pending' | 'waiting'> & { now: Date }>`
    select events.*, counts.*, now() from events, lateral (
      select count(*) filter (where status = 'confirmed') confirmed,
             count(*) filter (where status = 'pending') pending,
             count(*) filter (where status = 'waiting') waiting
      from registrations where event_id = events.id
    ) counts
    order by event_date, slug
  `.execute(core.db);
  return rows.map((event) => ({
    slug: event.slug,
    title: event.title,
    url: pageOf(core, event.slug),
    state: stateOf(event, event.now),
    event_date: event.event_date.toISOString(),
    max_participants: event.max_participants,
    confirmed: event.confirmed,
    pending: event.pending,
    waiting: event.waiting,
    free: freeSeats(event),
    sample: event.sample,
  }));
}
