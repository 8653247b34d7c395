import { sql } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { fromNow } from '../db/time.ts';
import { holdInSql, isPrivate, LAST_CALL } from '../events/options.ts';
import { IDEMPOTENCY_TTL } from '../idempotency.ts';
import { DELIVERY_ROUTES } from '../outbox/enqueue.ts';
import { questionsIn, type EventTranslation } from '../translations/words.ts';
import { clientBudget, lockMailboxes, mailboxUses, type MailboxUse } from './budgets.ts';
import {
  decideSeats,
  type ClientUse,
  type SeatAnswer,
  type SeatDecision,
  type SeatRequest,
  type SeatSnapshot,
} from './decide-seats.ts';
import type { EventRules } from './event-rules.ts';
import { HOLD_RAN_OUT, lapseBacklog, lapseHolds, lockEvent, offerFreeSeats, OPEN_SEATS } from './seats.ts';
import { ARRIVALS, CLAIMS_ADDRESS } from './statuses.ts';

export type SeatBatch = { eventId: number; requests: SeatRequest[]; holdDuration: number };

type SnapshotRow = Pick<EventRow, 'max_participants' | 'waitlist' | 'slug' | 'visibility' | 'approval' | 'language'> &
  EventRules & {
    opens_at: Date | null;
    translated: EventTranslation['questions'] | null;
    state: SeatSnapshot['state'];
    open_seats: number | null;
    now: Date;
    confirm_by: Date;
    has_lapsed_holds: boolean;
    live: [string, RegistrationStatus][] | null;
    answers: [string, SeatAnswer][] | null;
    clients: [string, ClientUse][] | null;
    mailboxes: [string, MailboxUse][] | null;
  };

function keysOf(requests: SeatRequest[], name: 'idempotencyKey' | 'client' | 'mailbox'): string[] {
  return [...new Set(requests.flatMap((request) => request[name] ?? []))];
}

// One statement, so that the count, the addresses and the keys are all from the same instant.
async function readSnapshot(db: Db, { eventId, requests, holdDuration }: SeatBatch): Promise<SnapshotRow | undefined> {
  const emails = requests.map((request) => request.form.business_email);
  const { rows } = await sql<SnapshotRow>`
    select max_participants, waitlist, now(), ${OPEN_SEATS} as open_seats,
      slug, visibility, approval, blocked_domains, business_email_only, questions, language,
      case when questions <> '[]' then translation -> 'questions' end as translated,
      case when clock_timestamp() < registration_opens then registration_opens end as opens_at,
      least(now() + ${holdInSql(holdDuration)}, ${LAST_CALL}) as confirm_by,
      case when cancelled_at is not null then 'cancelled'
        when clock_timestamp() > registration_deadline then 'closed' else 'open' end as state,
      exists (select from registrations where event_id = events.id and ${HOLD_RAN_OUT}) as has_lapsed_holds,
      (select json_agg(json_build_array(wanted, found.status)) from unnest(${emails}::text[]) wanted,
        lateral (
          select status from registrations
          where lower(email) = lower(wanted) and event_id = events.id and ${CLAIMS_ADDRESS} limit 1
        ) found) as live,
      (select json_agg(json_build_array(key, answer)) from idempotent_answers
        where key = any(${keysOf(requests, 'idempotencyKey')}::text[])) as answers,
      (select json_agg(json_build_array(wanted, used)) from unnest(${keysOf(requests, 'client')}::text[]) wanted,
        lateral (
          select count(*) filter (where status = 'pending') as pending, count(*) filter (where status = 'waiting') as waiting
          from registrations where event_id = events.id and client_key = wanted
        ) used) as clients,
      ${mailboxUses(keysOf(requests, 'mailbox'))} as mailboxes
    from events where id = ${eventId} and published
  `.execute(db);
  return rows[0];
}

function decide(row: SnapshotRow | undefined, requests: SeatRequest[]): SeatDecision {
  if (!row)
    return { answers: requests.map(() => ({ outcome: 'not_found' })), admitted: [], newAnswersByKey: new Map() };
  const snapshot: SeatSnapshot = {
    now: row.now.getTime(),
    state: row.state,
    opensAt: row.opens_at?.toISOString(),
    unlistedSlug: row.visibility === 'unlisted' ? row.slug : undefined,
    isPrivate: isPrivate(row),
    rules: row,
    translated: { from: row.language, questions: questionsIn(row.questions, row.translated) },
    freeSeats: row.open_seats,
    waitlist: row.waitlist,
    confirmBy: row.confirm_by.toISOString(),
    clientBudget: clientBudget(row.max_participants),
    liveByEmail: new Map(row.live),
    answersByKey: new Map(row.answers),
    useByClient: new Map(row.clients),
    useByMailbox: new Map(row.mailboxes),
  };
  return decideSeats(snapshot, requests);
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
  const briefKeys = decision.admitted.flatMap(({ request }) => (request.isKeyBrief && request.idempotencyKey) || []);
  if (briefKeys.length > 0) await db.deleteFrom('idempotent_answers').where('key', 'in', briefKeys).execute();
  const arrivals = decision.admitted.map(({ registrationId: id, outcome: status, request, answers, client }) => {
    const kind = ARRIVALS[status].mail;
    const { form, language = 'en', attribution, mailbox, traceParent: trace_parent } = request;
    return {
      ...form,
      id,
      status,
      attribution,
      answers,
      language,
      client,
      mailbox,
      trace_parent,
      kind,
      ...DELIVERY_ROUTES[kind],
    };
  });
  await sql`
    with arrivals as (
      select * from jsonb_to_recordset(${JSON.stringify(arrivals)}::text::jsonb) as arrival(
        id uuid, status text, fullname text, business_email text, mobile_phone text, company_organization text,
        job_title text, attribution jsonb, answers jsonb, language text, client text, mailbox text, trace_parent text, kind text, channel text,
        priority smallint)
    ), registered as (
      insert into registrations (
        id, event_id, status, fullname, email, phone, company, job_title, attribution, answers, language, client_key, seated_at)
      select id, ${eventId}, status, fullname, business_email, mobile_phone, company_organization, job_title,
        attribution, answers, language, client, case when status = 'pending' then now() end
      from arrivals
    ), mailed as (
      insert into outbox (channel, kind, priority, registration_id, mailbox, trace_parent)
      select channel, kind, priority, id, mailbox, trace_parent from arrivals
    )
    ${rememberAnswers(decision)}
  `.execute(db);
}

/** Answers a batch of requests for one event. The seats, the registrations and their mail commit together. */
export async function takeSeats(db: Db, batch: SeatBatch): Promise<SeatAnswer[]> {
  const { eventId, requests } = batch;
  // Refusing needs no lock, so the crowd at a sold-out event never queues on its row.
  const glance = await readSnapshot(db, batch);
  const unlocked = decide(glance, requests);
  if (unlocked.admitted.length === 0 && !glance?.has_lapsed_holds) {
    await record(db, eventId, unlocked);
    return unlocked.answers;
  }
  if (glance?.has_lapsed_holds) await lapseBacklog(db, eventId);
  return db.transaction().execute(async (tx) => {
    await lockEvent(tx, eventId);
    await lockMailboxes(tx, keysOf(requests, 'mailbox'));
    let snapshot = await readSnapshot(tx, batch);
    // The worker has not ended them yet, or is stopped. Their seats and addresses are free all the same.
    while (snapshot?.has_lapsed_holds) {
      await lapseHolds(tx, eventId);
      await offerFreeSeats(tx, eventId);
      snapshot = await readSnapshot(tx, batch);
    }
    const decision = decide(snapshot, requests);
    await record(tx, eventId, decision);
    return decision.answers;
  });
}
