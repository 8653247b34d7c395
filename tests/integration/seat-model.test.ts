import fc from 'fast-check';
import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { migrate, pendingMigrations } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { findPublishedEvent, toPublicEvent } from '#server/core/events/queries.ts';
import { cancelEvent, lockBySlug, saveEvent } from '#server/core/events/save-event.ts';
import { addGuest, confirmGuest, removeGuest } from '#server/core/guests/change-guests.ts';
import { correctAddress, transferSeat } from '#server/core/guests/new-address.ts';
import { inviteGuests } from '#server/core/guests/invite.ts';
import { reviewGuests } from '#server/core/guests/review.ts';
import { acceptOffer } from '#server/core/own-page/accept.ts';
import { offerSeat, takeBackOffer } from '#server/core/own-page/offer-seat.ts';
import { linkWasSent, mailWasGivenUp } from '#server/core/registrations/holds.ts';
import { cancelLink, confirmLink, withLink } from '#server/core/registrations/links.ts';
import { moveOne } from '#server/core/registrations/move.ts';
import { releaseUnconfirmed } from '#server/core/registrations/release.ts';
import { queueNudges, queueReminders } from '#server/core/registrations/reminders.ts';
import { changeSeats, offerFreeSeats } from '#server/core/registrations/seats.ts';
import { settleEvent } from '#server/core/registrations/settle.ts';
import { MOVES, STATUSES } from '#server/core/registrations/statuses.ts';
import { takeSeats } from '#server/core/registrations/take-seats.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { registrationBody, uniqueName } from '#tests/harness/visitors.ts';
import { HOUR, inHours } from './registrants.ts';
import { applyToModel, colleagueOf, emailOf, isSeated, type Model, type Step } from './seat-model.ts';

let server, database, db;
const open = (at = server) => openPostgres(at.url, 10, pino({ level: 'silent' }));
beforeAll(async () => {
  server = await createDatabase();
  database = open();
  db = database.db;
  await migrate(db);
});
afterAll(async () => {
  await database?.close();
  await server?.drop();
});

test('processes that start together migrate once, and accept a database that is ahead', async () => {
  const empty = await createDatabase();
  onTestFinished(empty.drop);
  const others = [open(empty), open(empty), open(empty)];
  const applied = await Promise.all(others.map((other) => migrate(other.db).finally(other.close)));
  expect(applied.filter((names) => names.length > 0)).toHaveLength(1);
  await server.query(`insert into migrations (name) values ('999-of-a-later-release')`);
  expect(await migrate(db)).toEqual([]);
  expect(await pendingMigrations(db)).toEqual([]);
});

const DATES = { event_date: inHours(100), registration_deadline: inHours(90), end_date: null };

async function publish(slug: string, max_participants: number) {
  const draft = {
    ...DATES,
    slug,
    title: slug,
    description: '',
    event_type: 'online',
    event_location: null,
    join_url: null,
  };
  const saved = await db
    .transaction()
    .execute((tx) =>
      saveEvent(tx, { ...draft, max_participants, waitlist: true, image_id: null, publish_date: null }, 'UTC'),
    );
  return saved.event;
}

const query = async (statement) => (await statement.execute(db)).rows;

async function ask(eventId: number, person: number, changes = {}) {
  const form = registrationBody({ business_email: emailOf(person) });
  const requests = [{ form, willWait: false, attribution: {}, traceParent: null, ...changes }];
  return (await takeSeats(db, { eventId, requests, holdDuration: HOUR }))[0];
}

const rowsOf = (eventId: number) =>
  query(sql`
    select *, (select coalesce(array_agg(kind order by channel, id), '{}') from outbox where registration_id = registrations.id) as sent
    from registrations where event_id = ${eventId} order by position`);

const inTransaction = (work) => db.transaction().execute(work);
const runOut = (id: string) =>
  query(sql`update registrations set hold_ends_at = now() - interval '1 s' where id = ${id}`);

/** As the worker does it: the consequence and the outbox row commit together. */
const linkSent = (row) =>
  inTransaction(async (tx) => {
    await linkWasSent(tx, row, HOUR);
    await sql`update outbox set status = 'sent' where registration_id = ${row.id} and kind = 'verify'`.execute(tx);
    await sql`select lock_event(${row.event_id})`.execute(tx);
    await offerFreeSeats(tx, row.event_id);
  });

/** A client that is past its budget is rare at these sizes, so its registration is put in directly. */
const arriveUnverified = (eventId: number, person: number) =>
  changeSeats(db, eventId, (tx) =>
    sql`
      insert into registrations (event_id, status, fullname, email, company, job_title)
      select id, 'unverified', 'A', ${emailOf(person)}, 'B', 'C' from events where id = ${eventId} and cancelled_at is null
    `.execute(tx),
  );

const BY_STAFF = ['add', 'add_raising', 'admit', 'admit_raising', 'remove', 'transfer'];
const ADMITTING = ['invite', 'accept', 'accept', 'approve', 'approve', 'decline', 'offer', 'offer', 'take_back'];

async function actOrBeRefused(event, step: Step, row) {
  const { action, person } = step;
  const details = { full_name: 'A', company: '', job_title: '', phone: null, mail: true };
  const raise_capacity = action.endsWith('_raising');
  if (action.startsWith('add'))
    await addGuest(db, {}, event.id, { ...details, email: emailOf(person), raise_capacity });
  const people = [{ ...details, email: emailOf(person) }];
  if (action === 'invite')
    await inviteGuests({ db, site: { timeZone: 'UTC' } }, {}, event.id, { people, dry_run: false });
  if (!row) return;
  if (action === 'approve' || action === 'decline')
    await reviewGuests(db, {}, event.id, { decision: action, ids: [row.id] });
  if (action === 'accept') await acceptOffer(db, row, registrationBody());
  if (action === 'offer') await withLink(db, row, (tx, facts) => offerSeat(tx, facts, colleagueOf(step)));
  if (action === 'take_back') await withLink(db, row, (tx) => takeBackOffer(tx, row));
  if (action.startsWith('admit')) await confirmGuest(db, {}, row.id, { mail: true, raise_capacity });
  if (action === 'remove') await removeGuest(db, {}, row.id, true);
  if (action === 'transfer') await transferSeat(db, {}, row.id, { ...details, email: colleagueOf(step) });
  if (action === 'readdress') await correctAddress(db, {}, row.id, { mail: true, email: colleagueOf(step) });
}

function applyToDatabase(event, step: Step, row) {
  const { action, person, capacity } = step;
  // The model says when a refusal is due: it changes nothing.
  if ([...BY_STAFF, ...ADMITTING, 'readdress'].includes(action))
    return actOrBeRefused(event, step, row).catch((error) => expect(error).toBeInstanceOf(Failure));
  if (action === 'capacity') return publish(event.slug, capacity);
  if (action === 'approval') return query(sql`update events set approval = ${capacity > 0} where id = ${event.id}`);
  if (action === 'register' || action === 'join') return ask(event.id, person, { willWait: action === 'join' });
  if (action === 'unverified') return arriveUnverified(event.id, person);
  if (action === 'release')
    return releaseUnconfirmed(db, {}, event.id, { domain: emailOf(person).split('@')[1], dry_run: false });
  if (action === 'call_off') return inTransaction(async (tx) => cancelEvent(tx, await lockBySlug(tx, event.slug)));
  if (!row) return Promise.resolve();
  if (action === 'confirm') return row.accept_by ? Promise.resolve() : confirmLink(db, row);
  if (action === 'cancel') return cancelLink(db, row);
  if (action === 'sent') return linkSent(row);
  if (action !== 'expire') return inTransaction((tx) => mailWasGivenUp(tx, row, action));
  return row.status === 'pending' && runOut(row.id).then(() => settleEvent(db, event.id));
}

function orderings<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => orderings(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

const stepOf = (...actions: string[]) =>
  fc.record({
    action: fc.constantFrom(...actions),
    person: fc.integer({ min: 0, max: 5 }),
    capacity: fc.integer({ min: 0, max: 4 }),
    /** Which of the person's registrations the link is from: 0 for the newest. */
    age: fc.constantFrom(0, 0, 0, 1),
  });
const ARRIVING = ['register', 'register', 'join', 'join', 'unverified', 'unverified'];
const CHANGING = ['confirm', 'confirm', 'confirm', 'cancel', 'capacity', 'bounce', 'drop_hold', 'strand', 'strand'];
// These take more than one transaction, or act on a row that was read before, so each has a round to itself.
const ALONE = ['expire', 'expire', 'sent', 'sent', 'sent', 'release', 'readdress', 'readdress'];
const round = fc.oneof(
  { weight: 3, arbitrary: fc.array(stepOf(...ARRIVING, ...CHANGING), { minLength: 1, maxLength: 4 }) },
  {
    weight: 2,
    arbitrary: fc.array(stepOf(...ARRIVING, ...BY_STAFF, ...BY_STAFF, 'confirm', 'cancel', 'capacity'), {
      minLength: 1,
      maxLength: 3,
    }),
  },
  { weight: 2, arbitrary: fc.tuple(stepOf(...ALONE)) },
);
const admissions = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.array(stepOf(...ADMITTING, 'register', 'join', 'confirm', 'confirm', 'confirm', 'cancel', 'add'), {
      minLength: 1,
      maxLength: 4,
    }),
  },
  { weight: 1, arbitrary: round },
);
const journey = fc.oneof(
  fc.array(round, { minLength: 25, maxLength: 35 }),
  fc
    .tuple(stepOf('approval'), fc.array(admissions, { minLength: 25, maxLength: 35 }))
    .map(([first, rest]) => [[first], ...rest]),
);
const lastRound = fc.tuple(stepOf('call_off'), stepOf(...ARRIVING), stepOf('confirm', 'cancel', ...BY_STAFF));

/** `offer` by person 0 is to person 1. */
const by = (person: number, ...actions: string[]) => actions.map((action) => [{ action, person, capacity: 1, age: 0 }]);
/** Too rare to leave to chance. */
const EXAMPLES = [
  by(0, 'register', 'strand', 'sent'),
  by(0, 'approval', 'register', 'confirm', 'decline', 'register', 'confirm'),
  [...by(0, 'add', 'offer', 'take_back', 'offer'), ...by(1, 'accept')],
  [
    ...by(0, 'approval', 'add', 'offer'),
    ...by(2, 'join', 'confirm'),
    ...by(3, 'add'),
    ...by(1, 'accept', 'approve'),
    ...by(2, 'approve'),
  ],
].map((rounds) => [rounds, by(0, 'call_off')[0]]);

const visible = ({ entries }: Model) =>
  entries.map(({ email, status, sent }) => ({ email, status, sent: sent.toSorted() }));

test('any mix of steps, alone or at once, ends as some order of them would by the rules, with the same mail', async () => {
  const moves = new Set<string>();
  await fc.assert(
    fc.asyncProperty(journey, lastRound, async (rounds, last) => {
      const event = await publish(uniqueName('model'), 2);
      // Orders that end alike to the eye may differ within, so all of them are carried on.
      let models: Model[] = [{ capacity: 2, cancelled: false, entries: [], moves: [] }];
      let rows = [];
      for (const steps of [...rounds, last]) {
        const targetOf = ({ person, age }: Step) =>
          rows.flatMap((row, index) => (row.email === emailOf(person) ? [index] : [])).at(-1 - age) ?? -1;
        await Promise.all(steps.map((step) => applyToDatabase(event, step, rows[targetOf(step)])));
        const possible = models.flatMap((model) =>
          orderings(steps).map((order) =>
            order.reduce((state, step) => applyToModel(state, step, targetOf(step)), model),
          ),
        );

        const seatedBefore = rows.filter(isSeated).length;
        const capacities = [models[0], ...steps.filter((step) => step.action === 'capacity')].map(
          (each) => each.capacity,
        );
        rows = await rowsOf(event.id);
        const shown = toPublicEvent(await findPublishedEvent(db, event.slug));
        const found = { capacity: shown.max_participants, entries: visible({ entries: rows }) };
        const seen = (model: Model) => ({ capacity: model.capacity, entries: visible(model) });
        expect(possible.map(seen)).toContainEqual(found);
        const matching = possible.filter((model) => JSON.stringify(seen(model)) === JSON.stringify(found));
        models = [...new Map(matching.map((model) => [JSON.stringify(model.entries), model])).values()];

        const seated = rows.filter(isSeated).length;
        const raised = steps.filter(({ action }) => action.endsWith('_raising')).length;
        const waiting = rows.filter((row) => row.status === 'waiting').length;
        expect(seated, 'no seat beyond capacity').toBeLessThanOrEqual(Math.max(seatedBefore, ...capacities) + raised);
        expect(shown.available_slots, 'the public count').toBe(Math.max(0, found.capacity - seated - waiting));
      }
      for (const name of models[0].moves) moves.add(name);
    }),
    { seed: 20_270_310, numRuns: 40, examples: EXAMPLES, endOnFailure: true },
  );
  expect(moves).toEqual(new Set(Object.keys(MOVES)));
}, 600_000);

test.each(Object.entries(STATUSES))('the database and the table agree on what %s means', async (status, meaning) => {
  const event = await publish(uniqueName('meaning'), 5);
  const insert = (as: string) =>
    query(sql`
      insert into registrations (event_id, status, fullname, email, company, job_title)
      values (${event.id}, ${as}, 'A', 'a@example.com', 'B', 'C')`);
  await insert(status);
  expect((await findPublishedEvent(db, event.slug)).seats_taken).toBe(Number(meaning.holdsSeat));
  expect(await insert('pending').then(() => false, Boolean)).toBe(meaning.claimsAddress);
});

const blocked = async () =>
  (await server.query(`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`))
    .length;

test.each([
  ['confirm', ['confirmed', 'waiting']],
  ['lapse', ['expired', 'pending']],
])('a confirmation that lands while the hold is being expired has one outcome: %s', async (first, statuses) => {
  const event = await publish(uniqueName('race'), 1);
  const link = { id: (await ask(event.id, 1)).registrationId, event_id: event.id };
  await ask(event.id, 2, { willWait: true });
  if (first === 'confirm') await runOut(link.id);

  // The loser has seen a row that lets it win, and waits for the winner to commit.
  const { loser } = await changeSeats(db, event.id, async (tx) => {
    await moveOne(tx, first, link);
    const started = { loser: first === 'confirm' ? settleEvent(db, event.id) : confirmLink(db, link) };
    await expect.poll(blocked).toBe(1);
    return started;
  });
  await loser;
  expect((await rowsOf(event.id)).map((row) => row.status)).toEqual(statuses);
  expect((await findPublishedEvent(db, event.slug)).seats_taken).toBe(1);
});

const mailsOf = async (eventId: number, kind: string) =>
  (await rowsOf(eventId)).map((row) => row.sent.filter((each) => each === kind).length);

test('workers that look at once remind each attendee once', async () => {
  const event = await publish(uniqueName('remind'), 20);
  for (let person = 0; person < 20; person += 1)
    await confirmLink(db, { id: (await ask(event.id, person)).registrationId, event_id: event.id });
  await queueReminders(db, 24 * HOUR);
  expect(await mailsOf(event.id, 'reminder')).toEqual(Array(20).fill(0));
  await Promise.all(Array.from({ length: 6 }, () => queueReminders(db, 120 * HOUR)));
  await queueReminders(db, 120 * HOUR);
  expect(await mailsOf(event.id, 'reminder')).toEqual(Array(20).fill(1));
});

test('a hold is nudged once, in its last quarter, however the event cuts it short', async () => {
  const event = await publish(uniqueName('nudge'), 9);
  // Hours since the seat was given, and until the hold ends. The event is in 100.
  const holds = [
    [17, 7],
    [19, 5],
    [25, -1],
    [1, null],
    [400, 200],
  ];
  for (const [person, [age, left]] of holds.entries()) {
    const { registrationId } = await ask(event.id, person);
    await query(sql`
      update registrations set seated_at = ${inHours(-Number(age))}, hold_ends_at = ${left && inHours(left)} where id = ${registrationId}`);
  }
  await Promise.all([1, 2, 3].map(() => queueNudges(db, 24 * HOUR)));
  expect(await mailsOf(event.id, 'nudge')).toEqual([0, 1, 0, 0, 0]);
  await queueNudges(db, 600 * HOUR);
  expect((await mailsOf(event.id, 'nudge')).at(-1)).toBe(1);
});
