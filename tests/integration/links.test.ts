import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeEventFile } from '#tests/harness/content.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import {
  callOf,
  confirmed,
  freeSeats,
  HOUR,
  inHours,
  inviteIn,
  partnerBody,
  registered,
  subjectsTo,
  waiting,
} from './registrants.ts';

const DATES = { event_date: '2099-03-10T02:00:00Z', registration_deadline: '2099-03-01T02:00:00Z' };
const ONLINE = { event_type: 'online', event_location: undefined, join_url: 'https://meet.example/old-room' };

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', env: { SMTP_CONNECTIONS: '1' } });
});
afterAll(() => stack?.stop());

const open = async (mail) => (await stack.api(callOf(mail, 'confirm'))).body;
const look = async (mail) => (await stack.api(callOf(mail, 'cancel'))).body.situation;
const cancel = async (mail) => (await stack.api(callOf(mail, 'cancel'), { body: {} })).body;
const setEvent = (id: number, assignments: string) => stack.query(`update events set ${assignments} where id = ${id}`);

async function setHoldEnd(email: string, time: string) {
  const update = `update registrations set hold_ends_at = ${time}, seated_at = now() - interval '1 day'
    where email = $1 and hold_ends_at is not null returning 1`;
  await expect.poll(() => stack.query(update, [email])).toHaveLength(1);
}

test('a lost mail can be had again, at a full or closed event and from the waiting list', async () => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const people = [await registered(stack, event.id), await waiting(stack, event.id)];
  await setEvent(event.id, `registration_deadline = now() - interval '1 hour'`);
  for (const { email, mail } of people) {
    expect((await stack.api(`/api/events/${event.id}/resend`, { body: { business_email: email } })).status).toBe(200);
    await expect
      .poll(async () => (await stack.mailbox.to(email)).map((each) => each.subject))
      .toEqual([mail.subject, mail.subject]);
  }
});

test('a registrant is told by when to open the link, and is nudged before then', async () => {
  const event = await stack.publishEvent();
  const before = Date.now();
  const { body, email } = await stack.register(event.id);
  expect(Date.parse(body.confirm_by)).toBeGreaterThanOrEqual(before + 24 * HOUR - 1);
  expect(Date.parse(body.confirm_by)).toBeLessThanOrEqual(Date.now() + 24 * HOUR);
  await setHoldEnd(email, `now() + interval '5 hours'`);
  expect((await open(await stack.mailbox.waitFor(email, { subject: 'not confirmed yet' }))).status).toBe(true);

  const start = inHours(2);
  const soon = await stack.publishEvent({ event_date: start });
  expect((await stack.register(soon.id)).body.confirm_by).toBe(start.toISOString());
});

test('everyone with a seat or a place hears what changed, and only the confirmed see a join link', async () => {
  const fields = { ...DATES, ...ONLINE, max_participants: 2, waitlist: true };
  const { id, slug } = await stack.publishEvent(fields);
  const [guest, ...others] = [await confirmed(stack, id), await registered(stack, id), await waiting(stack, id)];
  const moved = { ...fields, slug, event_date: '2099-03-11T03:00:00Z', join_url: 'https://meet.example/new-room' };
  const { stdout } = await stack.cli(['events', 'publish', writeEventFile(stack.directory, moved).file]);
  expect(stdout).toMatch(/1 person will be mailed an updated invite.\n.*2 people will be mailed what has changed/);

  const notice = (person) => stack.mailbox.waitFor(person.email, { subject: 'Updated' });
  for (const person of [guest, ...others]) {
    expect((await notice(person)).text).toContain(
      'The start was March 10 2099, 9:00 AM WIB and is now March 11 2099, 10:00 AM WIB.',
    );
  }
  expect((await notice(guest)).text).toContain('The online meeting has a new address.');
  expect((await notice(guest)).link('/join/')).toBe(guest.mail.link('/join/'));
  for (const person of others)
    expect((await notice(person)).text + (await notice(person)).html).not.toMatch(/-room|\/join\//);
  expect((await open(await notice(others[0]))).status).toBe(true);
});

test('confirming gives the date, the place and the join link, and says when it was done before', async () => {
  const event = await stack.publishEvent({ ...DATES, ...ONLINE });
  const { mail } = await registered(stack, event.id);
  expect(await look(mail)).toMatchObject({ reason: 'seat_held', next: 'confirm', event: { join_url: null } });
  const particulars = {
    slug: event.slug,
    event_date: '2099-03-10T02:00:00.000Z',
    join_url: expect.stringContaining('/join/'),
  };
  expect((await open(mail)).situation).toMatchObject({ reason: 'confirmed', changed: true, event: particulars });
  expect((await open(mail)).situation).toMatchObject({ reason: 'confirmed', changed: false });
});

describe('an old link', () => {
  const YESTERDAY = `registration_deadline = now() - interval '1 day', event_date = now() - interval '1 day'`;

  test.each([
    ['has room', 'title = title', 'hold_lapsed', 'register', 'welcome to register again'],
    ['is full', 'max_participants = 0', 'hold_lapsed', 'other_events', 'fully booked'],
    ['has a line', 'max_participants = 0, waitlist = true', 'hold_lapsed', 'join_waitlist', 'waiting list'],
    ['is closed', 'registration_deadline = now()', 'hold_lapsed', 'other_events', 'has closed'],
    ['is unpublished', 'published = false', 'hold_lapsed', 'other_events', 'no longer listed'],
    ['is over', YESTERDAY, 'event_over', 'other_events', 'is over'],
    ['is called off', 'cancelled_at = now()', 'event_cancelled', 'other_events', 'has been cancelled'],
  ])('to a lapsed hold says so when the event %s', async (_state, change, reason, next, words) => {
    const [{ id }] = await stack.query(
      `insert into events (slug, title, description, event_type, event_date, registration_deadline)
       values (gen_random_uuid(), 'Cloud Day', '', 'offline', $1, $1) returning id`,
      [inHours(100)],
    );
    const { email, mail } = await registered(stack, id);
    await setHoldEnd(email, 'now()');
    await setEvent(id, change);
    const refusal = await open(mail);
    expect(refusal).toMatchObject({ status: false, reason, error: expect.stringContaining(words) });
    expect(refusal.error).toContain('Cloud Day');
    expect(refusal.error.includes('register again')).toBe(next === 'register');
    for (const situation of [refusal.situation, await look(mail)])
      expect(situation).toMatchObject({ reason, next, can_cancel: false, message: refusal.error });
  });

  test('knows that the person has registered again, and leaves that registration alone', async () => {
    const event = await stack.publishEvent({ max_participants: 3 });
    const { email, mail } = await registered(stack, event.id);
    expect((await cancel(mail)).situation).toMatchObject({ reason: 'registration_cancelled', changed: true });
    await stack.register(event.id, { business_email: email });
    for (const answer of [await open(mail), await cancel(mail)])
      expect(answer.situation).toMatchObject({ reason: 'registered_again', next: 'get_mail_again', changed: false });
    expect(await freeSeats(stack, event.slug)).toBe(2);
  });

  test('promises a confirmed guest nothing once the event is over', async () => {
    const event = await stack.publishEvent(ONLINE);
    const { email } = await confirmed(stack, event.id);
    const [mail] = await stack.mailbox.to(email);
    await setEvent(event.id, YESTERDAY);
    expect(await open(mail)).toMatchObject({
      message: `${event.title} is over.`,
      situation: { event: { join_url: null } },
    });
    expect(await cancel(mail)).toMatchObject({ code: 'closed', reason: 'event_over' });
  });
});

test('a confirmed guest who cancels gets a receipt that clears their calendar, and can come back into it', async () => {
  const event = await stack.publishEvent();
  const { email, mail } = await confirmed(stack, event.id);
  await cancel(mail);
  const { uid, sequence } = inviteIn(mail);
  const receipt = await stack.mailbox.waitFor(email, { subject: 'Your registration is cancelled' });
  expect(inviteIn(receipt)).toMatchObject({ method: 'CANCEL', status: 'CANCELLED', uid, sequence: sequence + 1 });
  expect(receipt.raw).toMatch(/text\/calendar;[^]{0,40}method=CANCEL/);

  const mailNumber = async (count: number) => {
    await expect.poll(() => subjectsTo(stack, email)).toHaveLength(count);
    return (await stack.mailbox.to(email)).at(-1);
  };
  await stack.register(event.id, { business_email: email });
  await open(await mailNumber(4));
  expect(inviteIn(await mailNumber(5))).toMatchObject({ method: 'REQUEST', uid, sequence: sequence + 2 });
});

test('a hold that has run out is free with no worker running', async ({ onTestFinished }) => {
  const event = await stack.publishEvent({ max_participants: 1 });
  const { email } = await registered(stack, event.id);
  await setHoldEnd(email, `now() + interval '1 day'`);
  await stack.worker.kill('SIGTERM');
  onTestFinished(() => stack.worker.start());
  await setHoldEnd(email, 'now()');
  expect(await freeSeats(stack, event.slug)).toBe(1);
  expect((await stack.api(`/api/events/${event.id}/check-email?email=${email}`)).body.exists).toBe(false);
  expect((await stack.register(event.id, { business_email: email })).body.registration_status).toBe('pending');
});

test('an event with holds is not published with last year’s date', async () => {
  const { id, slug } = await stack.publishEvent();
  const { mail } = await registered(stack, id);
  const { file } = writeEventFile(stack.directory, { slug, event_date: '2020-03-10T02:00:00Z' });
  for (const flags of [['--dry-run'], []]) {
    const { code, stderr } = await stack.cli(['events', 'publish', file, ...flags]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('March 10 2020, 9:00 AM WIB, which has passed')]);
  }
  expect((await open(mail)).status).toBe(true);
});

test('a draft that is sent again stays one lead, and staff hear again only of new words', async () => {
  const { email, ...fields } = partnerBody();
  const headers = { 'x-draft-id': 'one-filling-in' };
  for (const message of ['Two clouds', 'Two clouds.', 'Three clouds']) {
    await stack.api('/api/partner', { body: { ...fields, email, message }, headers });
    await expect.poll(() => stack.query(`select from outbox where kind = 'lead' and status = 'pending'`)).toEqual([]);
  }
  expect(await stack.query('select message from leads where email = $1', [email])).toEqual([
    { message: 'Three clouds' },
  ]);
  expect((await stack.mailbox.to('hello@gardawan.example')).filter((mail) => mail.text.includes(email))).toHaveLength(
    2,
  );
});
