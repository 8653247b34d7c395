import { sql } from 'kysely';
import { Registry } from 'prom-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { migrate } from '#server/core/db/migrate.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { MAX_COUNT, MAX_EVENTS, registerStateGauges } from '#server/core/state-gauges.ts';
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
  Object.fromEntries(Object.entries(await scrape()).filter(([name]) => name.startsWith('gardawan_event_')));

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

test('labels no more than a fixed number of events', async () => {
  for (let count = 0; count < MAX_EVENTS + 5; count += 1) await addEvent(`event-${count}`);
  await expect.poll(async () => Object.keys(await eventSeries())).toHaveLength(MAX_EVENTS);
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
