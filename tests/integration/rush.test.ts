import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { linkToken } from '#server/core/registrations/tokens.ts';
import { messages } from '#shared/messages.ts';
import { callApi } from '#tests/harness/http.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { partnerBody } from './registrants.ts';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, cores: 2, workers: 0 });
});
afterAll(() => stack?.stop());

function rush(eventId: number, bodies: object[], headers = {}) {
  return Promise.all(
    bodies.map((body, index) =>
      callApi(`${stack.cores[index % 2].url}/api/events/${eventId}/register`, {
        body,
        headers: { authorization: `Bearer ${stack.env.CORE_API_TOKEN}`, ...headers },
      }),
    ),
  );
}

const crowd = (size: number) => Array.from({ length: size }, () => registrationBody());
const count = async (from: string) => (await stack.query(`select count(*)::int as n from ${from}`))[0].n;

/** Holds the event's row from outside, as a slow commit would. */
async function whileEventIsLocked<T>(eventId: number, work: () => Promise<T>) {
  const client = new pg.Client(stack.env.DATABASE_URL);
  await client.connect();
  try {
    await client.query(`begin; select from events where id = ${eventId} for no key update`);
    return await work();
  } finally {
    await client.end();
  }
}

function undoAfterTest(statement: string) {
  onTestFinished(async () => {
    await stack.query(statement);
  });
}

/** Changes the schema for one test. `definition` selects the statement that puts it back. */
async function alterForThisTest(change: string, definition: string) {
  const [{ undo }] = await stack.query<{ undo: string }>(`select ${definition} as undo`);
  await stack.query(change);
  undoAfterTest(undo);
}

const removeLock = () =>
  alterForThisTest(
    `create or replace function lock_event(wanted integer) returns setof events language sql
      as 'select * from events where id = wanted'`,
    `pg_get_functiondef('lock_event'::regproc)`,
  );

const blockedCores = () => count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`);

/** 200 people, with both cores made to reach the seats at the same moment. */
async function contest(seats: number) {
  const event = await stack.publishEvent({ max_participants: seats });
  const { answers } = await whileEventIsLocked(event.id, async () => {
    const started = { answers: rush(event.id, crowd(200)) };
    await expect.poll(blockedCores).toBe(2);
    return started;
  });
  const codes = (await answers).map((answer) => answer.body.code ?? 'seated');
  return {
    seated: codes.filter((code) => code === 'seated').length,
    full: codes.filter((code) => code === 'full').length,
    rows: await count(`registrations where event_id = ${event.id}`),
    mails: await count(`outbox join registrations r on r.id = registration_id where event_id = ${event.id}`),
  };
}

test.each([10, 1])('200 people over two cores get exactly the %i seats', async (seats) => {
  expect(await contest(seats)).toEqual({ seated: seats, full: 200 - seats, rows: seats, mails: seats });
});

test.each([false, true])(
  'approvals, invitations, transfers and an import race visitors for 40 seats (approval: %s)',
  async (approval) => {
    const event = await stack.publishEvent({ max_participants: 40, waitlist: true, approval });
    const call = (index: number, path: string, body: object) =>
      callApi(stack.cores[index % 2].url + path, {
        body,
        headers: {
          authorization: `Bearer ${stack.env[path.startsWith('/api') ? 'CORE_API_TOKEN' : 'OPERATOR_TOKEN']}`,
        },
      });
    const staff = `/operator/events/${event.slug}`;
    const idsOf = async (which: string) =>
      (await stack.query(`select id from registrations where event_id = ${event.id} and ${which}`)).map(({ id }) =>
        String(id),
      );
    const tokenOf = (purpose, id: string) => linkToken(String(stack.env.APP_SECRET), purpose, id);
    const people = (size: number) => Array.from({ length: size }, () => ({ full_name: 'A', email: uniqueEmail() }));

    for (const person of people(10)) await call(0, `${staff}/guests`, person);
    const givers = await idsOf(`status = 'confirmed'`);
    for (const id of givers)
      await call(0, `/api/guest/${tokenOf('guest', id)}/pass`, { colleague_email: uniqueEmail() });
    await call(0, `${staff}/invitations`, { people: people(20) });
    await stack.query(`
    insert into registrations (event_id, status, fullname, email, company, job_title)
    select ${event.id}, 'in_review', 'A', n || '@review.example', 'B', 'C' from generate_series(1, 20) n`);
    const [offers, requests] = [await idsOf('accept_by is not null'), await idsOf(`status = 'in_review'`)];
    const list = `Name,Email\n${people(15)
      .map(({ email }) => `A,${email}`)
      .join('\n')}`;

    const { answers } = await whileEventIsLocked(event.id, async () => {
      const sent = [
        fetch(`${stack.cores[0].url}${staff}/guests/import`, {
          method: 'POST',
          body: list,
          headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
        }),
        // Each twice, once at either core.
        ...[0, 1].flatMap((core) => [
          ...offers.map((id) => call(core, `/api/invitation/${tokenOf('invitation', id)}`, registrationBody())),
          call(core, `${staff}/review`, { decision: 'approve', ids: requests }),
          ...crowd(30).map((body) => call(core, `/api/events/${event.id}/register`, body)),
        ]),
      ];
      await expect.poll(blockedCores).toBeGreaterThan(3);
      return { answers: Promise.all(sent) };
    });
    expect((await answers).filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    await call(0, `${staff}/review`, { decision: 'approve', ids: [...offers, ...requests] });

    expect(await idsOf(`status in ('pending', 'confirmed')`)).toHaveLength(40);
    expect(await count(`events where id = ${event.id} and seats_taken = 40`)).toBe(1);
    expect((await idsOf(`ended_by = 'transfer'`)).toSorted()).toEqual(givers.toSorted());
    expect(await idsOf(`passed_from is not null and status = 'confirmed'`)).toHaveLength(10);
    expect(await idsOf(`status = 'in_review' or accept_by is not null`)).toEqual([]);
    expect(
      await count(`(select from outbox where kind = 'confirmed' group by registration_id having count(*) > 1) twice`),
    ).toBe(0);
  },
);

test('one request repeated to both cores is one registration', async () => {
  const event = await stack.publishEvent({ max_participants: 10 });
  const answers = await rush(event.id, Array(20).fill(registrationBody()), { 'idempotency-key': crypto.randomUUID() });
  expect(answers.map((answer) => answer.status)).toEqual(Array(20).fill(200));
  expect(new Set(answers.map((answer) => answer.body.registration_id)).size).toBe(1);
});

test('a sold-out crowd is answered while the row of the event is locked', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  await stack.register(event.id);
  const answers = await whileEventIsLocked(event.id, () =>
    rush(event.id, crowd(50), { 'idempotency-key': 'sold-out' }),
  );
  expect(answers.map((answer) => answer.body.code)).toEqual(Array(50).fill('full'));
});

test('a registration that the database refuses fails none of its neighbours', async () => {
  await stack.query(`alter table registrations add constraint refused check (fullname <> 'Refused')`);
  undoAfterTest('alter table registrations drop constraint refused');
  const event = await stack.publishEvent();
  const answers = await rush(event.id, crowd(60).with(40, registrationBody({ fullname: 'Refused' })));
  expect(answers.map((answer) => answer.status)).toEqual(Array(60).fill(200).with(40, 500));
  expect(await count(`registrations where event_id = ${event.id}`)).toBe(59);
  await expect.poll(() => stack.output()).toContain('Request failed');
  expect(stack.output()).not.toContain('@example.com');
});

test('a lead keeps the time and wording of its consent', async () => {
  await stack.coreApi('/api/partner', { body: partnerBody({ consent: 1 }) });
  await stack.coreApi('/api/partner', { body: partnerBody({ consent: 0 }) });
  expect(await stack.query('select consented_at, consent_wording from leads order by position')).toEqual([
    { consented_at: expect.any(Date), consent_wording: messages.leads.consent },
    { consented_at: null, consent_wording: null },
  ]);
});

test('without the lock, the database still refuses to overbook', async () => {
  await removeLock();
  expect(await contest(1)).toMatchObject({ seated: 1, rows: 1 });
});

test('control: without the lock and the constraint, the same contest overbooks', async () => {
  await removeLock();
  await alterForThisTest(
    'drop trigger refuse_overbooking on events',
    `(select pg_get_triggerdef(oid) from pg_trigger where tgname = 'refuse_overbooking')`,
  );
  expect((await contest(1)).seated).toBeGreaterThan(1);
});
