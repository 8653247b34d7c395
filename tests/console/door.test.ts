import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shortCode } from '#shared/rules/ticket.ts';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { callApi } from '#tests/harness/http.ts';
import { scrape } from '#tests/harness/metrics.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { confirmed, inHours } from '../integration/registrants.ts';

let stack: Stack;
let marketing: SignedIn;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, console: true });
  marketing = await signIn(stack, 'marketing');
});
afterAll(() => stack?.stop());

/** Over, for registering, by the time that a test has made its guests. */
const close = (event) => stack.query(`update events set registration_deadline = now() where id = ${event.id}`);
const doorOf = (event) => `/events/${event.slug}/door`;
const entry = (more: object, minutesAgo = 0) => ({
  type: 'entry',
  id: randomUUID(),
  at: inHours(-minutesAgo / 60 - 0.001).toISOString(),
  admitted: false,
  ...more,
});
const send = async (who, event, ...scans) =>
  (await who.call('POST', `${doorOf(event)}/scans`, { device: 'phone', scans })).body;
const verdicts = async (who, event, ...scans) =>
  (await send(who, event, ...scans)).results.map(({ verdict }) => verdict);
const rowOf = async (id: string) => (await stack.query('select * from registrations where id = $1', [id]))[0];
const webhooksOf = (id: string) =>
  stack.query(`select from outbox where kind = 'registration.attended' and registration_id = $1`, [id]);

async function added(event) {
  const { body } = await marketing.call('POST', `/events/${event.slug}/guests`, {
    full_name: 'Tamu',
    email: uniqueEmail(),
    mail: false,
  });
  return rowOf(body.id);
}

async function open(url: string) {
  const origin = stack.consoleUrl;
  const answer = await callApi(`${origin}/api/sign-in/link`, {
    body: { token: new URL(url).hash.slice(1) },
    headers: { origin },
  });
  const cookie = answer.headers.get('set-cookie')?.split(';')[0] ?? '';
  return {
    status: answer.status,
    call: (method, route, body?) => callApi(`${origin}/api${route}`, { method, body, headers: { origin, cookie } }),
  };
}

async function volunteerAt(event, email = uniqueEmail('volunteer')) {
  const { url } = (await marketing.call('POST', `${doorOf(event)}/volunteers`, { email })).body;
  return { email, url, ...(await open(url)) };
}

test('the confirmed mail and the guest’s own page have one ticket, which opens no link and dies with the seat', async () => {
  const event = await stack.publishEvent();
  const { mail } = await confirmed(stack, event.id);
  const page = `/api${new URL(mail.link('/guest/')).pathname}`;
  const { code } = (await stack.coreApi(page)).body.ticket;
  expect(mail.text).toContain(code);
  expect(mail.attachments.map(({ mimeType }) => mimeType)).toContain('image/png');
  expect((await stack.coreApi(`/api/guest/${code}`)).status).toBe(404);
  expect((await stack.coreApi(`${page}/cancel`, { body: {} })).body.ticket).toBeUndefined();
  expect(await verdicts(marketing, event, entry({ ticket: code }))).toEqual(['cancelled']);
});

test('a scan has each of its answers, counts once however often it is sent, and can be undone', async () => {
  const [event, other] = [await stack.publishEvent(), await stack.publishEvent()];
  const [guest, giver, elsewhere] = [await added(event), await added(event), await added(other)];
  const held = (await stack.register(event.id)).body.registration_id;
  await marketing.call('POST', `/guests/${giver.id}/transfer`, { full_name: 'Rekan', email: uniqueEmail() });
  const first = entry({ ticket: shortCode(guest.ticket).toLowerCase() });
  const tickets = [guest.ticket, giver.ticket, elsewhere.ticket, 'ZZZZZZZZ', 'nonsense'].map((ticket) =>
    entry({ ticket }),
  );
  const { results, counts } = await send(marketing, event, first, first, ...tickets, entry({ guest_id: held }));
  expect(results.map(({ verdict }) => verdict)).toEqual([
    'welcome',
    'welcome',
    'already_in',
    'cancelled',
    'other_event',
    'unknown',
    'unknown',
    'not_confirmed',
  ]);
  expect(results[2].guest.entry).toEqual({ id: first.id, at: first.at, by: marketing.email });
  expect(results[4].guest).toBeNull();
  expect(counts).toEqual({ inside: 1, confirmed: 2, free_seats: null, conflicts: 0 });
  expect(await webhooksOf(guest.id)).toHaveLength(1);

  expect(await verdicts(marketing, event, { type: 'undo', id: first.id }, first)).toEqual(['undone', 'undone']);
  expect((await rowOf(guest.id)).attended_at).toBeNull();
  expect(await verdicts(marketing, event, entry({ guest_id: guest.id }))).toEqual(['welcome']);
});

test('of phones that ask at once one lets the guest in, and what offline phones let in is all kept and shown', async () => {
  const event = await stack.publishEvent();
  const [asked, twice, removed] = [await added(event), await added(event), await added(event)];
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => verdicts(marketing, event, entry({ guest_id: asked.id }))),
  );
  expect(answers.flat().filter((verdict) => verdict === 'welcome')).toHaveLength(1);

  await marketing.call('POST', `/guests/${removed.id}/remove`, {});
  const [later, earlier] = [5, 20].map((ago) => entry({ guest_id: twice.id, admitted: true }, ago));
  await send(marketing, event, later, entry({ guest_id: removed.id, admitted: true }, 30));
  expect((await send(marketing, event, earlier)).counts.conflicts).toBe(2);
  const { data } = (await marketing.call('GET', `${doorOf(event)}/conflicts`)).body;
  expect(data.map(({ guest, scans }) => [guest.id, scans.length])).toEqual([
    [twice.id, 2],
    [removed.id, 1],
  ]);
  expect((await rowOf(twice.id)).attended_at).toEqual(new Date(earlier.at));
  expect((await rowOf(removed.id)).attended_at).toBeNull();
  expect(await webhooksOf(twice.id)).toHaveLength(1);
});

test('the list holds only what the door needs, and later gives what has changed', async () => {
  const event = await stack.publishEvent();
  const [quiet, scanned, removed] = [await added(event), await added(event), await added(event)];
  await stack.query(`
    update registrations set created_at = now() - interval '1 h', confirmed_at = now() - interval '1 h' where event_id = ${event.id};
    update guest_changes set created_at = now() - interval '1 h'`);
  const list = (await marketing.call('GET', doorOf(event))).body;
  expect(list.guests).toContainEqual({
    id: quiet.id,
    ticket: quiet.ticket,
    name: 'Tamu',
    company: '',
    email: quiet.email,
    standing: 'confirmed',
    entry: null,
  });
  await send(marketing, event, entry({ guest_id: scanned.id }));
  await marketing.call('POST', `/guests/${removed.id}/remove`, {});
  const { guests } = (await marketing.call('GET', `${doorOf(event)}?since=${String(list.as_of)}`)).body;
  expect(Object.fromEntries(guests.map(({ id, standing }) => [id, standing]))).toEqual({
    [scanned.id]: 'confirmed',
    [removed.id]: 'cancelled',
  });
});

test('a volunteer seats walk-ins past the deadline while there is room, and no more', async () => {
  const event = await stack.publishEvent({ max_participants: 3, blocked_domains: ['rival.example'] });
  const held = (await stack.register(event.id)).body.registration_id;
  await close(event);
  const volunteer = await volunteerAt(event);
  const walkIn = (email = uniqueEmail(), id = randomUUID()) =>
    volunteer.call('POST', `${doorOf(event)}/walk-ins`, { id, full_name: 'Datang', email, raise_capacity: true });
  expect((await walkIn('spy@rival.example')).body.reason).toBe('domain_blocked');
  const repeated = [uniqueEmail(), randomUUID()];
  for (const { body } of [await walkIn(...repeated), await walkIn(...repeated)])
    expect(body.results[0].verdict).toBe('welcome');
  const rush = await Promise.all(Array.from({ length: 6 }, () => walkIn()));
  expect(rush.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(rush.filter(({ body }) => body.reason === 'over_capacity')).toHaveLength(5);
  const { body } = await volunteer.call('POST', `${doorOf(event)}/admit`, { id: randomUUID(), guest_id: held });
  expect(body.counts).toMatchObject({ inside: 3, confirmed: 3, free_seats: 0 });
});

test('a volunteer’s link opens one event again and again, follows its date, and ends with it', async () => {
  const [event, other] = [
    await stack.publishEvent({ event_date: inHours(1), end_date: inHours(3) }),
    await stack.publishEvent(),
  ];
  const guest = await added(event);
  const volunteer = await volunteerAt(event);
  expect((await stack.mailbox.waitFor(volunteer.email, { subject: 'for the door' })).link('/door/')).toBe(
    volunteer.url,
  );
  await volunteerAt(other, volunteer.email);
  const again = await open(volunteer.url);
  expect((await again.call('GET', '/door')).body.data.map(({ slug }) => slug)).toEqual([event.slug]);
  expect((await again.call('GET', doorOf(other))).status).toBe(404);
  expect((await marketing.call('POST', `${doorOf(event)}/volunteers`, { email: marketing.email })).status).toBe(400);

  const endedAgo = (hours: number) =>
    stack.query(`update events set event_date = $1, registration_deadline = $1, end_date = $2 where id = ${event.id}`, [
      inHours(-hours - 1),
      inHours(-hours),
    ]);
  await endedAgo(2);
  expect((await again.call('GET', doorOf(event))).body.reason).toBe('event_over');
  expect((await send(again, event, entry({ guest_id: guest.id, admitted: true }))).results).toMatchObject([
    { verdict: 'welcome', guest: null },
  ]);
  await endedAgo(26);
  expect((await open(volunteer.url)).status).toBe(404);
  expect((await again.call('POST', `${doorOf(event)}/scans`, { scans: [] })).status).toBe(404);
});

test('at an event with approval a volunteer seats only those who are approved or invited', async () => {
  const event = await stack.publishEvent({ approval: true });
  const [stranger, invited] = [uniqueEmail(), uniqueEmail()];
  await marketing.call('POST', `/events/${event.slug}/invitations`, { people: [{ email: invited }] });
  const volunteer = await volunteerAt(event);
  const walkIn = async (who, email: string) =>
    (await who.call('POST', `${doorOf(event)}/walk-ins`, { id: randomUUID(), full_name: 'Datang', email })).body;
  expect((await walkIn(volunteer, stranger)).reason).toBe('in_review');
  expect((await walkIn(volunteer, invited)).results[0].verdict).toBe('welcome');
  expect((await walkIn(marketing, stranger)).results[0].verdict).toBe('welcome');
});

test('a scan waits for an event that is being cancelled without holding its guest, and the volunteer loses the list', async () => {
  const event = await stack.publishEvent();
  const [guest, volunteer] = [await added(event), await volunteerAt(event)];
  const canceller = new pg.Client(stack.env.DATABASE_URL);
  await canceller.connect();
  try {
    await canceller.query(`begin; select from events where id = ${event.id} for update`);
    const { pid } = (await canceller.query('select pg_backend_pid() as pid')).rows[0];
    const scanned = verdicts(volunteer, event, entry({ guest_id: guest.id }));
    await expect
      .poll(() => stack.query('select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))', [pid]))
      .not.toHaveLength(0);
    await canceller.query('select from registrations where id = $1 for update nowait', [guest.id]);
    await canceller.query(`update events set cancelled_at = now() where id = ${event.id}; commit`);
    expect(await scanned).toEqual(['welcome']);
  } finally {
    await canceller.end();
  }
  expect((await volunteer.call('GET', doorOf(event))).body.reason).toBe('event_cancelled');
  expect((await send(volunteer, event, entry({ guest_id: guest.id }))).results[0].guest).toBeNull();
  expect((await marketing.call('GET', doorOf(event))).body.event.cancelled).toBe(true);
});

test('a volunteer who is removed is out at once, and can be erased', async () => {
  const event = await stack.publishEvent();
  const volunteer = await volunteerAt(event);
  const [{ id }] = (await marketing.call('GET', `${doorOf(event)}/volunteers`)).body.data;
  await marketing.call('DELETE', `${doorOf(event)}/volunteers/${id}`);
  expect([(await volunteer.call('GET', doorOf(event))).status, (await open(volunteer.url)).status]).toEqual([401, 404]);
  await stack.cli(['erase', volunteer.email, '--yes']);
  expect(await stack.query('select from staff where email = $1', [volunteer.email])).toEqual([]);
});

test('attendance follows a corrected address, and goes with an erasure', async () => {
  const event = await stack.publishEvent();
  const [guest, email] = [await added(event), uniqueEmail()];
  await send(marketing, event, entry({ guest_id: guest.id }));
  const { id } = (await marketing.call('POST', `/guests/${guest.id}/address`, { email })).body;
  expect([(await rowOf(guest.id)).attended_at, (await rowOf(id)).attended_at]).toEqual([null, expect.any(Date)]);
  await stack.cli(['erase', email, '--yes']);
  expect(await stack.query(`select from check_ins where event_id = ${event.id}`)).toEqual([]);
});

test('an offline scan counts for a guest whose address was corrected before it was sent', async () => {
  const event = await stack.publishEvent();
  const guest = await added(event);
  const { id } = (await marketing.call('POST', `/guests/${guest.id}/address`, { email: uniqueEmail() })).body;
  expect(await verdicts(marketing, event, entry({ guest_id: guest.id, admitted: true }))).toEqual(['welcome']);
  expect((await rowOf(id)).attended_at).toEqual(expect.any(Date));
});

test('a seat is neither given up nor passed on while its guest is being let in', async () => {
  const event = await stack.publishEvent();
  const { mail } = await confirmed(stack, event.id);
  const [leaver] = await stack.query(`select id from registrations where event_id = ${event.id}`);
  const giver = await added(event);
  const changes = [
    [leaver, () => stack.coreApi(`/api${new URL(mail.link('/guest/')).pathname}/cancel`, { body: {} })],
    [giver, () => marketing.call('POST', `/guests/${giver.id}/transfer`, { full_name: 'Rekan', email: uniqueEmail() })],
  ];
  const scanner = new pg.Client(stack.env.DATABASE_URL);
  await scanner.connect();
  try {
    const { pid } = (await scanner.query('select pg_backend_pid() as pid')).rows[0];
    for (const [{ id }, change] of changes) {
      await scanner.query(`begin; update registrations set attended_at = now() where id = '${id}'`);
      const changed = change();
      await expect
        .poll(() => stack.query('select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))', [pid]))
        .not.toHaveLength(0);
      await scanner.query('commit');
      await changed;
      expect((await rowOf(id)).status).toBe('confirmed');
    }
  } finally {
    await scanner.end();
  }
});

test('a walk-in at a full, translated event gets an added seat, and mail in the door’s language', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  const translation = { translates: event.slug, title: 'Hari', source: { format: 'markdown', text: 'Tentang acara.' } };
  expect((await marketing.call('POST', '/events', { events: [], translations: [translation] })).status).toBe(200);
  await added(event);
  const email = uniqueEmail();
  const walkIn = { id: randomUUID(), device: 'phone', full_name: 'Tamu', email, language: 'id', raise_capacity: true };
  expect((await marketing.call('POST', `${doorOf(event)}/walk-ins`, walkIn)).body.results[0].verdict).toBe('welcome');
  expect((await stack.mailbox.waitFor(email)).subject).toMatch(/^Pendaftaran Anda terkonfirmasi: Hari/);
});

test('a call that fails before its session is known still counts as the door’s', async () => {
  const series =
    'gardawan_core_request_duration_seconds_count{method="POST",route="/operator/events/:slug/door",status="401"}';
  const before = (await scrape(stack.core))[series] ?? 0;
  await callApi(`${stack.coreUrl}/operator/events/any/door/scans`, { body: {} });
  await expect.poll(async () => (await scrape(stack.core))[series]).toBe(before + 1);
});
