import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { waitForMail } from '#tests/harness/audit.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import { callOf, freeSeats, registered, waiting } from './registrants.ts';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, env: { RETRY_DELAY: '10ms' } });
});
afterEach(async () => {
  stack.smtp.script({});
  await stack.smtp.up();
  await waitForMail(stack);
});
afterAll(() => stack?.stop());

const statusesAt = async (eventId: number) =>
  (await stack.query('select status from registrations where event_id = $1 order by position', [eventId])).map(
    (row) => row.status,
  );
const join = (eventId: number) => stack.coreApi(`/api/events/${eventId}/waitlist`, { body: registrationBody() });

/** Makes it a day since each mail began to fail, until `reached` holds. */
function aDayPasses(reached: () => Promise<unknown>) {
  return expect.poll(async () => {
    await stack.query(`update outbox set failing_since = now() - interval '25 hours' where failing_since is not null`);
    return reached();
  });
}

test('when no mail goes for a day the hold ends, the line waits, and the first in it is mailed and seated later', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  await stack.smtp.down();
  const { email } = await stack.register(event.id);
  await join(event.id);
  await aDayPasses(() => statusesAt(event.id)).toEqual(['unverified', 'waiting']);

  // Another day, and its link is still being tried.
  const tries = async () =>
    (await stack.query(`select attempts from outbox where kind = 'verify' and status = 'pending'`))[0]?.attempts;
  await aDayPasses(tries).toBeGreaterThan(7);
  expect(await statusesAt(event.id)).toEqual(['unverified', 'waiting']);
  expect((await stack.register(event.id)).body.code).toBe('full');

  await stack.smtp.up();
  const mail = await stack.mailbox.waitFor(email);
  expect(mail.text).toContain('we could not send email for a while');
  await expect.poll(() => statusesAt(event.id)).toEqual(['pending', 'waiting']);
  expect((await stack.coreApi(callOf(mail, 'confirm'))).status).toBe(200);
});

test('with nobody in line the seat is free meanwhile, and a late link says that the event is full', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  await stack.smtp.down();
  const { email } = await stack.register(event.id);
  await aDayPasses(() => freeSeats(stack, event.slug)).toBe(1);
  await stack.register(event.id);
  await stack.smtp.up();
  const answer = await stack.coreApi(callOf(await stack.mailbox.waitFor(email), 'confirm'));
  expect(answer.body).toMatchObject({ code: 'full', reason: 'event_full' });
});

test('a full mailbox does not hold up the line of a site that is sending nothing else', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const first = await registered(stack, event.id);
  const { email } = await waiting(stack, event.id);
  await waiting(stack, event.id);
  await waitForMail(stack);
  stack.smtp.script({ refuse: (to) => (to === email ? { code: 552, text: '5.2.2 Mailbox full' } : undefined) });
  await stack.coreApi(callOf(first.mail, 'cancel'), { body: {} });
  await expect
    .poll(async () => {
      await stack.query(
        `update outbox set failing_since = now() - interval '25 hours' where failing_since is not null`,
      );
      await stack.query(`update outbox set finished_at = now() - interval '26 hours' where status = 'sent'`);
      return statusesAt(event.id);
    })
    .toEqual(['cancelled', 'unverified', 'pending']);
});

test('after an outage the line does not wait for someone whose link still cannot be sent', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  await stack.smtp.down();
  const { email } = await stack.register(event.id);
  await join(event.id);
  await aDayPasses(() => statusesAt(event.id)).toEqual(['unverified', 'waiting']);
  stack.smtp.script({ refuse: (to) => (to === email ? { code: 452, text: '4.2.2 Mailbox full' } : undefined) });
  await stack.smtp.up();
  await expect.poll(() => statusesAt(event.id)).toEqual(['unverified', 'pending']);
});

test('when one link alone cannot be sent, the line moves on', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const business_email = uniqueEmail();
  stack.smtp.script({
    refuse: (to) => (to === business_email ? { code: 451, text: '4.7.1 Try again later' } : undefined),
  });
  await stack.register(event.id, { business_email });
  await waiting(stack, event.id);
  await expect
    .poll(() => stack.query(`select from outbox where kind = 'waitlisted' and status = 'pending'`))
    .toEqual([]);
  await aDayPasses(() => statusesAt(event.id)).toEqual(['unverified', 'pending']);
});

test('a hold whose link an earlier release gave up on gets its link and its end', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  await stack.worker.kill();
  const { email, body } = await stack.register(event.id);
  await stack.query(`update outbox set status = 'failed' where registration_id = $1`, [body.registration_id]);
  await stack.worker.start();
  await stack.mailbox.waitFor(email);
  await expect
    .poll(() => stack.query('select status, hold_ends_at from registrations where email = $1', [email]))
    .toEqual([{ status: 'pending', hold_ends_at: expect.any(Date) }]);
});
