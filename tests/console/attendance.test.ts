import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { webhookPayload } from '#shared/contracts/webhooks.ts';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { callApi } from '#tests/harness/http.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { confirmed } from '../integration/registrants.ts';
import { serve, succeeded } from '../staff/steps.ts';

const ROOM = 'https://meet.example/room?pwd=a';
const told: object[] = [];
let stack: Stack;
let admin: SignedIn;
let receiver: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  receiver = await serve((request, response) => {
    void text(request).then((body) => response.end(String(told.push(webhookPayload.parse(JSON.parse(body))))));
  });
  const env = {
    WEBHOOK_URL: receiver.url,
    WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
    WEBHOOK_EVENTS: 'registration.attended',
  };
  stack = await startStack({ mode: 'real', webs: 1, console: true, env });
  admin = await signIn(stack, 'admin');
});
afterAll(async () => {
  await stack?.stop();
  receiver?.stop();
});

const post = async (route: string, body: object = {}) => (await admin.call('POST', route, body)).body;
const onSite = (link: string) => new URL(new URL(link, stack.url).pathname, stack.url);
const pageAt = async (link: string) => (await fetch(onSite(link))).text();
const press = (link: string) => fetch(onSite(link), { method: 'POST', body: new URLSearchParams({ intent: 'join' }) });
const checkIns = (event) => stack.query('select source from check_ins where event_id = $1', [event.id]);
const standing = (event) => post(`/events/${event.slug}/attendance/search`);
const certificateTo = ({ email }) => stack.mailbox.waitFor(email, { subject: /^(?:Your certificate|Sertifikat)/ });
const startIn = (event, minutes: number) =>
  stack.query(
    `update events set event_date = now() + $2 * interval '1 minute', end_date = null,
      registration_deadline = now() - interval '1 day' where id = $1`,
    [event.id, minutes],
  );

/** An event that began an hour ago, with these guests. */
async function held(names: string[], fields = {}) {
  const event = await stack.publishEvent({ certificate_hours: 3, ...fields });
  const guests = [];
  for (const full_name of names) {
    const email = uniqueEmail();
    const { id } = await post(`/events/${event.slug}/guests`, { full_name, email, mail: false });
    guests.push({ email, id: String(id) });
  }
  await startIn(event, -60);
  return { event, guests };
}
const mark = ({ id }, attended = true) => post(`/guests/${id}/attendance`, { attended });

test('a join link always leads to the meeting, and only its button, around the event’s time, counts once', async () => {
  const event = await stack.publishEvent({ join_url: 'https://meet.example/old' });
  const { email, mail } = await confirmed(stack, event.id);
  const link = mail.link('/join/');
  await stack.query('update events set join_url = $2 where id = $1', [event.id, ROOM]);
  expect(await pageAt(link)).toContain('does not count as attending yet');
  expect((await press(link)).headers.get('refresh')).toBe(`0; url=${ROOM}`);
  await startIn(event, -200);
  expect((await press(link)).headers.get('refresh')).toBe(`0; url=${ROOM}`);

  await startIn(event, 20);
  await fetch(onSite(link), { method: 'HEAD' });
  expect(await pageAt(link)).not.toMatch(/meet\.example|\/guest\//);
  expect(await checkIns(event)).toEqual([]);
  const [pressed] = await Promise.all([press(link), press(link)]);
  expect(pressed.headers.get('referrer-policy')).toBe('no-referrer');
  expect(await checkIns(event)).toEqual([{ source: 'link' }]);
  await waitUntil('the webhook', () => told.length > 0);
  expect(told).toMatchObject([{ type: 'registration.attended', data: { email, attended_at: expect.any(String) } }]);
});

test('a guest gets in when recording fails, and not once their seat has ended', async () => {
  const event = await stack.publishEvent({ event_type: 'online', event_location: undefined, join_url: ROOM });
  const { mail } = await confirmed(stack, event.id);
  const link = mail.link('/join/');
  await startIn(event, 20);
  await stack.query(`alter table check_ins add constraint broken check (event_id <> ${event.id}) not valid`);
  onTestFinished(async () => {
    await stack.query('alter table check_ins drop constraint broken');
  });
  const unrecorded = await press(link);
  expect(unrecorded.headers.get('refresh')).toContain(ROOM);
  expect(await unrecorded.text()).toContain('We could not record your attendance');

  await stack.coreApi(`/api${onSite(mail.link('/guest/')).pathname}/cancel`, { body: {} });
  const refused = await press(link);
  expect(refused.headers.get('refresh')).toBeNull();
  expect(await refused.text()).toMatch(/^(?![^]*meet\.example)[^]*This join link has ended/);
});

test('a list shows each person’s fate first, marks once, and reaches exports, results and people', async () => {
  const { event, guests } = await held(['A', 'B', 'C', 'D']);
  const [came, byHand, absent, left] = guests;
  await mark(byHand);
  await post(`/guests/${left.id}/remove`, { mail: false });
  const emails = [came.email.toUpperCase(), came.email, byHand.email, left.email, 'x@example.com', ''];
  const file = Buffer.from(
    ['Attended,Name,User Email', ...emails.map((email) => `Yes,N,${email}`), `No,N,${absent.email}`].join('\n'),
  );
  const fates = async (query = '') =>
    (await post(`/events/${event.slug}/attendance/import${query}`, file)).rows.map(({ fate }) => fate);
  const expected = ['marked', 'already', 'not_confirmed', 'not_listed', 'no_address', 'absent'];
  expect(await fates('?dry_run=true')).toEqual(expected);
  expect(await checkIns(event)).toHaveLength(1);
  expect(await fates()).toEqual(expected);
  expect(await fates()).toEqual(expected.with(0, 'already'));
  expect(await checkIns(event)).toHaveLength(2);

  const read = async (route: string) => (await admin.call('GET', route)).body;
  expect((await read(`/events/${event.slug}/results`)).attendance).toEqual({ attended: 2, no_shows: 1, rate: 2 / 3 });
  expect((await read(`/registrations?event=${event.slug}&attended=no`)).data).toMatchObject([{ id: absent.id }]);
  const { stdout } = await stack.cli(['export', 'registrations', '--event', event.slug, '--attended', 'yes']);
  expect(stdout.trim().split('\r\n')).toEqual([
    expect.stringMatching(/referrer_host,attended_at$/),
    expect.stringContaining(came.email),
    expect.stringContaining(byHand.email),
  ]);
  expect((await read(`/people/${came.id}`)).data.registrations[0].attended_at).not.toBeNull();
  await mark(came, false);
  const { timeline } = await read(`/guests/${came.id}`);
  expect(timeline.filter(({ type }) => type === 'attendance').map(({ what }) => what)).toEqual(['import', 'undone']);
});

test('certificates reach those who attended, once each and in their language, and a name can wait to be respelled', async () => {
  const { event, guests } = await held(['Nguyễn Thị', '林美', 'Terlambat'], { title: 'Lab 🔐' });
  const [first, unprintable, late] = guests;
  await stack.query(`update registrations set language = 'id' where id = $1`, [late.id]);
  await Promise.all([mark(first), mark(unprintable)]);
  const send = () => post(`/events/${event.slug}/certificates`);
  const answers = await Promise.all([send(), send()]);
  expect(answers.map(({ queued, to_respell }) => [queued, to_respell].join(' ')).toSorted()).toEqual(['0 1', '1 1']);
  const mail = await certificateTo(first);
  expect(mail.subject).toBe('Your certificate: Lab');
  expect(mail.attachments).toMatchObject([{ filename: 'certificate.pdf', mimeType: 'application/pdf' }]);

  await mark(late);
  expect((await send()).queued).toBe(1);
  expect((await certificateTo(late)).link('/id/certificate/')).toBeDefined();
  expect((await post(`/guests/${unprintable.id}/certificate`)).fields.name).toContain('林');
  await post(`/guests/${unprintable.id}/certificate`, { name: ' Lin  Mei ' });
  expect(await pageAt((await certificateTo(unprintable)).link('/certificate/'))).toContain('Lin Mei');
  expect((await standing(event)).data.map(({ full_name }) => full_name)).toContain('林美');
  expect(await stack.mailbox.to(first.email)).toHaveLength(1);
});

test('asks for a title that the font can draw, and refuses an event with no hours or not yet begun', async () => {
  const { event, guests } = await held(['A'], { title: '云安全' });
  const send = (body = {}) => post(`/events/${event.slug}/certificates`, body);
  await mark(guests[0]);
  expect((await standing(event)).needs_title).toBe(true);
  expect((await send()).reason).toBe('unprintable');
  expect((await send({ title: 'Cloud Security' })).queued).toBe(1);
  expect((await standing(event)).needs_title).toBe(false);
  await startIn(event, 60);
  expect((await send()).reason).toBe('event_not_begun');
  await stack.query('update events set certificate_hours = null where id = $1', [event.id]);
  expect((await send()).reason).toBe('no_certificate');
});

test('its page says what was certified, follows corrections, and ends with the attendance or a withdrawal', async () => {
  const { event, guests } = await held(['Sari Dewi'], { title: 'First title' });
  let [guest] = guests;
  await mark(guest);
  await post(`/events/${event.slug}/certificates`);
  const link = (await certificateTo(guest)).link('/certificate/');
  const api = `${stack.url}/api${onSite(link).pathname}`;
  const certified = async () => (await callApi(api)).body.certificate;
  await stack.query(`update events set title = 'Second', certificate_hours = 8 where id = $1`, [event.id]);
  await post(`/guests/${guest.id}/details`, { full_name: 'Someone Else' });
  expect(await certified()).toMatchObject({ name: 'Sari Dewi', event_title: 'First title', hours: 3 });
  const page = await fetch(onSite(link));
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': expect.stringContaining('no-store'),
    'referrer-policy': 'no-referrer',
    'x-robots-tag': expect.stringContaining('noindex'),
  });
  expect(await page.text()).not.toContain(guest.email);
  expect((await callApi(api.replace('/certificate/', '/guest/'))).status).toBe(404);
  expect(await (await fetch(`${api}/pdf`)).text()).toMatch(/^%PDF/);

  const email = uniqueEmail();
  guest = { email, id: String((await post(`/guests/${guest.id}/address`, { email, mail: false })).id) };
  const again = await certificateTo(guest);
  expect(again.link('/certificate/')).toBe(link);
  expect(await pageAt(again.link('/guest/'))).toContain(`${onSite(api).pathname}/pdf`);
  await post(`/guests/${guest.id}/certificate`, { name: 'Sari Dewi, S.Kom.' });
  expect(await certified()).toMatchObject({ name: 'Sari Dewi, S.Kom.', event_title: 'First title' });

  await mark(guest, false);
  expect([await certified(), (await fetch(`${api}/pdf`)).status]).toEqual([null, 404]);
  await mark(guest);
  expect(await certified()).not.toBeNull();
  await admin.call('DELETE', `/guests/${guest.id}/certificate`);
  expect((await post(`/events/${event.slug}/certificates`)).queued).toBe(0);
  expect(await pageAt(link)).toContain('no longer valid');
  await post(`/guests/${guest.id}/certificate`);
  expect((await standing(event)).counts.withdrawn).toBe(0);
  expect(await certified()).toBeUndefined();
});

test('is handed over, verifies after a restore on another site, and ends with erasure', async () => {
  const { event, guests } = await held(['Sukarno']);
  const [guest] = guests;
  await mark(guest);
  await post(`/events/${event.slug}/certificates`);
  const path = `/api${onSite((await certificateTo(guest)).link('/certificate/')).pathname}`;
  await post(`/guests/${guest.id}/details`, { full_name: 'Soekarno' });
  expect((await admin.call('POST', `/people/${guest.id}/hand-over`)).body.data.registrations).toMatchObject([
    {
      check_ins: [{ source: 'staff' }],
      certificate: { name: 'Sukarno' },
      changes: expect.arrayContaining([expect.objectContaining({ from: 'Sukarno', to: 'Soekarno' })]),
    },
  ]);

  const other = await startStack({ mode: 'real', webs: 0, env: { APP_SECRET: 'another-secret-'.repeat(4) } });
  onTestFinished(() => other.stop());
  const file = `${stack.directory}/site.backup`;
  await succeeded(stack.cli(['backup', file]));
  await succeeded(other.cli(['restore', file], { env: { ...other.env, BACKUP_APP_SECRET: stack.env.APP_SECRET } }));
  expect((await other.coreApi(path)).body.certificate).toMatchObject({ name: 'Sukarno' });

  await succeeded(stack.cli(['erase', guest.email, '--yes']));
  expect((await stack.coreApi(path)).status).toBe(404);
});
