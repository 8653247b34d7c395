// What was asked of an event's guests, and whose consent stands.
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { AskedQuestion } from '#shared/contracts/operator-records.ts';
import type { Question } from '#shared/contracts/questions.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { CLAIMS_ADDRESS } from '../registrations/statuses.ts';
import { byKey } from './by-key.ts';

/** Today's questions in their order, each followed by its earlier wordings, and then those that have gone. */
export async function askedQuestions(
  db: Db,
  eventId: number | undefined,
  which: RawBuilder<boolean>,
): Promise<AskedQuestion[]> {
  const hasRows = sql`exists (select from registrations where event_id = events.id and ${which})`;
  const events = await sql<{ questions: Question[] }>`
    select questions from events
    where questions <> '[]' and ${eventId === undefined ? hasRows : sql`id = ${eventId}`} order by id
  `.execute(db);
  const answered = await sql<AskedQuestion>`
    select key, value ->> 'label' as label, value ->> 'given_at' is not null as is_consent
    from registrations, jsonb_each(answers) where ${which} and answers <> '{}' group by 1, 2, 3 order by 1, 2, 3
  `.execute(db);
  const current = events.rows.flatMap(({ questions }) =>
    questions.map(({ key, label, type }) => ({ key, label, is_consent: type === 'consent' })),
  );
  const distinct = new Map(
    [...current, ...answered.rows].map((each) => [JSON.stringify([each.key, each.label, each.is_consent]), each]),
  );
  return [...byKey(distinct.values()).values()].flat();
}

export async function askedConsents(db: Db, eventId: number): Promise<AskedQuestion[]> {
  return (await askedQuestions(db, eventId, sql`event_id = ${eventId}`)).filter(({ is_consent }) => is_consent);
}

export async function refuseUnknownConsent(db: Db, eventId: number | undefined, key: string): Promise<void> {
  if (eventId === undefined) {
    throw new Failure('invalid', 'A consent is given for one event, so name the event too.');
  }
  const keys = new Set((await askedConsents(db, eventId)).map((consent) => consent.key));
  if (keys.has(key)) return;
  const known = keys.size > 0 ? `Its consents are: ${[...keys].join(', ')}.` : 'It asks for none.';
  throw new Failure('invalid', `This event has no consent with the key ${JSON.stringify(key)}. ${known}`);
}

/** Of a person's several registrations the last verified speaks for them, and a later withdrawal counts on whichever it was made. */
async function overruled(db: Db, eventId: number, key: string): Promise<string[]> {
  // Only one can be live, so whoever has several has one that is not. `is true` has those hashed once, not joined.
  const { rows } = await sql<{ id: string }>`
    select id from (
      select id, row_number() over (person order by verified_at desc, position desc) as recency,
        (answers -> ${key}::text ->> 'given_at')::timestamptz as given_at,
        max((answers -> ${key}::text ->> 'withdrawn_at')::timestamptz) over person as withdrawn_at
      from registrations where event_id = ${eventId} and verified_at is not null and (lower(email) in (
        select lower(email) from registrations
        where event_id = ${eventId} and verified_at is not null and not ${CLAIMS_ADDRESS}
      )) is true
      window person as (partition by lower(email))
    ) own where recency > 1 or withdrawn_at > given_at
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** Anyone can type anyone's address, so only a verified one can consent. */
export async function consentStands(db: Db, eventId: number, key: string): Promise<{ where: RawBuilder<boolean> }> {
  const where = sql<boolean>`
    (answers -> ${key}::text -> 'value' = 'true') is true and verified_at is not null
    and coalesce(ended_by, '') not in ('decline', 'refuse', 'readdress')
    and registrations.id <> all(${await overruled(db, eventId, key)}::uuid[])`;
  return { where };
}

/** What a sponsor may have of a registration. */
export function forSponsor<Row extends RegistrationRow>(row: Row, key: string): Row {
  const consent = row.answers[key];
  return { ...row, attribution: {}, invited_at: null, attended_at: null, answers: consent ? { [key]: consent } : {} };
}
