import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { scrape } from '#tests/harness/metrics.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { callOf, confirmed, freeSeats, HOUR, inHours, registered, waiting } from './registrants.ts';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, env: { RETRY_DELAY: '50ms', SMTP_CONNECTIONS: '1' } });
});
afterEach(() => stack.smtp.script({}));
afterAll(() => stack?.stop());

async function standing(email: string) {
  const [row] = await stack.query(
    `select r.status as registration, hold_ends_at, o.status as mail, attempts, last_error, o.id
     from registrations r join outbox o on registration_id = r.id where email = $1 order by o.id`,
    [email],
  );
  return row;
}

function refuseNext(refusal: { code: number; text: string }) {
  const business_email = uniqueEmail();
  const text = refusal.text.replace('ADDRESS', business_email);
  stack.smtp.script({ refuse: (recipient) => (recipient === business_email ? { ...refusal, text } : undefined) });
  return business_email;
}

/** Keeps the worker's one connection busy until the returned function is called. */
async function stallMail(eventId: number) {
  // After an outage of Redis the mail would hold the bypass, and leave the queue's consumer free to take the next.
  await expect.poll(() => scrape(stack.worker)).toMatchObject({ 'gardawan_queue_bypassed{channel="mail"}': 0 });
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  stack.smtp.script({ onAccept: () => gate });
  await registered(stack, eventId);
  return release;
}

test.each([
  { code: 451, text: '4.3.0 Try later' },
  { code: 550, text: '5.7.1 Relaying denied' },
  { code: 554, text: '5.4.5 Daily sending quota exceeded' },
])('$code $text costs no seat, and the hold starts when the mail is accepted', async (refusal) => {
  const event = await stack.publishEvent({ max_participants: 1 });
  const { email } = await stack.register(event.id, { business_email: refuseNext(refusal) });
  await expect.poll(async () => (await standing(email)).attempts).toBeGreaterThan(2);
  expect(await standing(email)).toMatchObject({
    registration: 'pending',
    hold_ends_at: null,
    last_error: expect.stringContaining(refusal.text),
  });

  const mendedAt = Date.now();
  stack.smtp.script({});
  await expect.poll(async () => (await standing(email)).mail).toBe('sent');
  expect((await standing(email)).hold_ends_at.getTime()).toBeGreaterThanOrEqual(mendedAt + 24 * HOUR);
});

test('a mailbox that does not exist frees its seat, and the failure is kept without the address', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  const { email } = await stack.register(event.id, {
    business_email: refuseNext({ code: 550, text: '5.1.1 <ADDRESS>: User unknown' }),
  });
  await expect.poll(() => standing(email)).toMatchObject({ registration: 'expired', mail: 'failed', attempts: 1 });
  expect((await standing(email)).last_error).toContain('5.1.1 <[address]>: User unknown');
  expect(await freeSeats(stack, event.slug)).toBe(1);
  expect(stack.output()).not.toContain(email);
});

test.each([
  ['4.3.0 Try later', 'unverified'],
  ['4.1.2 Domain not found', 'expired'],
])('after a day of "%s" the mail is kept as failed, and the registration is %s', async (text, registration) => {
  const event = await stack.publishEvent();
  const { email } = await stack.register(event.id, { business_email: refuseNext({ code: 451, text }) });
  await expect.poll(async () => (await standing(email)).attempts).toBeGreaterThan(1);
  expect((await standing(email)).registration).toBe('pending');
  await expect
    .poll(async () => {
      await stack.query(`update outbox set failing_since = now() - interval '25 hours' where id = $1`, [
        (await standing(email)).id,
      ]);
      return standing(email);
    })
    .toMatchObject({ registration, mail: 'failed' });
});

test('a hold ends when its event starts, whether or not the mail got through', async () => {
  const event = await stack.publishEvent();
  const { email, mail } = await registered(stack, event.id);
  const unreached = await stack.register(event.id, { business_email: refuseNext({ code: 451, text: 'Try later' }) });
  await stack.query('update events set event_date = now(), registration_deadline = now() where id = $1', [event.id]);
  expect((await stack.coreApi(callOf(mail, 'confirm'))).status).toBe(404);
  for (const each of [email, unreached.email])
    await expect.poll(() => standing(each)).toMatchObject({ registration: 'expired' });
});

test('resending extends no hold, and stops at three a day', async () => {
  const event = await stack.publishEvent();
  const { email } = await registered(stack, event.id);
  await expect.poll(async () => (await standing(email)).mail).toBe('sent');
  const { hold_ends_at } = await standing(email);
  const statuses = [];
  for (let round = 0; round < 4; round += 1) {
    statuses.push((await stack.coreApi(`/api/events/${event.id}/resend`, { body: { business_email: email } })).status);
    await stack.query(`update outbox set created_at = created_at - interval '1 hour' where resent`);
  }
  expect(statuses).toEqual([200, 200, 200, 429]);
  await expect.poll(() => stack.query(`select from outbox where resent and status = 'sent'`)).toHaveLength(3);
  expect((await standing(email)).hold_ends_at).toEqual(hold_ends_at);
});

test.each([
  ['is flushed', () => stack.redis.flush()],
  [
    'evicts the list of waiting jobs',
    () => stack.redis.command('DEL', 'gardawan:queue:mail:prioritized', 'gardawan:queue:mail:marker'),
  ],
])('every waiting mail arrives, once, after Redis %s', async (_fault, strike) => {
  const event = await stack.publishEvent();
  const release = await stallMail(event.id);
  const crowd = await Promise.all(Array.from({ length: 10 }, () => stack.register(event.id)));
  await expect
    .poll(async () => Number(await stack.redis.command('ZCARD', 'gardawan:queue:mail:prioritized')))
    .toBeGreaterThanOrEqual(10);
  await strike();
  release();
  await expect
    .poll(() => stack.query(`select from outbox where status = 'pending' and channel = 'mail'`))
    .toHaveLength(0);
  for (const { email } of crowd) expect(await stack.mailbox.to(email)).toHaveLength(1);
});

test('mail goes once Redis comes, to a worker that started without it or lost it', async () => {
  const event = await stack.publishEvent();
  for (const restartWorker of [false, true]) {
    await stack.redis.kill();
    if (restartWorker) await stack.worker.restart();
    const { email } = await stack.register(event.id);
    expect((await fetch(`${stack.worker.opsUrl}/readyz`)).status).toBe(200);
    await stack.redis.start();
    await stack.mailbox.waitFor(email);
  }
});

test('a confirmation link goes ahead of bulk mail that was queued before it', async () => {
  const fields = { event_date: inHours(200), registration_deadline: inHours(100) };
  const { id, slug } = await stack.publishEvent(fields);
  await stack.query(
    `insert into registrations (event_id, status, fullname, email, company, job_title, confirmed_at)
     select $1, 'confirmed', 'Attendee', 'bulk-' || n || '@example.com', 'PT Contoh', 'CISO', now() from generate_series(1, 130) n`,
    [id],
  );
  const release = await stallMail(id);
  const sentBefore = stack.smtp.deliveries.length;
  await stack.publishEvent({ ...fields, slug, event_location: 'Another hall' });
  await expect
    .poll(async () => Number(await stack.redis.command('ZCARD', 'gardawan:queue:mail:prioritized')))
    .toBeGreaterThanOrEqual(100);
  const { email } = await stack.register(id);
  await expect
    .poll(async () =>
      Number(await stack.redis.command('ZCOUNT', 'gardawan:queue:mail:prioritized', '0', String(2 * 2 ** 32))),
    )
    .toBeGreaterThan(0);
  release();

  const inOrder = () =>
    stack.smtp.deliveries
      .slice(sentBefore)
      .flatMap(({ recipients }) => recipients)
      .filter((to) => to === email || to.startsWith('bulk-'));
  await expect.poll(inOrder).toHaveLength(131);
  expect(inOrder()[0]).toBe(email);
});

test('no row, job or log holds a usable link', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const attendee = await confirmed(stack, event.id);
  await waiting(stack, event.id);
  const [first] = await stack.mailbox.to(attendee.email);
  const tokens = [callOf(first, 'confirm'), callOf(first, 'cancel')].map((path) => path.split('/').at(-1));

  const release = await stallMail((await stack.publishEvent()).id);
  const jobs = await stack.redis.command('KEYS', 'gardawan:queue:mail:delivery-*');
  const jobData = await Promise.all(
    jobs.filter((key) => !key.endsWith(':lock')).map((key) => stack.redis.command('HGET', key, 'data')),
  );
  release();
  expect(jobData.filter(Boolean).length).toBeGreaterThan(0);
  for (const data of jobData.filter(Boolean)) expect(data).toMatch(/^\{"deliveryId":\d+\}$/);

  const [{ dump }] = await stack.query(`select schema_to_xml('public', true, false, '')::text as dump`);
  expect(dump).toContain(attendee.email);
  for (const token of tokens) expect(dump + stack.output()).not.toContain(token);
});
