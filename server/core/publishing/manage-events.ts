import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type {
  CancelledEvent,
  EventContent,
  EventFields,
  PublishedEvent,
  Run,
} from '#shared/contracts/operator-content.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, EventRow, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { cancelEvent, lockBySlug, saveEvent } from '../events/save-event.ts';
import { settleEvent } from '../registrations/settle.ts';
import { CLAIMS_ADDRESS, IS_LIVE } from '../registrations/statuses.ts';
import { isPlaceholder, removePlaceholders } from '../samples/placeholders.ts';
import type { Actor } from '../staff/actor.ts';
import { changeContent, describeChange, type Change } from './change-content.ts';
import { getsMaterials, hearsOfChange, mailOfCancelling, mailOfChange, NO_MAIL, type Moved } from './coming-mail.ts';
import { notesOnEvent } from './event-notes.ts';
import { withKeptFields } from './kept-fields.ts';
import { noSuchPage, pageUrl } from './pages.ts';
import { publishPages, toItem, type Answer, type Request } from './publish-pages.ts';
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
  /** The addresses that will be mailed the materials. */
  thanked: string[];
  event?: EventRow;
  moved?: Moved | undefined;
};

async function saveOne(core: Core, tx: Tx, { fields, html }: Rendered<EventFields>): Promise<Change & Saved> {
  const before = await lockBySlug(tx, fields.slug);
  // The slug now names a real event, whose seats are for real people.
  if (before?.sample) await removePlaceholders(tx, before.id);
  const { event, changedFields, told, offered } = await saveEvent(tx, eventValues(fields, html), core.site.timeZone);
  const { id, seats_taken, cancelled_at } = event;
  const moved = before && { before, after: event };
  // Read before the commit, after which the worker starts on them.
  const toThank = moved && getsMaterials(moved);
  return {
    ...describeChange(before, event, changedFields),
    id,
    told,
    offered,
    cancelled: cancelled_at !== null,
    seats_taken,
    thanked: toThank ? await addressesOf(tx, id, toThank) : [],
    event,
    moved,
  };
}

export async function publishEvents(
  core: Publisher,
  { pages: events, translations }: Request<EventContent>,
  run: Run,
  actor: Actor = {},
): Promise<Answer<PublishedEvent>> {
  const { data: results, ...translated } = await publishPages<EventFields, Saved>(core, run, {
    kind: 'events',
    actor,
    translations,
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
    const { id, told, offered, thanked, event, moved, ...seats } = saved ?? (await leftAlone(core.db, report.slug));
    const hearing = async (statuses: RegistrationStatus[]): Promise<string[]> =>
      moved && statuses.length > 0 && !run.show_mail ? addressesOf(core.db, id, hearsOfChange(moved, statuses)) : [];
    const mailed = {
      updated_invite: await hearing(told.filter((status) => status === 'confirmed')),
      offered_seat: run.show_mail ? [] : offered,
      told_of_change: await hearing(told.filter((status) => status !== 'confirmed')),
      ...(thanked.length > 0 && !run.show_mail && { materials: thanked }),
    };
    const counts = { offered: offered.length, thanked: thanked.length };
    const showsMail = run.show_mail || thanked.length > 0;
    const mail = showsMail ? (moved ? await mailOfChange(core, moved, told, counts) : NO_MAIL) : undefined;
    const notes = [...report.notes, ...(event ? await notesOnEvent(core.db, moved?.before, event) : [])];
    if (saved && !run.dry_run) await settleEvent(core.db, id);
    published.push({ ...report, notes, cancelled: seats.cancelled, seats_taken: seats.seats_taken, mailed, mail });
  }
  return { data: published, ...translated };
}

async function leftAlone(db: Db, slug: string): Promise<Saved> {
  const row = db.selectFrom('events').select(['id', 'seats_taken', 'cancelled_at']).where('slug', '=', slug);
  const { id = 0, seats_taken = 0, cancelled_at = null } = (await row.executeTakeFirst()) ?? {};
  return { id, told: [], offered: [], thanked: [], cancelled: cancelled_at !== null, seats_taken };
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
