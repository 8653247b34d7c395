import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callApi } from '#tests/harness/http.ts';
import type { Mail } from '#tests/harness/mailbox.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import {
  callOf,
  confirmed,
  freeSeats,
  HOUR,
  inHours,
  inviteIn,
  mailSettled,
  ORDERED_MAIL,
  readCalendar,
  registered,
  subjectsTo,
} from './registrants.ts';

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real', webs: 0, env: ORDERED_MAIL })));
afterAll(() => stack?.stop());

const VENUE = 'Menara Contoh';
const QUESTIONS = [
  { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail'], required: true },
  { key: 'sponsor', label: 'Share my details with the sponsor', type: 'consent' },
];

const asStaff = (path: string, body: object) =>
  callApi(`${stack.coreUrl}/operator${path}`, {
    body,
    headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
  });
const pageOf = (mail: Mail, prefix: string) => `/api${new URL(mail.link(prefix)).pathname}`;
const post = (path: string, body = {}) => stack.coreApi(path, { body });
const textAt = async (path: string) =>
  (await fetch(stack.coreUrl + path, { headers: { authorization: `Bearer ${stack.env.CORE_API_TOKEN}` } })).text();
const rowsOf = (email: string) =>
  stack.query('select * from registrations where email = $1 order by position', [email]);
const statusesOf = async (email: string) => (await rowsOf(email)).map((row) => row.status);
const change = (event, assignments: string) => stack.query(`update events set ${assignments} where id = ${event.id}`);

async function applied(event, changes = {}) {
  const { email, mail } = await registered(stack, event.id, changes);
  expect((await stack.coreApi(callOf(mail, 'confirm'))).body).toMatchObject({ status: false, reason: 'in_review' });
  return { email, mail, id: (await rowsOf(email))[0].id };
}

async function invited(event, more = {}) {
  const email = uniqueEmail();
  await asStaff(`/events/${event.slug}/invitations`, { people: [{ email, full_name: 'Ibu Ratna' }], ...more });
  const mail = await stack.mailbox.waitFor(email, { subject: 'You are invited' });
  return { email, mail, page: pageOf(mail, '/invitation/') };
}

test('an event that uses no new field answers with the released ones alone', async () => {
  const { slug } = await stack.publishEvent();
  expect(Object.keys((await stack.coreApi(`/api/events/${slug}`)).body.data).join(' ')).toBe(
    'id slug title image description event_type event_date event_location registration_deadline max_participants available_slots end_date waitlist cancelled self_service',
  );
});

test('an early request is refused, and the same one is taken once registration has opened', async () => {
  const opens = inHours(2);
  const event = await stack.publishEvent({ registration_opens: opens, hold: '2h' });
  const send = () =>
    stack.register(event.id, { business_email: 'early@example.com' }, { headers: { 'idempotency-key': 'early' } });
  expect(await send()).toMatchObject({ status: 409, body: { code: 'not_open', reason: 'not_open' } });
  expect(readCalendar(await textAt(`/api/events/${event.slug}/opening.ics`)).start).toEqual(opens);

  await change(event, 'registration_opens = now()');
  const { body } = await send();
  expect((Date.parse(body.confirm_by) - Date.now()) / HOUR).toBeCloseTo(2, 0);
  await expect
    .poll(async () => ((await rowsOf('early@example.com'))[0].hold_ends_at - Date.now()) / HOUR)
    .toBeCloseTo(2, 0);
});

test('blocked domains, with their subdomains, and free mail are refused at the field', async () => {
  const event = await stack.publishEvent({ blocked_domains: ['rival.example'], business_email_only: true });
  const reasons = [];
  for (const domain of ['rival.example', 'HQ.Rival.example', 'gmail.com', 'arrival.example']) {
    const { body } = await stack.register(event.id, { business_email: `sari@${domain}` });
    reasons.push(body.fields?.business_email ? body.reason : body.registration_status);
  }
  expect(reasons).toEqual(['domain_blocked', 'domain_blocked', 'business_email_only', 'pending']);
});

describe('a private event', () => {
  test('that is unlisted is in no list, and cannot be found by counting ids', async () => {
    const event = await stack.publishEvent({ visibility: 'unlisted' });
    for (const path of ['/api/events/active', '/api/content-index'])
      expect(await textAt(path)).not.toContain(event.slug);
    const ask = async (id: number, query: string) => [
      (await post(`/api/events/${id}/register?${query}`, registrationBody())).body.reason,
      (await post(`/api/events/${id}/waitlist?${query}`, registrationBody())).body.reason,
      (await post(`/api/events/${id}/resend?${query}`, { business_email: 'a@example.com' })).body.reason,
      (await stack.coreApi(`/api/events/${id}/check-email?email=a@example.com&${query}`)).body.reason,
    ];
    expect(await ask(event.id, '')).toEqual(await ask(999_999, ''));
    expect(await ask(event.id, 'slug=guess')).toEqual(await ask(999_999, ''));
    expect(await ask(event.id, `slug=${event.slug}`)).toEqual(Array(4).fill(undefined));
  });

  test.each([{ visibility: 'unlisted' }, { approval: true }])(
    'answers alike for a guest and a stranger (%j)',
    async (fields) => {
      const [event, open] = [await stack.publishEvent(fields), await stack.publishEvent()];
      const [guest, stranger] = [uniqueEmail(), uniqueEmail()];
      await asStaff(`/events/${event.slug}/guests`, { full_name: 'Guest', email: guest });
      async function probe(business_email: string) {
        const at = (action: string) => `/api/events/${event.id}/${action}?slug=${event.slug}`;
        await stack.register(open.id, { business_email });
        const answers = [
          await stack.coreApi(`${at('check-email')}&email=${business_email}`),
          await post(at('resend'), { business_email }),
          await post(at('resend'), { business_email }),
          await post(`/api/events/${open.id}/resend`, { business_email }),
          await post(at('register'), registrationBody({ business_email })),
        ];
        return answers.map(({ status, body }) => ({
          ...body,
          http: status,
          registration_id: typeof body.registration_id,
        }));
      }
      const seen = await probe(guest);
      expect(seen).toEqual(await probe(stranger));
      expect(seen.at(-1)).toMatchObject({ http: 200, registration_status: 'unverified' });

      // The guest's own link tells them the truth, and leaves one registration.
      const mail = await stack.mailbox.waitFor(guest, { subject: `Confirm your registration: ${event.title}` });
      expect((await stack.coreApi(callOf(mail, 'confirm'))).body.situation).toMatchObject({
        reason: 'confirmed',
        changed: false,
      });
      expect(await statusesOf(guest)).toEqual(['confirmed', 'pending', 'expired']);
    },
  );

  test('tells its venue and join link only to those whom staff approve', async () => {
    const secrets = { join_url: 'https://meet.example/secret', map_url: 'https://maps.example/secret' };
    const event = await stack.publishEvent({ approval: true, max_participants: 1, ...secrets });
    const [first, second, third] = [await applied(event), await applied(event), await applied(event)];
    const review = async (decision: string, ...people) =>
      (await asStaff(`/events/${event.slug}/review`, { decision, ids: people.map(({ id }) => id) })).body;
    expect(await review('decline', third)).toMatchObject({ declined: 1 });
    await mailSettled(stack);
    expect(await subjectsTo(stack, third.email)).toContain('About your request');

    const paths = ['/api/events/active', `/api/events/${event.slug}`, `/api/events/${event.slug}/calendar.ics`];
    const told = [];
    for (const path of [...paths, callOf(first.mail, 'cancel'), callOf(third.mail, 'confirm')])
      told.push(await textAt(path));
    told[0] = JSON.stringify(JSON.parse(told[0]).data.find(({ id }) => id === event.id));
    for (const { email } of [first, third])
      told.push(...(await stack.mailbox.to(email)).map(({ text, html }) => text + html));
    expect(told.filter((text) => /Menara|secret/.test(text))).toEqual([]);

    expect(await review('approve', second, first, third)).toMatchObject({ seated: 1, waiting: 1, unchanged: 1 });
    expect(await review('approve', second, first)).toMatchObject({ seated: 0, waiting: 0, unchanged: 2 });
    const welcome = await stack.mailbox.waitFor(first.email, { subject: 'You are confirmed' });
    expect(welcome.links).toEqual(expect.arrayContaining([secrets.map_url]));
    expect(inviteIn(welcome)).toMatchObject({
      location: expect.stringContaining(VENUE),
      description: expect.stringContaining(welcome.link('/join/')),
    });
    const inLine = await stack.mailbox.waitFor(second.email, { subject: 'waiting list' });
    expect(inLine.text).toContain('We have approved your request');
    expect(inLine.text).not.toContain('/join/');
  });

  test('takes no second request from an address that was declined', async () => {
    const event = await stack.publishEvent({ approval: true });
    const { email, id } = await applied(event);
    await asStaff(`/events/${event.slug}/review`, { decision: 'decline', ids: [id] });
    expect((await stack.register(event.id, { business_email: email })).status).toBe(200);
    await mailSettled(stack);
    const again = (await stack.mailbox.to(email)).at(-1);
    expect((await stack.coreApi(callOf(again, 'confirm'))).body.situation).toMatchObject({
      reason: 'declined',
      next: 'other_events',
    });
    expect(await statusesOf(email)).toEqual(['cancelled', 'cancelled']);
  });
});

describe('an invitation', () => {
  test('skips approval and the opening time, holds no seat, and is accepted only by a post with its answers', async () => {
    const event = await stack.publishEvent({
      approval: true,
      registration_opens: inHours(5),
      max_participants: 3,
      questions: QUESTIONS,
    });
    const { email, mail, page } = await invited(event);
    expect(mail.text).toMatch(/Hello Ibu Ratna,[^]*Menara Contoh/);
    expect((await stack.coreApi(page)).body).toMatchObject({
      situation: { reason: 'invited', next: 'accept' },
      needs_approval: false,
    });
    expect((await post(page, registrationBody())).body.fields).toEqual({ 'answers.industry': 'Please choose one' });
    expect(await freeSeats(stack, event.slug)).toBe(3);

    const form = registrationBody({ answers: { industry: 'Retail' } });
    expect((await post(page, form)).body.situation).toMatchObject({ reason: 'confirmed', changed: true });
    expect((await post(page, form)).body.situation).toMatchObject({ reason: 'confirmed', changed: false });
    expect((await post(`${page}/decline`)).body.situation).toMatchObject({ reason: 'confirmed', changed: false });
    expect(await rowsOf(email)).toMatchObject([{ status: 'confirmed', invited_at: expect.any(Date) }]);
  });

  test('is sent once to an address, survives a release of holds, and expires', async () => {
    const event = await stack.publishEvent();
    const [{ email, page }, guest, fresh] = [await invited(event), await registered(stack, event.id), uniqueEmail()];
    const people = [email.toUpperCase(), guest.email, fresh, fresh].map((each) => ({ email: each }));
    const { body } = await asStaff(`/events/${event.slug}/invitations`, { people, dry_run: true });
    expect(body.people.map(({ fate }) => fate)).toEqual(['already_invited', 'already_registered', 'invite', 'repeat']);
    expect(await rowsOf(fresh)).toEqual([]);
    expect((await asStaff(`/events/${event.slug}/release`, { dry_run: false })).body).toMatchObject({
      pending: 1,
      unverified: 0,
    });

    await stack.query('update registrations set accept_by = now() where email = $1', [email]);
    expect((await post(page, registrationBody())).body.situation).toMatchObject({
      reason: 'invitation_ended',
      next: 'register',
    });
    await expect.poll(() => statusesOf(email)).toEqual(['expired']);
  });

  test('counts too when its person registers by the public form', async () => {
    const event = await stack.publishEvent({ approval: true });
    const { email, page } = await invited(event);
    const { mail } = await registered(stack, event.id, { business_email: email });
    expect((await stack.coreApi(callOf(mail, 'confirm'))).status).toBe(200);
    expect(await rowsOf(email)).toMatchObject([
      { invited_at: null },
      { status: 'confirmed', invited_at: expect.any(Date) },
    ]);
    expect((await stack.coreApi(page)).body.situation.reason).toBe('confirmed');
  });
});

describe('a guest’s own page', () => {
  test('mends details and withdraws a consent, and a changed question loses nothing', async () => {
    const event = await stack.publishEvent({ questions: [...QUESTIONS, { key: 'diet', label: 'Diet', type: 'text' }] });
    const { email, mail } = await confirmed(stack, event.id, {
      answers: { industry: 'retail', sponsor: true, diet: 'Vegan' },
    });
    const page = pageOf(mail, '/guest/');
    const questions = [
      { ...QUESTIONS[0], label: 'Sector', options: ['Banking', 'Energy'] },
      { ...QUESTIONS[1], label: 'Other words' },
    ];
    await stack.publishEvent({ slug: event.slug, questions });

    const form = registrationBody({
      fullname: 'Sari Dewi',
      mobile_phone: '+65 6123 4567',
      answers: { industry: 'Retail' },
    });
    const { body } = await post(`${page}/details`, form);
    expect(body).toMatchObject({
      guest: { fullname: 'Sari Dewi', business_email: email },
      answers: { industry: 'Retail', sponsor: true, diet: 'Vegan' },
    });
    const given = { key: 'sponsor', wording: QUESTIONS[1].label, given_at: expect.any(String) };
    expect(body.consents).toEqual([{ ...given, withdrawn_at: null }]);
    expect((await rowsOf(email))[0].answers.industry).toEqual({ label: 'Industry', value: 'Retail' });

    await post(`${page}/withdraw`, { consent: 'sponsor' });
    const after = (await post(`${page}/details`, form)).body;
    expect(after.consents).toEqual([{ ...given, withdrawn_at: expect.any(String) }]);
    expect(after.situation.changed).toBe(false);
    expect((await post(`${page}/cancel`)).body).toMatchObject({
      situation: { reason: 'registration_cancelled' },
      can_edit: false,
    });
    expect((await post(`${page}/details`, form)).status).toBe(409);
  });

  test('opens by no other link’s token, and is not mailed before the address is verified', async () => {
    const { mail } = await registered(stack, (await stack.publishEvent()).id);
    expect(mail.text).not.toContain('/guest/');
    const token = callOf(mail, 'cancel').split('/').at(-1);
    for (const prefix of ['guest', 'invitation'])
      expect((await stack.coreApi(`/api/${prefix}/${token}`)).body.reason).toBe('link_unknown');
  });

  test('passes the seat on at a full event, to a colleague who meets its rules, and no consent goes with it', async () => {
    const event = await stack.publishEvent({ max_participants: 1, business_email_only: true, questions: QUESTIONS });
    const giver = await confirmed(stack, event.id, { answers: { industry: 'Banking', sponsor: true } });
    const page = pageOf(giver.mail, '/guest/');
    const offer = (colleague_email: string) => post(`${page}/pass`, { colleague_email });
    for (const refused of ['budi@gmail.com', giver.email])
      expect((await offer(refused)).body.fields).toHaveProperty('colleague_email');

    const [first, second] = [uniqueEmail(), uniqueEmail()];
    const linkOf = async (email: string) => pageOf(await stack.mailbox.waitFor(email), '/invitation/');
    await offer(first);
    const stale = await linkOf(first);
    expect((await offer(second)).body).toMatchObject({ passing_to: second, situation: { reason: 'confirmed' } });
    const form = registrationBody({ answers: { industry: 'Retail' } });
    expect((await post(stale, form)).body.situation.reason).toBe('invitation_ended');
    expect((await stack.coreApi(await linkOf(second))).body.passed_by).toBe(giver.email);
    expect((await post(await linkOf(second), form)).body.situation.reason).toBe('confirmed');

    expect(Object.keys((await rowsOf(second))[0].answers)).toEqual(['industry']);
    expect((await stack.coreApi(page)).body.situation.reason).toBe('seat_transferred');
    expect((await stack.mailbox.waitFor(giver.email, { subject: 'cancelled' })).text).toContain('passed your seat');
  });

  test('at an address that staff corrected shows nothing of the guest, whose offer of their seat stands', async () => {
    const event = await stack.publishEvent({ max_participants: 1 });
    const [wrong, right, colleague] = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
    const { id } = (await asStaff(`/events/${event.slug}/guests`, { full_name: 'Ibu Ratna', email: wrong })).body;
    const page = pageOf(await stack.mailbox.waitFor(wrong), '/guest/');
    await post(`${page}/pass`, { colleague_email: colleague });
    await asStaff(`/guests/${String(id)}/address`, { email: right });
    expect(await textAt(page)).not.toContain('Ratna');

    const [offer] = await rowsOf(colleague);
    expect((await asStaff(`/guests/${offer.id}/confirm`, {})).body.fields).toHaveProperty('full_name');
    expect((await asStaff(`/events/${event.slug}/guests`, { full_name: 'Budi', email: colleague })).status).toBe(200);
    expect([await statusesOf(right), await statusesOf(colleague)]).toEqual([['cancelled'], ['confirmed']]);
  });

  test('is not over when an event with no end has just begun', async () => {
    const event = await stack.publishEvent({ event_type: 'online' });
    const page = pageOf((await confirmed(stack, event.id)).mail, '/guest/');
    await change(
      event,
      `event_date = now() - interval '1 minute', registration_deadline = now() - interval '1 minute'`,
    );
    expect((await stack.coreApi(page)).body.situation).toMatchObject({
      reason: 'confirmed',
      event: { join_url: expect.any(String) },
    });
  });

  test('mails at most three colleagues a day', async () => {
    const page = pageOf((await confirmed(stack, (await stack.publishEvent()).id)).mail, '/guest/');
    const statuses = [];
    for (let offer = 0; offer < 4; offer += 1)
      statuses.push((await post(`${page}/pass`, { colleague_email: uniqueEmail() })).status);
    expect(statuses).toEqual([200, 200, 200, 429]);
  });
});

test('a webinar that has begun can be joined, then moves to the past, and its materials go once to its guests', async () => {
  const times = { event_date: inHours(-1), end_date: inHours(1), registration_deadline: inHours(1) };
  const recording = 'https://video.example/recording';
  const event = await stack.publishEvent({
    ...times,
    event_type: 'online',
    materials: [{ label: 'Recording', url: recording }],
  });
  const listed = async (path: string) => (await stack.coreApi(path)).body.data.some(({ id }) => id === event.id);
  const [guest, unconfirmed] = [await confirmed(stack, event.id), await registered(stack, event.id)];
  const page = pageOf(guest.mail, '/guest/');
  expect([await listed('/api/events/active'), await listed('/api/past-events')]).toEqual([true, false]);
  expect((await stack.coreApi(page)).body.materials).toEqual([]);

  await change(event, 'end_date = now(), registration_deadline = now()');
  expect((await stack.mailbox.waitFor(guest.email, { subject: 'Thank you' })).links).toContain(recording);
  expect((await stack.coreApi(page)).body.materials).toEqual([{ label: 'Recording', url: recording }]);
  expect([await listed('/api/events/active'), await listed('/api/past-events')]).toEqual([false, true]);
  expect(await textAt('/api/past-events')).not.toContain(recording);
  await expect.poll(() => statusesOf(unconfirmed.email)).toEqual(['expired']);
  expect(await stack.query(`select from outbox where kind = 'materials'`)).toHaveLength(1);
});
