import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Seats } from '#shared/contracts/guests.ts';
import type { Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { noSuchPage, readPages, type Page } from '../publishing/pages.ts';
import { keepAsOwnSource } from '../publishing/revisions.ts';
import { auditAtDesk, type Desk } from './desk.ts';

/** Marks the revisions that are made here. */
const GUEST_LIST = 'guest-list';

export const freeSeats = ({ taken, capacity }: Seats): number =>
  capacity === null ? Infinity : Math.max(0, capacity - taken);

export function tooFewSeats({ taken, capacity }: Seats, wanted: number): Failure {
  const message = `${taken} of ${capacity} seats are taken. To seat ${wanted} more, the capacity must be raised to ${taken + wanted}.`;
  return new Failure('full', message, { reason: 'over_capacity' });
}

async function readPage(tx: Tx, slug: string): Promise<Page> {
  const page = (await readPages(tx, 'events', [slug])).get(slug);
  if (!page) throw noSuchPage('events', slug);
  return page;
}

/** With a revision that carries the source over: a page that no revision matches would have only its HTML left. */
async function raiseCapacity(desk: Desk, capacity: number): Promise<void> {
  const { tx, event } = desk;
  const before = await readPage(tx, event.slug);
  if (!before.hasRevision) await keepAsOwnSource(tx, 'events', before);
  await tx
    .updateTable('events')
    .set({ max_participants: capacity, updated_at: NOW })
    .where('id', '=', event.id)
    .execute();
  const { fields, fingerprint } = await readPage(tx, event.slug);
  const earlier = sql`from revisions where event_id = ${event.id} and not translated and version = ${before.version}`;
  await sql`
    insert into revisions
      (event_id, version, fields, source_format, source_text, source_files, file_ids, fingerprint, working_copy, author)
    select event_id, version + 1, ${JSON.stringify(fields)}::text::jsonb, source_format, source_text, source_files,
      file_ids, ${fingerprint}, ${GUEST_LIST}, ${desk.actor.staff?.email ?? before.author} ${earlier}
  `.execute(tx);
  // A run of these is one revision, or they would crowd out those of the text.
  if (before.workingCopy === GUEST_LIST) await sql`delete ${earlier}`.execute(tx);
  await auditAtDesk(desk, 'guests.capacity_raised', undefined, { from: event.capacity ?? 0, to: capacity });
}

/** Adds no more seats than are about to be taken, so none is left over for the line or a newcomer. */
export async function makeRoom(desk: Desk, wanted: number): Promise<void> {
  if (wanted <= freeSeats(desk.event)) return;
  if (!desk.mayRaise) throw tooFewSeats(desk.event, wanted);
  await raiseCapacity(desk, desk.event.taken + wanted);
}
