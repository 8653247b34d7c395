// Each page is one short statement that starts where the last ended, so a slow reader holds no connection.
import { sql, type RawBuilder } from 'kysely';
import { usualStatus } from '#shared/contracts/answers.ts';
import {
  EXPORT_PAGE_SIZE,
  type LeadsQuery,
  type Page,
  type RegistrationsQuery,
} from '#shared/contracts/operator-records.ts';
import type { LeadRecord, RegistrationRecord } from '#shared/contracts/records.ts';
import type { Db, Tx } from '../db/schema.ts';
import { eventIdOf } from '../events/queries.ts';
import { HAS_REGISTERED } from '../people/unaccepted.ts';
import { statusIn } from '../registrations/statuses.ts';
import { askedQuestions, consentStands, forSponsor, refuseUnknownConsent } from './questions.ts';
import { toLeadRecord, toRegistrationRecord } from './records.ts';

const TOTAL = sql<number>`count(*)`.as('total');

const ATTENDANCE = { yes: sql`attended_at is not null`, no: sql`attended_at is null and status = 'confirmed'` };

/** Just after a rush or a restore the planner's statistics are stale, and it would sort every row for each page. */
function inIndexOrder<Row>(db: Db, read: (tx: Tx) => Promise<Row[]>): Promise<Row[]> {
  return db.transaction().execute(async (tx) => {
    await sql`set local enable_sort = off`.execute(tx);
    return read(tx);
  });
}

function statusWanted(status: RegistrationsQuery['status']): RawBuilder<boolean> {
  if (status === 'all') return sql`true`;
  if (status === 'unverified') return statusIn([status]);
  return sql`${statusIn(status ? [status] : usualStatus.options)} and ${HAS_REGISTERED}`;
}

/** A table's headings go before its rows, so the first page says what all the pages hold. */
async function outline(
  db: Db,
  eventId: number | undefined,
  wanted: RawBuilder<boolean>,
  consent: string | undefined,
): Promise<Omit<Page<never>, 'data' | 'next'>> {
  const { total, invited, attended } = await db
    .selectFrom('registrations')
    .select([TOTAL, sql<number>`count(invited_at)`.as('invited'), sql<number>`count(attended_at)`.as('attended')])
    .where(wanted)
    .executeTakeFirstOrThrow();
  const asked = await askedQuestions(db, eventId, wanted);
  const questions = asked.filter(({ key, is_consent }) => consent === undefined || (is_consent && key === consent));
  return {
    total,
    ...(questions.length > 0 && { questions }),
    ...(invited > 0 && consent === undefined && { has_invitations: true }),
    ...(attended > 0 && consent === undefined && { has_attendance: true }),
  };
}

export async function registrationPage(db: Db, query: RegistrationsQuery): Promise<Page<RegistrationRecord>> {
  const eventId = query.event === undefined ? undefined : await eventIdOf(db, query.event);
  const { consent } = query;
  if (consent !== undefined && (eventId === undefined || !query.after))
    await refuseUnknownConsent(db, eventId, consent);
  const agreed = consent === undefined || eventId === undefined ? undefined : await consentStands(db, eventId, consent);
  const wanted = sql<boolean>`
    ${eventId === undefined ? sql`true` : sql`event_id = ${eventId}`}
    and ${statusWanted(query.status)}
    ${query.attended ? sql`and ${ATTENDANCE[query.attended]}` : sql``}
    ${agreed ? sql`and ${agreed.where}` : sql``}
    ${query.since ? sql`and registrations.created_at >= ${new Date(query.since)}` : sql``}`;
  const [afterEvent = 0, afterPosition = 0] = query.after?.split('-').map(Number) ?? [];
  const notYetRead =
    eventId === undefined
      ? sql<boolean>`(event_id, position) > (${afterEvent}, ${afterPosition})`
      : sql<boolean>`position > ${afterPosition}`;

  const rows = await inIndexOrder(db, (tx) =>
    tx
      .selectFrom('registrations')
      .innerJoin('events', 'events.id', 'event_id')
      .selectAll('registrations')
      .select(['slug', 'title'])
      .where(wanted)
      .where(notYetRead)
      .orderBy('event_id')
      .orderBy('position')
      .limit(EXPORT_PAGE_SIZE)
      .execute(),
  );
  const last = rows[EXPORT_PAGE_SIZE - 1];
  return {
    data: rows.map((row) => toRegistrationRecord(consent === undefined ? row : forSponsor(row, consent), row)),
    next: last ? `${last.event_id}-${last.position}` : null,
    ...(!query.after && (await outline(db, eventId, wanted, consent))),
  };
}

export async function leadPage(db: Db, query: LeadsQuery): Promise<Page<LeadRecord>> {
  const wanted = sql<boolean>`
    kind = ${query.kind} ${query.since ? sql`and created_at >= ${new Date(query.since)}` : sql``}`;
  const rows = await inIndexOrder(db, (tx) =>
    tx
      .selectFrom('leads')
      .selectAll()
      .where(wanted)
      .where('position', '>', Number(query.after ?? 0))
      .orderBy('position')
      .limit(EXPORT_PAGE_SIZE)
      .execute(),
  );
  const last = rows[EXPORT_PAGE_SIZE - 1];
  return {
    data: rows.map(toLeadRecord),
    next: last ? String(last.position) : null,
    ...(!query.after && (await db.selectFrom('leads').select(TOTAL).where(wanted).executeTakeFirst())),
  };
}
