import { sql } from 'kysely';
import { parseInput } from '#server/platform/http/failure.ts';
import { ACTIONS, type AnswerTo } from '#shared/actions.ts';
import { languageOf } from '#shared/language.ts';
import type { Core } from '../core.ts';
import { isDatabaseOutage } from '../db/errors.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { isPrivate, isReachedWith } from '../events/options.ts';
import { parseEventId } from '../events/queries.ts';
import { createBatcher } from './batcher.ts';
import type { EventCall, Caller } from './event-call.ts';
import { refusalOf } from './refusals.ts';
import { HAS_TIME_LEFT } from './seats.ts';
import { CLAIMS_ADDRESS, HOLDS_SEAT } from './statuses.ts';

const MAX_BATCH = 500;
const MAX_WAITING = 10_000;

type Found = Pick<EventRow, 'slug' | 'published' | 'visibility' | 'approval'> & { seated: string[] };

async function lookUp(db: Db, eventId: number, emails: string[]): Promise<Found | undefined> {
  // The event is compared afterwards, so that only an index by address can serve, however stale the statistics.
  const { rows } = await sql<Found>`
    select slug, published, visibility, approval, array(
      select wanted from unnest(${emails}::text[]) wanted where ${eventId} = any(array(
        select event_id from registrations
        where lower(email) = lower(wanted) and ${CLAIMS_ADDRESS} and ${HOLDS_SEAT} and ${HAS_TIME_LEFT}))
    ) as seated
    from events where id = ${eventId}
  `.execute(db);
  return rows[0];
}

/** Says whether an address holds a seat. The checks that wait for one event share a query. */
export function createEmailCheck({ db }: Core): (call: EventCall, caller: Caller) => Promise<AnswerTo<'check_email'>> {
  const submit = createBatcher<{ email: string; caller: Caller }, Found | undefined>({
    async run(eventId, batch) {
      const found = await lookUp(
        db,
        eventId,
        batch.map(({ email }) => email),
      );
      return batch.map(() => found);
    },
    affectsAll: isDatabaseOutage,
    isAbandoned: ({ caller }) => caller.closed,
    maxBatch: MAX_BATCH,
    maxWaiting: MAX_WAITING,
  });

  return async ({ id, slug, input }, caller) => {
    const eventId = parseEventId(id);
    const { email } = parseInput(ACTIONS.check_email.schema, input);
    const event = await submit(eventId, { email, caller });
    const isReached = event && isReachedWith(event, slug);
    const exists = Boolean(isReached && !isPrivate(event) && event.seated.includes(email));
    if (!exists && !(isReached && event.published)) throw refusalOf({ outcome: 'not_found' }, languageOf(input));
    return { status: true, exists };
  };
}
