import { sql } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { IDEMPOTENCY_TTL } from '../idempotency.ts';
import { DELIVERY_ROUTES } from '../outbox/enqueue.ts';
import {
  decideSeats,
  type SeatAnswer,
  type SeatDecision,
  type SeatRequest,
  type SeatSnapshot,
} from './decide-seats.ts';
import { freeSeats, IS_LIVE, lockEvent } from './seats.ts';

type SnapshotRow = Pick<EventRow, 'max_participants' | 'seats_taken' | 'waitlist'> & {
  state: SeatSnapshot['state'];
  live: [string, RegistrationStatus][] | null;
  answers: [string, SeatAnswer][] | null;
};

// One statement, so that the count, the addresses and the keys are all from the same instant.
async function readSnapshot(db: Db, eventId: number, requests: SeatRequest[]): Promise<SeatSnapshot | undefined> {
  const emails = requests.map((request) => request.form.business_email);
  const keys = requests.flatMap((request) => request.idempotencyKey ?? []);
  const { rows } = await sql<SnapshotRow>`
    select max_participants, seats_taken, waitlist,
      case when cancelled_at is not null then 'cancelled'
        when clock_timestamp() > registration_deadline then 'closed' else 'open' end as state,
      (select json_agg(json_build_array(wanted, found.status)) from unnest(${emails}::text[]) wanted,
        lateral (
          select status from registrations where lower(email) = lower(wanted) and event_id = events.id and ${IS_LIVE} limit 1
        ) found) as live,
      (select json_agg(json_build_array(key, answer)) from idempotent_answers where key = any(${keys}::text[])) as answers
    from events where id = ${eventId} and published
  `.execute(db);
  const [row] = rows;
  return (
    row && {
      state: row.state,
      freeSeats: freeSeats(row),
      waitlist: row.waitlist,
      liveByEmail: new Map(row.live),
      answersByKey: new Map(row.answers),
    }
  );
}

async function decide(db: Db, eventId: number, requests: SeatRequest[]): Promise<SeatDecision> {
  const snapshot = await readSnapshot(db, eventId, requests);
  if (snapshot) return decideSeats(snapshot, requests);
  return { answers: requests.map(() => ({ outcome: 'not_found' })), admitted: [], newAnswersByKey: new Map() };
}

function rememberAnswers({ newAnswersByKey }: SeatDecision): ReturnType<typeof sql> {
  return sql`
    insert into idempotent_answers (key, answer, expires_at)
    select key, value, ${fromNow(IDEMPOTENCY_TTL)}
    from jsonb_each(${JSON.stringify(Object.fromEntries(newAnswersByKey))}::text::jsonb) order by key
  `;
}

async function record(db: Db, eventId: number, decision: SeatDecision): Promise<void> {
  if (decision.admitted.length === 0) {
    if (decision.newAnswersByKey.size > 0) await rememberAnswers(decision).execute(db);
    return;
  }
  const arrivals = decision.admitted.map(({ registrationId, outcome, request }) => {
    const kind = outcome === 'pending' ? 'confirm' : 'waitlisted';
    const { form, attribution, traceParent } = request;
    const { priority } = DELIVERY_ROUTES[kind];
    return { ...form, id: registrationId, status: outcome, attribution, trace_parent: traceParent, kind, priority };
  });
  await sql`
    with arrivals as (
      select * from jsonb_to_recordset(${JSON.stringify(arrivals)}::text::jsonb) as arrival(
        id uuid, status text, fullname text, business_email text, mobile_phone text, company_organization text,
        job_title text, attribution jsonb, trace_parent text, kind text, priority smallint)
    ), registered as (
      insert into registrations (id, event_id, status, fullname, email, phone, company, job_title, attribution, seated_at)
      select id, ${eventId}, status, fullname, business_email, mobile_phone, company_organization, job_title,
        attribution, case when status = 'pending' then now() end
      from arrivals
    ), mailed as (
      insert into outbox (channel, kind, priority, registration_id, trace_parent)
      select 'mail', kind, priority, id, trace_parent from arrivals
    )
    ${rememberAnswers(decision)}
  `.execute(db);
}

/** Answers a batch of requests for one event. The seats, the registrations and their mail commit together. */
export async function takeSeats(db: Db, eventId: number, requests: SeatRequest[]): Promise<SeatAnswer[]> {
  // Refusing needs no lock, so the crowd at a sold-out event never queues on its row.
  const unlocked = await decide(db, eventId, requests);
  if (unlocked.admitted.length === 0) {
    await record(db, eventId, unlocked);
    return unlocked.answers;
  }
  return db.transaction().execute(async (tx) => {
    await lockEvent(tx, eventId);
    const decision = await decide(tx, eventId, requests);
    await record(tx, eventId, decision);
    return decision.answers;
  });
}
