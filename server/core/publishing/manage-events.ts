import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type {
  CancelledEvent,
  EventContent,
  EventFields,
  ListedEvent,
  PublishedEvent,
  Run,
} from '#shared/contracts/operator-content.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import type { EventWithSeats } from '../events/queries.ts';
import { cancelEvent, lockBySlug, saveEvent } from '../events/save-event.ts';
import { OPEN_SEATS } from '../registrations/seats.ts';
import { settleEvent } from '../registrations/settle.ts';
import { CLAIMS_ADDRESS, IS_LIVE, statusIn } from '../registrations/statuses.ts';
import { isPlaceholder, removePlaceholders } from '../samples/placeholders.ts';
import type { Actor } from '../staff/actor.ts';
import { changeContent, describeChange, type Change } from './change-content.ts';
import { mailOfCancelling, mailOfChange, NO_MAIL, type Moved } from './coming-mail.ts';
import { withKeptFields } from './kept-fields.ts';
import { noSuchPage, pageUrl } from './pages.ts';
import { publishPages, toItem } from './publish-pages.ts';
import type { Publisher, Rendered } from './render-item.ts';
import { eventValues } from './row-values.ts';

const ADDRESSES_AT_ONCE = 2000;

const bySlug = (a: { slug: string }, b: { slug: string }): number => a.slug.localeCompare(b.slug, 'en');

/** In short reads and under no lock, since there may be very many. */
async function addressesOf(db: Db, eventId: number, which: RawBuilder<boolean>): Promise<string[]> {
  const addresses = new Set<string>();
  for (let after = 0; ;) {
    const { rows } = await sql<{ email: string; position: number; wanted: boolean }>`
      select email, position, ${which} as wanted from registrations
      where event_id = ${eventId} and position > ${after} order by position limit ${ADDRESSES_AT_ONCE}
    `.execute(db);
    for (const { email, wanted } of rows) if (wanted && !isPlaceholder(email)) addresses.add(email);
    if (rows.length < ADDRESSES_AT_ONCE) return [...addresses];
    after = rows.at(-1)?.position ?? after;
  }
}

type Saved = {
  id: number;
  told: RegistrationStatus[];
  offered: string[];
  cancelled: boolean;
  seats_taken: number;
  moved?: Moved | undefined;
};

async function saveOne(core: Core, tx: Tx, { fields, html }: Rendered<EventFields>): Promise<Change & Saved> {
  const before = await lockBySlug(tx, fields.slug);
  // The slug now names a real event, whose seats are for real people.
  if (before?.sample) await removePlaceholders(tx, before.id);
  const { event, changedFields, told, offered } = await saveEvent(tx, eventValues(fields, html), core.site.timeZone);
  const { id, seats_taken, cancelled_at } = event;
  return {
    ...describeChange(before, event, changedFields),
    id,
    told,
    offered,
    cancelled: cancelled_at !== null,
    seats_taken,
    moved: before && { before, after: event },
  };
}

export async function publishEvents(
  core: Publisher,
  events: EventContent[],
  run: Run,
  actor: Actor = {},
): Promise<PublishedEvent[]> {
  const results = await publishPages<EventFields, Saved>(core, run, {
    kind: 'events',
    actor,
    items: (await withKeptFields(core.db, events)).map(({ description, ...event }) => toItem(event, description)),
    async save(tx, pages) {
      const saved = new Map<string, Change & Saved>();
      for (const page of pages.toSorted((a, b) => bySlug(a.fields, b.fields))) {
        saved.set(page.fields.slug, await saveOne(core, tx, page));
      }
      return saved;
    },
  });
  const published: PublishedEvent[] = [];
  for (const { report, saved } of results.toSorted((a, b) => bySlug(a.report, b.report))) {
    const { id, told, offered, moved, ...seats } = saved ?? (await leftAlone(core.db, report.slug));
    const hearing = async (statuses: RegistrationStatus[]): Promise<string[]> =>
      statuses.length > 0 && !run.show_mail ? addressesOf(core.db, id, statusIn(statuses)) : [];
    const mailed = {
      updated_invite: await hearing(told.filter((status) => status === 'confirmed')),
      offered_seat: run.show_mail ? [] : offered,
      told_of_change: await hearing(told.filter((status) => status !== 'confirmed')),
    };
    const mail = run.show_mail ? (moved ? await mailOfChange(core, moved, told, offered.length) : NO_MAIL) : undefined;
    if (saved && !run.dry_run) await settleEvent(core.db, id);
    published.push({ ...report, cancelled: seats.cancelled, seats_taken: seats.seats_taken, mailed, mail });
  }
  return published;
}

async function leftAlone(db: Db, slug: string): Promise<Saved> {
  const row = db.selectFrom('events').select(['id', 'seats_taken', 'cancelled_at']).where('slug', '=', slug);
  const { id = 0, seats_taken = 0, cancelled_at = null } = (await row.executeTakeFirst()) ?? {};
  return { id, told: [], offered: [], cancelled: cancelled_at !== null, seats_taken };
}

export async function cancelPublishedEvent(
  core: Core,
  actor: Actor,
  slug: string,
  { dry_run: dryRun, show_mail }: Omit<Run, 'preview'>,
): Promise<CancelledEvent> {
  const before = await changeContent(core.db, dryRun, async (tx) => {
    const event = await lockBySlug(tx, slug);
    if (!event) throw noSuchPage('events', slug);
    if (event.cancelled_at) return event;
    if ((event.end_date ?? event.event_date).getTime() < Date.now()) {
      const message = `"${slug}" is over, so it cannot be cancelled. To take its page down, unpublish it.`;
      throw new Failure('closed', message, { reason: 'event_over' });
    }
    if (event.sample) await removePlaceholders(tx, event.id);
    await cancelEvent(tx, event);
    await audit(tx, actor, { action: 'event.cancelled', page: { kind: 'events', slug } });
    return event;
  });
  if (!dryRun) await settleEvent(core.db, before.id);
  const told = dryRun ? IS_LIVE : sql<boolean>`end_reason = 'event_cancelled'`;
  return {
    url: pageUrl(core, 'events', slug),
    already_cancelled: before.cancelled_at !== null,
    mailed: before.cancelled_at || show_mail ? [] : await addressesOf(core.db, before.id, told),
    ...(show_mail && { mail: before.cancelled_at ? NO_MAIL : await mailOfCancelling(core, before, told) }),
  };
}

/** Gives the number of live registrations, all of which stay. */
export async function unpublishEvent({ db }: Core, actor: Actor, slug: string): Promise<number> {
  const { id } = await db.transaction().execute(async (tx) => {
    const takenDown = tx
      .updateTable('events')
      .set({ published: false, scheduled: false, updated_at: NOW })
      .where('slug', '=', slug);
    const event = await takenDown.returning('id').executeTakeFirst();
    if (!event) throw noSuchPage('events', slug);
    await audit(tx, actor, { action: 'page.taken_down', page: { kind: 'events', slug } });
    return event;
  });
  const kept = sql<{
    kept: number;
  }>`select count(*) as kept from registrations where event_id = ${id} and ${CLAIMS_ADDRESS}`;
  return (await kept.execute(db)).rows[0]?.kept ?? 0;
}

type Counted = Omit<EventWithSeats, 'description'> &
  Pick<ListedEvent, 'pending' | 'waiting' | 'unverified'> & { now: Date };

/** Each by an index of its own. The confirmed, who are most, are the rest of the seats taken. */
const countOf = (status: RegistrationStatus): RawBuilder<number> =>
  sql`(select count(*) from registrations where event_id = events.id and status = ${sql.lit(status)}) as ${sql.ref(status)}`;

function stateOf(event: Counted, now: Date): ListedEvent['state'] {
  if (event.scheduled) return 'scheduled';
  if (!event.published) return 'unpublished';
  if (event.cancelled_at) return 'cancelled';
  if (event.event_date < now) return 'past';
  if (event.registration_deadline < now) return 'closed';
  return event.open_seats === 0 ? 'full' : 'open';
}

export async function listEvents(core: Core): Promise<ListedEvent[]> {
  const { rows } = await sql<Counted>`
    select slug, title, published, scheduled, sample, cancelled_at, event_date, registration_deadline, max_participants, seats_taken,
      ${countOf('pending')}, ${countOf('waiting')}, ${countOf('unverified')}, ${OPEN_SEATS} as open_seats, now()
    from events order by event_date, slug
  `.execute(core.db);
  return rows.map((event) => ({
    slug: event.slug,
    title: event.title,
    url: pageUrl(core, 'events', event.slug),
    state: stateOf(event, event.now),
    event_date: event.event_date.toISOString(),
    max_participants: event.max_participants,
    confirmed: event.seats_taken - event.pending,
    pending: event.pending,
    waiting: event.waiting,
    free: event.open_seats,
    sample: event.sample,
    unverified: event.unverified,
  }));
}
