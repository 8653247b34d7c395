// What was asked of an event's guests, and whose consent stands.
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { AskedQuestion } from '#shared/contracts/operator-records.ts';
import type { Question } from '#shared/contracts/questions.ts';
import type { Db, RegistrationRow } from '../db/schema.ts';
import { HAS_ANY_STATUS } from '../people/records.ts';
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

/**
 * Anyone can type anyone's address, so only a verified one can consent. Of a person's several registrations the last
 * speaks for them, and a later withdrawal counts on whichever it was made. `offset 0` keeps that look-up on the index.
 */
export function consentStands(key: string): RawBuilder<boolean> {
  return sql<boolean>`
    answers -> ${key}::text -> 'value' = 'true' and verified_at is not null
    and coalesce(ended_by, '') not in ('decline', 'refuse')
    and not exists (
      select from (
        select event_id, position, verified_at, answers from registrations other
        where lower(email) = lower(registrations.email) and ${HAS_ANY_STATUS} offset 0
      ) own
      where own.event_id = registrations.event_id and (
        (own.verified_at is not null and own.position > registrations.position)
        or (own.answers -> ${key}::text ->> 'withdrawn_at')::timestamptz
          > (registrations.answers -> ${key}::text ->> 'given_at')::timestamptz
      )
    )`;
}

/** What a sponsor may have of a registration. */
export function forSponsor<Row extends RegistrationRow>(row: Row, key: string): Row {
  const consent = row.answers[key];
  return { ...row, attribution: {}, invited_at: null, answers: consent ? { [key]: consent } : {} };
}
