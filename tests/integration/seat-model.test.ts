import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { migrate, pendingMigrations } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { findPublishedEvent, toPublicEvent } from '#server/core/events/queries.ts';
import { saveEvent } from '#server/core/events/save-event.ts';
import { cancelOwnRegistration } from '#server/core/registrations/cancel.ts';
import { confirmRegistration } from '#server/core/registrations/confirm.ts';
import { expireHolds } from '#server/core/registrations/holds.ts';
import { queueReminders } from '#server/core/registrations/reminders.ts';
import { takeSeats } from '#server/core/registrations/take-seats.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { registrationBody, uniqueName } from '#tests/harness/visitors.ts';
import { HOUR, inHours } from './registrants.ts';

let server, database, db;
const open = () => openPostgres(server.url, 10, pino({ level: 'silent' }));
beforeAll(async () => {
  server = await createDatabase();
  database = open();
  db = database.db;
});
afterAll(async () => {
  await database?.close();
  await server?.drop();
});

test('processes that start together migrate once, and accept a database that is ahead', async () => {
  const others = [open(), open(), open()];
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
    .execute((tx) => saveEvent(tx, { ...draft, max_participants, waitlist: true, image_id: null }));
  return saved.event;
}

const emailOf = (person: number) => `person-${person}@example.com`;

async function ask(eventId: number, person: number, willWait: boolean) {
  const form = registrationBody({ business_email: emailOf(person) });
  return (await takeSeats(db, eventId, [{ form, willWait, attribution: {}, traceParent: null }]))[0];
}

async function lapse(id: string) {
  await server.query(
    `update registrations set hold_ends_at = now() - interval '1 s' where id = $1 and status = 'pending'`,
    [id],
  );
  await expireHolds(db);
}

const rowsOf = (eventId: number) =>
  server.query('select id, email, status, seated_at from registrations where event_id = $1 order by position', [
    eventId,
  ]);

type Step = { action: string; person: number; capacity: number };
type Model = { capacity: number; entries: { email: string; status: string }[] };

const isSeated = (entry) => entry.status === 'pending' || entry.status === 'confirmed';
const isLive = (entry) => isSeated(entry) || entry.status === 'waiting';

/** The rules, written as plainly as they can be. `target` is the entry that the step's link belongs to. */
function applyToModel(before: Model, step: Step, target: number): Model {
  const model = structuredClone(before);
  const entry = model.entries[target];
  const hasRoom = () => model.entries.filter(isSeated).length < model.capacity;
  const email = emailOf(step.person);
  const isNew = !model.entries.some((each) => each.email === email && isLive(each));
  if (step.action === 'capacity') model.capacity = step.capacity;
  if (step.action === 'register' && isNew && hasRoom()) model.entries.push({ email, status: 'pending' });
  if (step.action === 'join' && isNew) model.entries.push({ email, status: 'waiting' });
  if (step.action === 'confirm' && entry?.status === 'pending') entry.status = 'confirmed';
  if (step.action === 'expire' && entry?.status === 'pending') entry.status = 'expired';
  if (step.action === 'cancel' && entry && isLive(entry)) entry.status = 'cancelled';
  for (const each of model.entries) if (each.status === 'waiting' && hasRoom()) each.status = 'pending';
  return model;
}

function applyToDatabase(event, step: Step, id: string | undefined) {
  if (step.action === 'capacity') return publish(event.slug, step.capacity);
  if (step.action === 'register' || step.action === 'join') return ask(event.id, step.person, step.action === 'join');
  if (!id) return Promise.resolve();
  if (step.action === 'confirm') return confirmRegistration(db, id);
  return step.action === 'cancel' ? cancelOwnRegistration(db, id) : lapse(id);
}

function orderings<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => orderings(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

const step = fc.record({
  action: fc.constantFrom('register', 'register', 'join', 'join', 'join', 'confirm', 'cancel', 'expire', 'capacity'),
  person: fc.integer({ min: 0, max: 7 }),
  capacity: fc.integer({ min: 0, max: 4 }),
});

test('any mix of steps, alone or at once, ends as some order of them would by the rules', async () => {
  const reached = new Set();
  const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 15, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(rounds, async (allRounds) => {
      const event = await publish(uniqueName('model'), 2);
      let model: Model = { capacity: 2, entries: [] };
      let rows = [];
      for (const round of allRounds) {
        // A hold runs out only if it was held before the round, and only one at a time, since one sweep ends them all.
        const targetOf = (each: Step) => rows.findLastIndex((row) => row.email === emailOf(each.person));
        const expiry = round.find((each) => each.action === 'expire' && rows[targetOf(each)]?.status === 'pending');
        const steps = round.filter((each) => each.action !== 'expire' || each === expiry);
        await Promise.all(steps.map((each) => applyToDatabase(event, each, rows[targetOf(each)]?.id)));
        const possible = orderings(steps).map((order) =>
          order.reduce((state, each) => applyToModel(state, each, targetOf(each)), model),
        );

        const seatedBefore = rows.filter(isSeated).length;
        const largestCapacity = Math.max(
          model.capacity,
          ...steps.filter((each) => each.action === 'capacity').map((each) => each.capacity),
        );
        rows = await rowsOf(event.id);
        const shown = toPublicEvent(await findPublishedEvent(db, event.slug));
        model = { capacity: shown.max_participants, entries: rows.map(({ email, status }) => ({ email, status })) };
        expect(possible).toContainEqual(model);

        const seated = rows.filter(isSeated).length;
        const firstWaiting = rows.findIndex((row) => row.status === 'waiting');
        expect(seated, 'no seat beyond capacity').toBeLessThanOrEqual(Math.max(seatedBefore, largestCapacity));
        expect(shown.available_slots, 'the public count').toBe(Math.max(0, model.capacity - seated));
        if (firstWaiting >= 0) {
          expect(shown.available_slots, 'no seat free while someone waits').toBe(0);
          expect(
            rows.slice(firstWaiting).filter((row) => row.seated_at),
            'nobody overtakes',
          ).toEqual([]);
        }
        for (const row of rows) reached.add(row.status);
      }
    }),
    { seed: 20_270_310, numRuns: 25, endOnFailure: true },
  );
  expect(reached).toEqual(new Set(['pending', 'confirmed', 'waiting', 'expired', 'cancelled']));
});

/** A database whose transaction has begun, and commits only when the test says so. */
async function heldTransaction() {
  const tx = await db.startTransaction().execute();
  const transaction = () => ({ execute: (work) => work(tx) });
  return { db: { getExecutor: () => db.getExecutor(), transaction }, commit: () => tx.commit().execute() };
}

const blocked = async () =>
  (await server.query(`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`))
    .length;

test.each([
  ['confirmed', ['confirmed', 'waiting']],
  ['expired', ['expired', 'pending']],
])('a confirmation that lands while the hold is being expired has one outcome: %s', async (outcome, statuses) => {
  const event = await publish(uniqueName('race'), 1);
  const { registrationId } = await ask(event.id, 1, false);
  await ask(event.id, 2, true);

  // The confirmation begins while the hold is good, and the sweep once it is not, so each believes that it may win.
  const confirming = await heldTransaction();
  const confirm = () => confirmRegistration(confirming.db, registrationId);
  await server.query('update registrations set hold_ends_at = clock_timestamp() where id = $1', [registrationId]);

  let confirmation;
  if (outcome === 'confirmed') {
    confirmation = await confirm();
    const sweep = expireHolds(db);
    await expect.poll(blocked).toBe(1);
    await confirming.commit();
    expect(await sweep).toBe(0);
  } else {
    const sweeping = await heldTransaction();
    await expireHolds(sweeping.db);
    const pending = confirm();
    await expect.poll(blocked).toBe(1);
    await sweeping.commit();
    confirmation = await pending;
    await confirming.commit();
  }
  expect(confirmation.outcome).toBe(outcome);
  expect((await rowsOf(event.id)).map((row) => row.status)).toEqual(statuses);
  expect((await findPublishedEvent(db, event.slug)).seats_taken).toBe(1);
});

test('workers that look at once remind each attendee once', async () => {
  const event = await publish(uniqueName('remind'), 20);
  for (let person = 0; person < 20; person += 1)
    await confirmRegistration(db, (await ask(event.id, person, false)).registrationId);
  const reminders = () =>
    server.query(
      `select from outbox join registrations r on r.id = registration_id where kind = 'reminder' and event_id = $1`,
      [event.id],
    );
  await queueReminders(db, 24 * HOUR);
  expect(await reminders()).toHaveLength(0);
  await Promise.all(Array.from({ length: 6 }, () => queueReminders(db, 120 * HOUR)));
  await queueReminders(db, 120 * HOUR);
  expect(await reminders()).toHaveLength(20);
});
