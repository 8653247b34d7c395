import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { messageAnswer, messageListAnswer, sentMessageAnswer } from '#shared/contracts/guest-messages.ts';
import { handOverAnswer } from '#shared/contracts/people.ts';
import type { ContentFields } from '#tests/harness/content.ts';
import { callApi } from '#tests/harness/http.ts';
import { scrape } from '#tests/harness/metrics.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { succeeded } from './steps.ts';

const PARKING = { subject: 'Parking', text: 'Use the **north** gate.' };
const patiently = { timeout: 20_000 };

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real', workers: 2, env: { SMTP_CONNECTIONS: '1' } })));
afterAll(() => stack.stop());

const headers = () => ({ authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` });
const operator = (route: string, body?: object) =>
  callApi(`${stack.coreUrl}/operator${route}`, { body, headers: headers() });
const read = async (id: string) => messageAnswer.parse((await operator(`/messages/${id}`)).body).data;
const send = async (slug: string, changes = {}) =>
  sentMessageAnswer.parse((await operator(`/events/${slug}/messages`, { ...PARKING, ...changes })).body);
const drained = (id: string) => expect.poll(async () => (await read(id)).progress.waiting, patiently).toBe(0);

async function addGuests(eventId: number, emails: string[], status = 'confirmed') {
  await stack.query(
    `insert into registrations (event_id, status, fullname, email, company, job_title, confirmed_at)
     select $1, $2, 'Guest <b>', unnest($3::text[]), 'PT Contoh', 'Engineer', case when $2 = 'confirmed' then now() end`,
    [eventId, status, emails],
  );
}

async function eventWith(count: number, fields: ContentFields = {}) {
  const event = await stack.publishEvent({ max_participants: 500, ...fields });
  const emails = Array.from({ length: count }, () => uniqueEmail());
  await addGuests(event.id, emails);
  return { ...event, emails, first: emails[0] ?? '' };
}

/** The mail server takes each message's text, and gives no answer until it is let go. */
function holdMessages() {
  const gate = new EventEmitter();
  const held: string[] = [];
  stack.smtp.script({
    onAccept: ({ raw, recipients }) =>
      raw.includes('List-Unsubscribe') ? (held.push(...recipients), once(gate, 'open')) : undefined,
  });
  function letGo() {
    stack.smtp.script({});
    gate.emit('open');
  }
  onTestFinished(letGo);
  return { held, letGo, bothWorkersBusy: () => waitUntil('both workers to be held', () => held.length === 2) };
}

test('gives each person one mail, however it is repeated, and newcomers theirs', async () => {
  const { id, slug, emails } = await eventWith(6);
  const file = path.join(stack.directory, 'parking.md');
  writeFileSync(file, `\uFEFF---\r\nSubject: Parking\r\n---\r\n${PARKING.text}\r\n`);
  const command = (...flags: string[]) => succeeded(stack.cli(['guests', 'message', file, '--event', slug, ...flags]));
  expect(await command('--dry-run')).toMatch(/Use the north gate[^]*Would go to 6 people/);

  const answers = await Promise.all([1, 2, 3, 4].map(() => send(slug)));
  expect(answers.filter(({ repeated }) => !repeated)).toHaveLength(1);
  expect(await command()).toContain('has gone already');
  const late = uniqueEmail();
  await addGuests(id, [late]);
  const second = await send(slug);
  for (const { data } of [...answers, second]) await drained(data.id);
  for (const email of [...emails, late]) expect(await stack.mailbox.to(email)).toHaveLength(1);
});

test('tells each audience only what it may know, and never an unverified address', async () => {
  const secrets = { event_location: 'Hidden Hall', join_url: 'https://meet.example/secret' };
  const { id, slug, emails } = await eventWith(2, { event_type: 'offline', approval: true, ...secrets });
  const [came = '', missed = ''] = emails;
  const applicant = uniqueEmail();
  await addGuests(id, [applicant], 'in_review');
  await stack.query(`update registrations set approved_at = now() where event_id = $1 and status = 'confirmed'`, [id]);
  const refusal = async (audience: string) =>
    (await operator(`/events/${slug}/messages`, { ...PARKING, audience })).body.error;
  expect(await refusal('unverified')).toContain('Choose from');
  expect(await refusal('absent')).toContain('Nobody is in this audience');

  await stack.query('update registrations set attended_at = now() where email = $1', [came]);
  for (const audience of ['attended', 'absent', 'in_review'])
    await drained((await send(slug, { audience, subject: audience })).data.id);
  const mails = await Promise.all([came, missed, applicant].map((email) => stack.mailbox.to(email)));
  expect(mails.map((each) => each.map(({ subject }) => subject))).toEqual([['attended'], ['absent'], ['in_review']]);
  const [toGuest, , toApplicant] = mails.flat();
  expect(toGuest?.text).toMatch(/Hello Guest <b>,[^]*Hidden Hall[^]*\/join\//);
  expect(toGuest?.html).toMatch(/Guest &lt;b&gt;[^]*<strong>north<\/strong>/);
  expect(`${toApplicant?.text}${toApplicant?.html}`).not.toMatch(/Hidden Hall|meet\.example|\/join\/|Hello Guest/);
});

test('lets a link pass a message, pages only when that is stuck, and stops and resumes it', async () => {
  const { id, slug, emails } = await eventWith(120);
  const { held, letGo, bothWorkersBusy } = holdMessages();
  const { data } = await send(slug);
  await bothWorkersBusy();
  const visitor = await stack.register(id);
  await stack.mailbox.waitFor(visitor.email, { subject: 'Confirm your registration' });
  expect(held).toHaveLength(2);

  const oldest = async () => (await scrape(stack.core))['gardawan_outbox_oldest_pending_seconds{channel="mail"}'];
  await stack.query(
    `update outbox set created_at = now() - interval '1 hour', finished_at = finished_at - interval '1 hour' where kind = 'message'`,
  );
  expect(await oldest()).toBeGreaterThan(3000);
  await stack.query(`update outbox set finished_at = now() where kind = 'message' and status = 'sent'`);
  expect(await oldest()).toBeLessThan(300);
  expect(await scrape(stack.core)).toMatchObject({ gardawan_message_deliveries_pending: 120 });

  await operator(`/messages/${data.id}/stop`, {});
  letGo();
  await drained(data.id);
  expect(await read(data.id)).toMatchObject({ state: 'stopped', progress: { sent: 2, skipped: 118 } });
  expect((await operator(`/events/${slug}/messages/preview`, PARKING)).body).toMatchObject({ people: 118, had_it: 2 });
  expect((await stack.mailbox.all()).filter(({ to }) => emails.includes(to[0] ?? ''))).toHaveLength(2);
});

test('queues a scheduled message only at its time, for the audience of that time, unless the event is off', async () => {
  const [going, cancelled] = await Promise.all([eventWith(0), eventWith(1)]);
  const draft = { ...PARKING, id: randomUUID(), version: 0 };
  await operator(`/events/${going.slug}/messages/draft`, draft);
  expect((await operator(`/events/${going.slug}/messages/draft`, { ...draft, text: 'Stale' })).body.reason).toBe(
    'version_conflict',
  );
  for (const [send_at, cause] of [
    ['1 March 2020 09:00', 'has passed'],
    ['1 March 2099', 'no time of day'],
  ])
    expect((await operator(`/events/${going.slug}/messages`, { ...PARKING, send_at })).body.error).toContain(cause);

  const send_at = '1 March 2099 09:00';
  expect((await send(going.slug, { id: draft.id, send_at })).data.send_at).toBe('2099-03-01T02:00:00.000Z');
  expect((await operator(`/messages/${draft.id}/stop`, {})).body).toMatchObject({ data: { state: 'draft' } });
  await send(going.slug, { id: draft.id, send_at });
  expect((await send(going.slug, { send_at })).repeated).toBe(true);
  const doomed = await send(cancelled.slug, { send_at });
  expect(await scrape(stack.core)).toMatchObject({
    gardawan_messages_scheduled: 2,
    gardawan_message_deliveries_pending: 0,
  });

  const late = uniqueEmail();
  await addGuests(going.id, [late]);
  await stack.query('update events set cancelled_at = now() where id = $1', [cancelled.id]);
  await stack.query(`update guest_messages set send_at = now() where state = 'scheduled'`);
  await stack.mailbox.waitFor(late, { subject: 'Parking' });
  await expect.poll(async () => (await scrape(stack.core)).gardawan_messages_scheduled, patiently).toBe(0);
  expect(await read(doomed.data.id)).toMatchObject({ state: 'event_cancelled', progress: { sent: 0, waiting: 0 } });
  expect(messageListAnswer.parse((await operator(`/events/${going.slug}/messages`)).body).data).toHaveLength(1);
});

test('opts an address out in one click, for queued messages and other events, but not for its seat', async () => {
  const [one, other] = await Promise.all([eventWith(1), eventWith(20)]);
  await send(one.slug);
  const mail = await stack.mailbox.waitFor(one.first);
  const url = mail.link('/opt-out/');
  expect(mail.raw).toContain(`List-Unsubscribe: <${url}>\r\n`);
  expect(mail.headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
  const post = async (body?: FormData | URLSearchParams, to = url) =>
    (await fetch(to, { method: 'POST', body, redirect: 'manual' })).status;
  const pair = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');

  expect(await (await fetch(url)).text()).toContain('Stop our messages?');
  expect([await post(), await post(pair, `${url}x`)]).toEqual([400, 404]);
  expect(await stack.query('select from opt_outs')).toHaveLength(0);

  await addGuests(other.id, [one.first.toUpperCase()]);
  const { letGo, bothWorkersBusy } = holdMessages();
  const { data } = await send(other.slug);
  await bothWorkersBusy();
  expect(await post(multipart)).toBe(200);
  letGo();
  await drained(data.id);
  expect((await read(data.id)).progress).toMatchObject({ sent: 20, opted_out: 1, skipped: 0 });

  const [seat] = await stack.query<{ id: string }>('select id from registrations where email = $1', [one.first]);
  await operator(`/guests/${seat?.id}/resend`, {});
  await stack.mailbox.waitFor(one.first, { subject: 'You are confirmed' });
  expect(await post(new URLSearchParams({ intent: 'opt_in' }))).toBe(200);
  expect(await stack.query('select from opt_outs')).toHaveLength(0);
  expect(await post(pair)).toBe(200);
  expect(await stack.query('select from opt_outs')).toHaveLength(1);
  expect(stack.output()).not.toContain(url.split('/').at(-1));
});

test('counts a bounce as failed, and takes no place for it', async () => {
  const { id, slug } = await eventWith(0);
  const gone = uniqueEmail();
  await addGuests(id, [gone], 'in_review');
  stack.smtp.script({ refuse: () => ({ code: 550, text: '5.1.1 User unknown' }) });
  onTestFinished(() => stack.smtp.script({}));
  const { data } = await send(slug, { audience: 'in_review' });
  await drained(data.id);
  expect((await read(data.id)).progress.failed).toBe(1);
  expect(await stack.query('select status from registrations where email = $1', [gone])).toEqual([
    { status: 'in_review' },
  ]);
});

test('hands over and erases an opt-out, an offer, and the address in answers and messages', async () => {
  const { id, slug, emails } = await eventWith(2);
  const [email = '', other = ''] = emails;
  const colleague = uniqueEmail();
  await addGuests(id, [colleague], 'unverified');
  const answer = (value: string) => JSON.stringify({ with: { label: 'Who comes along?', value } });
  const answered = 'update registrations set answers = $2 where email = $1 returning id';
  const [own] = await stack.query<{ id: string }>(answered, [email, answer('Nobody')]);
  await stack.query(answered, [other, answer(`My manager, ${email}.`)]);
  await stack.query('update registrations set passed_from = $2 where email = $1', [colleague, own?.id]);
  const { data } = await send(slug, { text: `Questions go to ${email}.` });
  await drained(data.id);
  await fetch((await stack.mailbox.waitFor(email)).link('/opt-out/'), {
    method: 'POST',
    body: new URLSearchParams({ intent: 'opt_out' }),
  });

  const held = handOverAnswer.parse((await operator(`/people/${own?.id}/hand-over`, {})).body).data;
  expect(held).toMatchObject({
    opted_out_at: expect.any(String) as string,
    registrations: [{ answers_as_given: { with: { label: 'Who comes along?', value: 'Nobody' } } }],
    deliveries: [{ kind: 'message', subject: 'Parking' }],
  });
  expect(held.mentions).toHaveLength(2);

  expect((await operator('/erasures', { email, dry_run: false })).body).toMatchObject({ erased: true, mentions: 2 });
  const backup = await (await fetch(`${stack.coreUrl}/operator/backup`, { headers: headers() })).arrayBuffer();
  const stored = gunzipSync(backup).toString();
  expect(stored).toMatch(/My manager, \[erased\]\.[^]*Questions go to \[erased\]\./);
  expect(stored).not.toContain(email);
  expect(stored).not.toContain(`"passed_from":"${own?.id}"`);
  expect(
    await stack.query('select from registrations where email = $1 and ended_at is not null', [colleague]),
  ).toHaveLength(1);

  const restored = await fetch(`${stack.coreUrl}/operator/restore?replace=true`, {
    method: 'POST',
    body: backup,
    headers: headers(),
  });
  expect(restored.status).toBe(200);
  expect(await read(data.id)).toMatchObject({ state: 'sent', progress: { sent: 1 } });
  expect(await stack.query('select from opt_outs')).toHaveLength(1);
});

test('gives each guest the words of their language, or else the other, and nobody both', async () => {
  const { id, slug, emails } = await eventWith(2);
  const [english = '', indonesian = ''] = emails;
  await stack.query(`update registrations set language = 'id' where email = $1`, [indonesian]);
  const inIndonesian = { indonesian_subject: 'Parkir', indonesian_text: 'Silakan lewat gerbang utara.' };
  const half = await operator(`/events/${slug}/messages`, { ...PARKING, indonesian_text: 'Utara.' });
  expect(half.body.fields).toHaveProperty('indonesian_subject');

  const [first, second] = ['parking.md', 'parkir.md'].map((name) => path.join(stack.directory, name));
  writeFileSync(first ?? '', `---\nsubject: Parking\n---\n${PARKING.text}`);
  writeFileSync(second ?? '', `---\nsubject: Parkir\n---\n${inIndonesian.indonesian_text}`);
  const flags = ['--indonesian', second ?? '', '--event', slug, '--dry-run', '--language', 'id'];
  expect(await succeeded(stack.cli(['guests', 'message', first ?? '', ...flags]))).toMatch(/Yth\.[^]*gerbang utara/);

  await drained((await send(slug, inIndonesian)).data.id);
  await drained((await send(slug, { subject: 'Lunch' })).data.id);
  const late = uniqueEmail();
  await addGuests(id, [late]);
  await drained((await send(slug, inIndonesian)).data.id);
  const mails = await Promise.all([english, indonesian, late].map((email) => stack.mailbox.to(email)));
  expect(mails.map((each) => each.map(({ subject }) => subject).toSorted())).toEqual([
    ['Lunch', 'Parking'],
    ['Lunch', 'Parkir'],
    ['Parking'],
  ]);
  for (const { text } of mails[1] ?? []) expect(text).toMatch(/Yth\. Guest[^]*Acara: [^]*\/id\/opt-out\//);
  expect(mails[0]?.[0]?.text).not.toContain('/id/');
  const [reader] = await stack.query('select id from registrations where email = $1', [indonesian]);
  const { timeline } = (await operator(`/guests/${reader.id}`)).body;
  expect(timeline.flatMap(({ subject }) => subject ?? [])).toEqual(['Parkir', 'Lunch']);
});
