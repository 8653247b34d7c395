import { sql } from 'kysely';
import { Registry } from 'prom-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { migrate } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { MAX_EVENTS } from '#server/core/gauges/current-events.ts';
import { MAX_COUNT, registerStateGauges } from '#server/core/gauges/state-gauges.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { parseMetrics } from '#tests/harness/metrics.ts';
import { createDatabase } from '#tests/harness/postgres.ts';

const registry = new Registry();
const scrape = async () => parseMetrics(await registry.metrics());
let server;
let database;

// A scrape gives up after two seconds, which a loaded machine can take.
const readable = () => expect.poll(scrape);

beforeAll(async () => {
  server = await createDatabase();
  const log = createCommandLogger();
  database = openPostgres(server.url, 5, log);
  await migrate(database.db);
  await server.query(`update migrations set applied_at = now() - interval '30 days'`);
  registerStateGauges({ db: database.db, log, registry });
});

afterAll(async () => {
  await database?.close();
  await server?.drop();
});

function addEvent(slug, { seats = null, taken = 0, closesIn = '1 day', published = true } = {}) {
  return server.query(
    `insert into events (slug, title, description, event_type, event_date, registration_deadline, max_participants, seats_taken, published)
     values ($1, '', '', 'online', now() + '2 days', now() + $2::interval, $3, $4, $5)`,
    [slug, closesIn, seats, taken, published],
  );
}

const eventSeries = async () =>
  Object.fromEntries(Object.entries(await scrape()).filter(([name]) => name.startsWith('gardawan_event_seats_')));

test('reports seats for open events only, and forgets an event that closes', async () => {
  await addEvent('open', { seats: 10, taken: 3 });
  await addEvent('shrunk', { seats: 2, taken: 5 });
  await addEvent('unlimited', { taken: 7 });
  await addEvent('closed', { seats: 10, closesIn: '-1 hour' });
  await addEvent('draft', { seats: 10, published: false });
  const unlimited = { 'gardawan_event_seats_taken{event="unlimited"}': 7 };
  await expect.poll(eventSeries).toEqual({
    'gardawan_event_seats_taken{event="open"}': 3,
    'gardawan_event_seats_left{event="open"}': 7,
    'gardawan_event_seats_taken{event="shrunk"}': 5,
    'gardawan_event_seats_left{event="shrunk"}': 0,
    ...unlimited,
  });
  await server.query(`update events set cancelled_at = now() where slug <> 'unlimited'`);
  await expect.poll(eventSeries).toEqual(unlimited);
});

let people = 0;

/** Registrations with these columns, whose link was accepted `mailed` ago. */
async function addPeople(slug, count, columns, { mailed = '15 minutes', kind = 'confirm', sent = true } = {}) {
  const rows = Array.from({ length: count }, () => ({ email: `${(people += 1)}@example.com`, ...columns }));
  const names = Object.keys(rows[0]).join(', ');
  await server.query(
    `with added as (
       insert into registrations (event_id, fullname, company, job_title, ${names})
       select (select id from events where slug = $1), '', '', '', ${names}
       from jsonb_populate_recordset(null::registrations, $2::jsonb) returning id)
     insert into outbox (channel, kind, priority, registration_id, status, finished_at)
     select 'mail', $3, 1, id, $4, now() - $5::interval from added`,
    [slug, JSON.stringify(rows), kind, sent ? 'sent' : 'skipped', mailed],
  );
}

const THEN = '2026-01-01';
const HELD = { status: 'pending', seated_at: THEN };
const OPENED = { status: 'confirmed', seated_at: THEN, confirmed_at: THEN, verified_at: THEN };
const ended = (by) => ({ status: 'expired', seated_at: THEN, end_reason: 'hold_lapsed', ended_by: by });
const UNVERIFIED = { status: 'unverified' };
const VERIFY = { kind: 'verify' };

/** An event's gauges, as `{ 'registrations pending': 3, holds_lapsed: 1 }`. */
async function figuresOf(slug) {
  const series = new RegExp(`^gardawan_event_(\\w+){event="${slug}"(?:,\\w+="(\\w+)")?}$`);
  const named = Object.entries(await scrape()).map(([name, value]) => [series.exec(name)?.slice(1).join(' '), value]);
  return Object.fromEntries(named.flatMap(([name, value]) => (name ? [[name.trim(), value]] : [])));
}

const expectLinks = (slug, opened, unopened) =>
  expect
    .poll(() => figuresOf(slug))
    .toMatchObject({ 'recent_links opened': opened, 'recent_links unopened': unopened });

test('counts an event by status until its door closes', async () => {
  await addEvent('running', { seats: 50, closesIn: '-3 hours' });
  await server.query(`update events set event_date = now() - interval '2 hours' where slug = 'running'`);
  await addPeople('running', 10, { ...HELD, client_key: 'at its budget' });
  await addPeople('running', 9, { ...HELD, client_key: 'one short' });
  await addPeople('running', 4, { status: 'waiting', client_key: 'one short' });
  await addPeople('running', 5, OPENED);
  await addPeople('running', 2, { ...OPENED, attended_at: THEN });
  await addPeople('running', 3, UNVERIFIED);
  await addPeople('running', 1, { status: 'in_review' });
  await addPeople('running', 6, ended('lapse'));
  await addPeople('running', 1, ended('release'));
  await addPeople('running', 1, { ...ended('lapse'), seated_at: null });
  await expect
    .poll(() => figuresOf('running'))
    .toEqual({
      'registrations pending': 19,
      'registrations confirmed': 7,
      'registrations waiting': 4,
      'registrations unverified': 3,
      'registrations in_review': 1,
      holds_lapsed: 6,
      clients_at_budget: 1,
      attended: 2,
      // Its links no longer work, so there is nothing left to mend.
      'recent_links opened': 0,
      'recent_links unopened': 0,
    });
  await server.query(`update events set end_date = now() - interval '61 minutes' where slug = 'running'`);
  await expect.poll(() => figuresOf('running')).toEqual({});
});

test('unopened links are not hidden by earlier guests, by an import or by their holds lapsing', async () => {
  await addEvent('spam');
  await addPeople('spam', 42, HELD);
  await addPeople('spam', 2, OPENED);
  await expectLinks('spam', 2, 42);
  await addPeople('spam', 300, OPENED, { mailed: '1 day' });
  await addPeople('spam', 300, { status: 'confirmed' }, { kind: 'confirmed', mailed: '11 minutes' });
  await expectLinks('spam', 8, 42);
  await server.query(
    `update registrations set status = 'expired', end_reason = 'hold_lapsed', ended_by = 'lapse'
     where status = 'pending' and event_id = (select id from events where slug = 'spam')`,
  );
  await expect.poll(() => figuresOf('spam')).toMatchObject({ holds_lapsed: 42, 'recent_links unopened': 42 });
});

test('links from before the upgrade that began to record their opening do not count', async ({ onTestFinished }) => {
  const upgraded = (ago) => server.query('update migrations set applied_at = now() - $1::interval', [ago]);
  onTestFinished(() => upgraded('30 days'));
  await addEvent('upgraded');
  await addPeople('upgraded', 30, HELD, { mailed: '1 day' });
  await addPeople('upgraded', 3, OPENED);
  await expectLinks('upgraded', 3, 30);
  await upgraded('2 hours');
  await expectLinks('upgraded', 3, 0);
});

test('a link counts only once its person has had the time and a reason to open it', async () => {
  await addEvent('healthy');
  await addPeople('healthy', 30, HELD, { mailed: '9 minutes' });
  await addPeople('healthy', 30, HELD, { sent: false });
  await addPeople('healthy', 30, ended('lapse'), { mailed: '8 days' });
  await addPeople('healthy', 30, UNVERIFIED, { kind: 'invitation' });
  await addPeople('healthy', 30, { status: 'confirmed', confirmed_at: THEN });
  await addPeople('healthy', 30, ended('release'));
  await addPeople('healthy', 1, { status: 'cancelled', ended_by: 'cancel' });
  await expectLinks('healthy', 1, 0);
});

test('at a private event each address counts once, and not while its link may have found the event full', async () => {
  await addEvent('private', { seats: 10 });
  await addPeople('private', 20, UNVERIFIED, VERIFY);
  await addPeople('private', 3, { ...UNVERIFIED, email: 'thrice@example.com' }, VERIFY);
  await addPeople('private', 2, { status: 'in_review', verified_at: THEN }, VERIFY);
  await addPeople('private', 1, { status: 'confirmed', email: 'added@example.com' }, { kind: 'confirmed' });
  await addPeople('private', 1, { ...UNVERIFIED, email: 'added@example.com' }, VERIFY);
  await expectLinks('private', 2, 21);
  await addPeople('private', 8, OPENED, VERIFY);
  await expectLinks('private', 10, 0);
  await server.query(`update events set waitlist = true where slug = 'private'`);
  await expectLinks('private', 10, 21);
});

test('labels no more than a fixed number of events', async () => {
  for (let count = 0; count < MAX_EVENTS + 5; count += 1) await addEvent(`event-${count}`);
  const eventsOf = async (metric) => Object.keys(await scrape()).filter((name) => name.startsWith(`${metric}{`));
  await expect.poll(() => eventsOf('gardawan_event_seats_taken')).toHaveLength(MAX_EVENTS);
  await expect.poll(() => eventsOf('gardawan_event_holds_lapsed')).toHaveLength(MAX_EVENTS);
});

test('counts the outbox up to a limit, and still finds its oldest mail', async () => {
  const [lead] = await server.query(
    `insert into leads (kind, full_name, email, phone, company, job_title, message) values ('demo', '', '', '', '', '', '') returning id`,
  );
  const add = (rows, channel, status, age) =>
    server.query(
      `insert into outbox (channel, kind, priority, lead_id, status, created_at)
       select $1, 'lead', 2, $2, $3, now() - $4::interval from generate_series(1, $5::int)`,
      [channel, lead.id, status, age, rows],
    );
  await add(MAX_COUNT, 'mail', 'pending', '1 minute');
  await add(1, 'mail', 'pending', '1 day');
  await add(4, 'mail', 'sent', '9 days');
  await add(3, 'webhook', 'failed', '9 days');
  await readable().toMatchObject({
    'gardawan_outbox_pending{channel="mail"}': MAX_COUNT,
    'gardawan_outbox_oldest_pending_seconds{channel="mail"}': expect.closeTo(86_400, -3),
    'gardawan_outbox_failed{channel="mail"}': 0,
    'gardawan_outbox_pending{channel="webhook"}': 0,
    'gardawan_outbox_oldest_pending_seconds{channel="webhook"}': 0,
    'gardawan_outbox_failed{channel="webhook"}': 3,
  });
});

test('answers while the database hangs, with no stale figure and no pile of queries', async () => {
  await database.db.transaction().execute(async (tx) => {
    await sql`lock table events`.execute(tx);
    const first = scrape();
    await expect.poll(() => database.poolUsage().busy).toBe(2);
    expect(await Promise.all([first, scrape()])).toEqual([{ gardawan_database_up: 0 }, { gardawan_database_up: 0 }]);
    expect(database.poolUsage().busy).toBe(2);
  });
  await readable().toMatchObject({ gardawan_database_up: 1 });
});
