import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SLICE } from '#server/core/registrations/move.ts';
import { linkToken } from '#server/core/registrations/tokens.ts';
import { writeEventFile } from '#tests/harness/content.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { inHours, partnerBody } from './registrants.ts';

const CROWD = 2 * SLICE + 100;
const DATES = { event_date: inHours(200), registration_deadline: inHours(100) };

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, env: { DATABASE_POOL_SIZE: '3' } });
  await stack.worker.kill();
});
afterAll(() => stack?.stop());

function addGuests(eventId: number, status: string, count = CROWD) {
  return stack.query(
    `insert into registrations (event_id, status, fullname, email, company, job_title, reminded_at)
     select $1, $2, 'Guest', $2 || n || '@example.com', 'PT Contoh', 'CISO', now() from generate_series(1, $3) n returning id`,
    [eventId, status, count],
  );
}

/** The rows that one transaction writes share its time. */
async function mailPerTransaction(eventId: number, kind: string) {
  const rows = await stack.query(
    `select count(*)::int from outbox join registrations r on r.id = registration_id
     where event_id = $1 and kind = $2 group by outbox.created_at order by outbox.created_at`,
    [eventId, kind],
  );
  return rows.map((row) => row.count);
}
const IN_SLICES = [SLICE, SLICE, 100];

test('a cancellation goes in slices, and reaches everyone', async () => {
  const event = await stack.publishEvent();
  await addGuests(event.id, 'confirmed');
  expect((await stack.cli(['events', 'cancel', event.slug])).stdout).toContain('1,100 people will be mailed');
  expect(await mailPerTransaction(event.id, 'event_cancelled')).toEqual(IN_SLICES);
});

test('also when nobody has opened a link', async () => {
  const event = await stack.publishEvent();
  await addGuests(event.id, 'unverified');
  await stack.cli(['events', 'cancel', event.slug]);
  expect(await mailPerTransaction(event.id, 'event_cancelled')).toEqual(IN_SLICES);
});

test('holds that ran out with no worker are ended in slices by the next visitor', async () => {
  const event = await stack.publishEvent({ max_participants: CROWD });
  await addGuests(event.id, 'pending');
  await stack.query('update registrations set hold_ends_at = now() where event_id = $1', [event.id]);
  expect((await stack.register(event.id)).status).toBe(200);
  const ended = await stack.query(
    `select count(*)::int from registrations where event_id = $1 and status = 'expired' group by ended_at order by 1 desc`,
    [event.id],
  );
  expect(ended.map((row) => row.count)).toEqual(IN_SLICES);
});

test('so does a move, and a second one adds no mail for someone who has yet to get the first', async () => {
  const { id, slug } = await stack.publishEvent(DATES);
  await addGuests(id, 'confirmed');
  await stack.publishEvent({ ...DATES, slug, event_date: inHours(300) });
  await stack.publishEvent({ ...DATES, slug, event_date: inHours(400) });
  expect(await mailPerTransaction(id, 'event_changed')).toEqual(IN_SLICES);
  expect(await stack.query('select from registrations where event_id = $1 and reminded_at is not null', [id])).toEqual(
    [],
  );
});

test('so do the offers of a raised capacity', async () => {
  const fields = { ...DATES, max_participants: 1, waitlist: true };
  const { id, slug } = await stack.publishEvent(fields);
  await stack.register(id);
  await addGuests(id, 'waiting', CROWD + 5);
  const { file } = writeEventFile(stack.directory, { ...fields, slug, max_participants: CROWD + 1 });
  expect((await stack.cli(['events', 'publish', file])).stdout).toContain('1,100 people will be mailed the offer');
  expect(await mailPerTransaction(id, 'seat_offer')).toEqual(IN_SLICES);
});

const confirm = ({ id }) => stack.coreApi(`/api/events/confirm/${linkToken(stack.env.APP_SECRET, 'confirm', id)}`);

test('a cancellation that core did not finish confirms nobody, and the worker finishes it', async () => {
  const event = await stack.publishEvent();
  const [guest] = await addGuests(event.id, 'pending');
  await stack.query('update events set cancelled_at = now() where id = $1', [event.id]);
  expect((await confirm(guest)).body.reason).toBe('event_cancelled');
  await stack.smtp.down();
  await stack.worker.start();
  onTestFinished(() => stack.worker.kill());
  await expect.poll(() => mailPerTransaction(event.id, 'event_cancelled')).toEqual(IN_SLICES);
});

test('links that wait for one event leave the connections to other events and to leads', async () => {
  const [busy, other] = [await stack.publishEvent(), await stack.publishEvent()];
  const guests = await addGuests(busy.id, 'pending', 15);
  const holder = new pg.Client(stack.env.DATABASE_URL);
  await holder.connect();
  await holder.query(`begin; select from events where id = ${busy.id} for update`);
  const clicks = Promise.all(guests.map(confirm));
  try {
    await expect
      .poll(() =>
        stack.query(`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`),
      )
      .not.toEqual([]);
    expect((await stack.register(other.id)).status).toBe(200);
    expect((await stack.coreApi('/api/partner', { body: partnerBody() })).status).toBe(200);
  } finally {
    await holder.end();
  }
  expect((await clicks).map((answer) => answer.status)).toEqual(Array(15).fill(200));
});

test('erasing finds its remembered answers without reading the others', async () => {
  const event = await stack.publishEvent();
  const { email } = await stack.register(event.id, {}, { headers: { 'idempotency-key': 'to-erase' } });
  await stack.query(`
    insert into idempotent_answers select n, jsonb_build_object('registrationId', gen_random_uuid()), now() + interval '1 day'
    from generate_series(1, 20000) n`);
  async function counters() {
    // A connection reports what it did when it closes, if not before.
    await stack.core.restart();
    const [row] = await stack.query(
      `select seq_tup_read::int as read, n_tup_del::int as deleted from pg_stat_user_tables where relname = 'idempotent_answers'`,
    );
    return row;
  }
  const before = await counters();
  await stack.cli(['erase', email, '--yes']);
  await expect.poll(async () => (await counters()).deleted).toBe(before.deleted + 1);
  expect((await counters()).read - before.read).toBeLessThan(1000);
});
