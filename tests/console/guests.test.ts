import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { signIn } from '#tests/harness/console.ts';
import { startStack } from '#tests/harness/stack.ts';
import { uniqueEmail, uniqueName } from '#tests/harness/visitors.ts';
import { callOf, confirmed, partnerBody, registered, waiting } from '#tests/integration/registrants.ts';

let stack, staff, sales;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, console: true, env: { RATE_LIMIT: 'off' } });
  [staff, sales] = await Promise.all([signIn(stack, 'marketing'), signIn(stack, 'sales')]);
});
afterAll(() => stack?.stop());

const SOURCE = { format: 'markdown', text: 'About **it**.', files: {} };
const post = async (route: string, body = {}) => (await staff.call('POST', route, body)).body;

async function publish(max_participants: number | null, slug = uniqueName('guests'), more = {}) {
  const event_date = '2099-03-10T09:00:00+07:00';
  const fields = {
    slug,
    title: slug,
    event_type: 'offline',
    event_location: 'Jakarta',
    waitlist: true,
    max_participants,
    ...more,
  };
  const events = [{ ...fields, event_date, registration_deadline: event_date, source: SOURCE, overwrite: true }];
  expect(await post('/events', { events })).toMatchObject({ status: true });
  const { id } = (await stack.coreApi(`/api/events/${slug}`)).body.data;
  const list = (query = {}) => post(`/events/${slug}/guests/search`, query);
  return {
    id,
    slug,
    list,
    add: (guest = {}) => post(`/events/${slug}/guests`, { full_name: 'Guest', email: uniqueEmail(), ...guest }),
    find: async (search: string) => (await list({ search })).data[0],
    upload: (file: string, query = '') => post(`/events/${slug}/guests/import?${query}`, Buffer.from(file)),
    log: () => stack.query(`select * from audit_log where page_slug = '${slug}' and action like 'guest%' order by id`),
  };
}

const read = async (id: string) => (await staff.call('GET', `/guests/${id}`)).body;
const twice = async (send) => (await Promise.all([send(), send()])).toSorted((a, b) => b.changed - a.changed);
const mailsTo = async (id: string) => (await read(id)).timeline.flatMap((entry) => entry.kind ?? []);
const listOf = (count: number, domain: string) =>
  ['Name,Email', ...Array.from({ length: count }, (_, at) => `Guest ${at},g${at}@${domain}`)].join('\n');

test('a full event refuses, and a raised capacity goes to the guest, keeping the page’s source', async () => {
  const event = await publish(1);
  await event.add();
  await waiting(stack, event.id);
  const guest = { email: uniqueEmail(), mail: false };
  expect(await event.add(guest)).toMatchObject({ code: 'full', reason: 'over_capacity' });
  const [first, second] = await twice(() => event.add({ ...guest, raise_capacity: true }));
  expect([first.changed, second.changed, second.id]).toEqual([true, false, first.id]);
  expect(await mailsTo(first.id)).toEqual([]);
  await event.add({ raise_capacity: true });

  expect(await event.list()).toMatchObject({ counts: { confirmed: 3, waiting: 1 }, seats: { taken: 3, capacity: 3 } });
  const { body } = await staff.call('GET', `/events/${event.slug}/source`);
  expect(body.data ?? body).toMatchObject({ version: 3, fields: { max_participants: 3 }, source: SOURCE });
  const versions = await stack.query(`select version, author from revisions where event_id = ${event.id} order by 1`);
  expect(versions).toMatchObject([{ version: 1 }, { version: 3, author: staff.email }]);
});

test('a seat passes to a colleague on an overfull event, once, past the line, and ends the old links', async () => {
  const event = await publish(2);
  const { email, mail } = await confirmed(stack, event.id);
  await event.add();
  await waiting(stack, event.id);
  await publish(1, event.slug);
  const { id } = await event.find(email);
  const colleague = { full_name: 'Colleague', email: uniqueEmail() };
  const [first, second] = await twice(() => post(`/guests/${id}/transfer`, colleague));
  expect([first.changed, second.changed, second.id]).toEqual([true, false, first.id]);
  expect(await post(`/guests/${id}/transfer`, { ...colleague, email: uniqueEmail() })).toMatchObject({
    reason: 'registration_ended',
  });

  expect(await event.list()).toMatchObject({ counts: { confirmed: 2, waiting: 1 }, seats: { taken: 2, capacity: 1 } });
  expect((await read(id)).guest).toMatchObject({ status: 'cancelled', end_reason: 'by_registrant' });
  await stack.mailbox.waitFor(colleague.email, { subject: 'You are confirmed' });
  expect((await stack.mailbox.waitFor(email, { subject: 'is cancelled' })).text).toContain('passed your seat');
  const { body } = await stack.coreApi(callOf(mail, 'cancel'), { method: 'POST', body: {} });
  expect(body.situation).toMatchObject({ reason: 'seat_transferred', changed: false });
});

test('the timeline says who changed what, the log holds none of it, and erasure leaves none of it', async () => {
  const event = await publish(5);
  const { email, mail } = await registered(stack, event.id, { fullname: 'Gesut' });
  const { id } = await event.find(email);
  await twice(() => post(`/guests/${id}/details`, { full_name: 'Guest Mended' }));
  expect(await post(`/guests/${id}/details`, { phone: 'soon' })).toMatchObject({
    fields: { phone: expect.any(String) },
  });
  await expect.poll(async () => (await read(id)).timeline.find((entry) => entry.kind)?.state).toBe('sent');
  await twice(() => post(`/guests/${id}/resend`));
  const right = uniqueEmail();
  const { id: next } = await post(`/guests/${id}/address`, { email: right });
  expect((await stack.coreApi(callOf(mail, 'confirm'))).body.situation.reason).toBe('address_corrected');
  await stack.coreApi(callOf(await stack.mailbox.waitFor(right, { subject: 'Confirm your' }), 'confirm'));

  const changesOf = async (guest: string) => (await read(guest)).timeline.filter((entry) => entry.type !== 'mail');
  expect(await mailsTo(id)).toEqual(['confirm', 'confirm']);
  expect(await changesOf(id)).toMatchObject([
    { what: 'registered' },
    { what: 'edited', by: staff.email, changes: [{ field: 'full_name', from: 'Gesut', to: 'Guest Mended' }] },
    { what: 'resent' },
    { what: 'readdressed', other: { id: next, email: right } },
  ]);
  expect(await changesOf(next)).toMatchObject([{ what: 'continued', other: { email } }, { what: 'confirmed' }]);
  const log = await event.log();
  expect(log.map(({ action }) => action)).toEqual(['guest.edited', 'guest.mail_resent', 'guest.readdressed']);
  expect(JSON.stringify(log)).not.toMatch(new RegExp(`Gesut|Mended|${email}|${right}`));

  await (await signIn(stack, 'admin')).call('POST', '/erasures', { email, dry_run: false });
  expect(await read(id)).toMatchObject({ reason: 'guest_not_found' });
  expect(await stack.query(`select from guest_changes where changes::text like '%Gesut%'`)).toEqual([]);
  expect((await changesOf(next))[0].other).toBeNull();
});

test('a search takes each word as typed, in any case, and pages without gap or repeat', async () => {
  const event = await publish(null);
  await event.upload(listOf(60, 'many.example'), 'mail=false');
  await event.add({ full_name: 'Émile Тест', company: '100% (Bank_A)' });
  const found = async (search: string) => (await event.list({ search })).total;
  const searches = ['éMILE тест', 'bank_a ÉMILE', '%', '_', '(é', '\\', 'MANY.example', 'guest 59', 'émile many'];
  expect(await Promise.all(searches.map(found))).toEqual([1, 1, 1, 1, 0, 0, 60, 1, 0]);
  const pages = await Promise.all([1, 2, 3].map((page) => event.list({ page, status: 'confirmed' })));
  expect(pages.map(({ data }) => data.length)).toEqual([50, 11, 0]);
  expect(new Set(pages.flatMap(({ data }) => data.map(({ id }) => id))).size).toBe(61);
});

test('an import does what its dry run said, and brings back nobody who has left', async () => {
  const event = await publish(2);
  const gone = uniqueEmail();
  await post(`/guests/${(await event.add({ email: gone })).id}/remove`);
  const seated = await confirmed(stack, event.id);
  const held = await registered(stack, event.id);
  const [inLine, passedOver] = [await waiting(stack, event.id), await waiting(stack, event.id)];
  const emails = [gone, seated.email, held.email, inLine.email, uniqueEmail(), 'nobody'];
  const file = ['Nama;Surel', ...emails.map((email) => `Guest;${email}`)].join('\n');
  const fates = async (query: string) => (await event.upload(file, query)).rows.map(({ fate }) => fate).join(' ');

  expect(await fates('dry_run=true')).toBe('left already confirm no_seat no_seat invalid');
  expect(await event.upload(file)).toMatchObject({ reason: 'over_capacity' });
  expect((await event.list()).counts).toMatchObject({ confirmed: 1, pending: 1, waiting: 2 });
  for (const query of ['dry_run=true&raise_capacity=true', 'raise_capacity=true'])
    expect(await fates(query)).toBe('left already confirm confirm add invalid');
  expect(await fates('raise_capacity=true')).toBe('left already already already already invalid');
  expect(await event.list({ status: 'waiting' })).toMatchObject({
    data: [{ email: passedOver.email }],
    seats: { taken: 4, capacity: 4 },
  });
  const mail = await stack.query(`
    select priority from outbox join registrations guest on guest.id = registration_id
    where kind = 'confirmed' and email in ('${emails[1]}', '${emails[4]}') order by position`);
  expect(mail[1].priority).toBeGreaterThan(mail[0].priority);
});

test('a file past the limit is refused by its stated length, before any of it is sent', async () => {
  const headers = { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}`, 'content-length': 5 * 1024 * 1024 + 1 };
  const upload = request(`${stack.coreUrl}/operator/events/any/guests/import`, { method: 'POST', headers });
  upload.flushHeaders();
  const [answer] = await once(upload, 'response');
  expect(await json(answer)).toMatchObject({ code: 'too_large', error: expect.stringContaining('5 MB') });
  upload.destroy();
});

test('the command and the console import one list at once beside visitors, and each export is logged once', async () => {
  const event = await publish(null);
  const [list, file] = [listOf(1200, 'twice.example'), path.join(stack.directory, 'guests.csv')];
  writeFileSync(file, list);
  const [command, answer] = await Promise.all([
    stack.cli(['guests', 'import', file, '--event', event.slug, '--no-mail']),
    event.upload(list, 'mail=false'),
    ...[1, 2, 3].map(() => registered(stack, event.id)),
  ]);
  const byCommand = Number(/Confirmed ([\d,]+) guest/.exec(command.stdout)[1].replace(',', ''));
  expect(byCommand + answer.rows.filter(({ fate }) => fate === 'add').length).toBe(1200);
  expect(await event.list()).toMatchObject({ counts: { confirmed: 1200, pending: 3 }, seats: { taken: 1203 } });

  const download = (format: string) => sales.call('GET', `/exports/registrations?event=${event.slug}&format=${format}`);
  const { stdout } = await stack.cli(['export', 'registrations', '--event', event.slug]);
  expect(String((await download('csv')).body.bytes).trim()).toBe(stdout.trim());
  const { body, headers } = await download('xlsx');
  expect(headers.get('content-disposition')).toContain(`${event.slug}-registrations-`);
  expect(await readSheet(body.bytes)).toHaveLength(1204);
  expect((await event.log()).filter(({ action }) => action === 'guests.exported')).toMatchObject(
    [null, sales.email, sales.email].map((staff_email) => ({ staff_email, details: { rows: 1203 } })),
  );
});

test('sales downloads leads, and marketing does not', async () => {
  const partner = partnerBody();
  await stack.coreApi('/api/partner', { body: partner });
  const route = '/exports/partners?format=csv';
  expect(String((await sales.call('GET', route)).body.bytes)).toContain(partner.email);
  expect((await staff.call('GET', route)).status).toBe(403);
  expect(await stack.query(`select staff_email from audit_log where action = 'leads.downloaded'`)).toEqual([
    { staff_email: sales.email },
  ]);
});

test('a release is logged once, and shows in each timeline', async () => {
  const event = await publish(5);
  const { email } = await registered(stack, event.id);
  for (const dry_run of [true, false, false]) await post(`/events/${event.slug}/release`, { dry_run });
  expect(await event.log()).toMatchObject([{ action: 'guests.released', details: { pending: 1 } }]);
  const { timeline } = await read((await event.find(email)).id);
  expect(timeline.filter(({ type }) => type !== 'mail')).toMatchObject([
    { what: 'registered' },
    { what: 'released', by: staff.email, changes: [{ from: 'pending', to: 'expired' }] },
  ]);
});

test('erasing a guest takes their registration at a mistyped address, but not that of whoever passed them the seat', async () => {
  const { slug } = await publish(5);
  const giver = await post(`/events/${slug}/guests`, { full_name: 'Giver', email: 'giver@example.com' });
  const mistyped = await post(`/guests/${giver.id}/transfer`, { full_name: 'Taker', email: 'taker@exmaple.com' });
  await post(`/guests/${mistyped.id}/address`, { email: 'taker@example.com' });
  await (await signIn(stack, 'admin')).call('POST', '/erasures', { email: 'taker@example.com', dry_run: false });
  expect((await post(`/events/${slug}/guests/search`)).data.map(({ email }) => email)).toEqual(['giver@example.com']);
});

test('an import leaves out those who said no, and raises the capacity no further than was agreed', async () => {
  const { slug } = await publish(1);
  const answers = ['Ya', 'Tidak bisa hadir', 'No', 'waiting', 'Noted', ''];
  const file = Buffer.from(
    ['Name,Email,RSVP', ...answers.map((answer, row) => `Guest,${row}@rsvp.example,${answer}`)].join('\n'),
  );
  const send = (most: number) => post(`/events/${slug}/guests/import?raise_capacity=true&up_to=${most}`, file);
  expect((await send(2)).reason).toBe('over_capacity');
  expect((await send(3)).rows.map(({ fate }) => fate).join(' ')).toBe('add left left left add add');
});

test('an event whose text shows its join link is refused', async () => {
  const times = { event_date: '2099-01-02T00:00:00Z', registration_deadline: '2099-01-01T00:00:00Z' };
  const join_url = 'https://meet.example.com/j/1';
  const event = {
    slug: 'shown',
    title: 'Shown',
    event_type: 'online',
    join_url,
    ...times,
    source: { ...SOURCE, text: join_url },
  };
  expect(Object.keys((await post('/events', { events: [event] })).fields)).toEqual(['events.0.join_url']);
});

const SPONSOR = { key: 'sponsor', label: 'Share with A', type: 'consent' };
const TOPICS = { key: 'topics', label: 'Topics', type: 'choices', options: ['AI', 'Cloud', 'Risk'] };
const ownCall = (mail) => `/api${new URL(mail.link('/guest/')).pathname}`;
const download = async (query: string) => (await sales.call('GET', `/exports/registrations?${query}`)).body;
const table = async (query: string): Promise<Record<string, string>[]> =>
  parse((await download(`${query}&format=csv`)).bytes, { bom: true, columns: true });

test('an export keeps every answer under the words that it answered, and runs none as a formula', async () => {
  const note = { key: 'seen_at', label: '=Where?', type: 'text' };
  const event = await publish(null, undefined, { questions: [TOPICS, note, SPONSOR] });
  await registered(stack, event.id, { answers: { topics: ['Risk', 'AI'], seen_at: '=1+1', sponsor: true } });
  const changed = { ...TOPICS, label: 'Tracks', options: ['AI', 'Data'] };
  await publish(null, event.slug, { questions: [changed, { key: 'email', label: 'email', type: 'text' }] });
  await registered(stack, event.id, { answers: { topics: ['AI'] } });
  await event.add();

  const [first, second] = await table(`event=${event.slug}`);
  const headings = Object.keys(first!);
  expect(headings.slice(headings.indexOf('referrer_host') + 1)).toEqual([
    'Tracks [topics]',
    'Topics [topics]',
    'email [email]',
    "'=Where? [seen_at]",
    'Share with A [sponsor]',
    'sponsor.given_at',
    'sponsor.withdrawn_at',
  ]);
  expect(Object.values(first!).slice(-7)).toEqual([
    '',
    'AI; Risk',
    '',
    "'=1+1",
    'yes',
    expect.stringMatching(/^20/),
    '',
  ]);
  expect(Object.values(second!).slice(-7)).toEqual(['AI', '', '', '', '', '', '']);
  expect(await table('')).toContainEqual(expect.objectContaining({ id: first!.id, 'Topics [topics]': 'AI; Risk' }));
  const [, cells] = await readSheet((await download(`event=${event.slug}`)).bytes);
  expect(cells!.slice(-4, -1)).toEqual(['=1+1', 'yes', expect.any(Date)]);

  const records = JSON.parse((await stack.cli(['export', 'registrations', '--event', event.slug, '--json'])).stdout);
  expect(records[0]).toMatchObject({
    answers: { topics: ['AI', 'Risk'], seen_at: '=1+1', sponsor: true },
    answer_labels: { topics: 'Topics' },
    consents: [
      { key: 'sponsor', wording: 'Share with A', given_at: expect.stringMatching(/\+07:00$/), withdrawn_at: null },
    ],
  });
  expect(Object.keys(records[2]).at(-1)).toBe('referrer_host');
  expect((await staff.call('GET', `/events/${event.slug}/results`)).body.choices).toMatchObject([
    {
      answered: 2,
      options: [
        { option: 'AI', count: 2, dropped: false },
        { option: 'Data', count: 0 },
        { option: 'Risk', count: 1, dropped: true },
      ],
    },
  ]);
});

test('a sponsor’s list holds only verified people whose consent stands, and nothing else that they said', async () => {
  const event = await publish(null, undefined, { questions: [TOPICS, SPONSOR] });
  const agreeing = { answers: { topics: ['AI'], sponsor: true } };
  const [giver, withdrawer, returner, declined] = await Promise.all(
    Array.from({ length: 4 }, () => confirmed(stack, event.id, agreeing)),
  );
  await Promise.all([registered(stack, event.id, agreeing), confirmed(stack, event.id)]);
  await stack.coreApi(`${ownCall(withdrawer!.mail)}/withdraw`, { body: { consent: 'sponsor' } });
  await stack.coreApi(`${ownCall(returner!.mail)}/cancel`, { body: {} });
  await stack.register(event.id, { business_email: returner!.email });
  await stack.query(`update registrations set verified_at = now() where email = $1`, [returner!.email]);
  await stack.query(
    `update registrations set status = 'cancelled', ended_by = 'decline', ended_at = now(), end_reason = 'by_registrant'
     where email = $1`,
    [declined!.email],
  );
  await stack.query(`update registrations set attribution = '{"utm_source": "secret"}' where event_id = ${event.id}`);

  const query = `event=${event.slug}&consent=sponsor&status=all`;
  const rows = await table(query);
  expect(rows).toMatchObject([{ email: giver!.email, 'Share with A [sponsor]': 'yes' }]);
  const paged = (await staff.call('GET', `/registrations?${query}`)).body;
  const command = ['export', 'registrations', '--event', event.slug, '--consent'];
  const { stdout } = await stack.cli([...command, 'sponsor', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ email: giver!.email, answers: { sponsor: true } }]);
  expect(JSON.stringify([rows, paged, stdout])).not.toMatch(/secret|topics/i);
  expect((await staff.call('GET', `/events/${event.slug}/results`)).body.consents).toEqual([
    { key: 'sponsor', wordings: ['Share with A'], people: 1 },
  ]);
  expect((await event.log()).at(-1).details).toMatchObject({ consent: 'sponsor', rows: 1 });

  expect((await download(`event=${event.slug}&consent=topics`)).error).toMatch(/Its consents are: sponsor\./);
  expect((await download(`event=${event.slug}&consent=`)).error).toMatch(/Its consents are/);
  expect((await download('consent=sponsor')).error).toMatch(/name the event/);
});

test('an invitation is listed by its fate, and counts as a registration only once accepted', async () => {
  const event = await publish(null);
  const emails = ['open', 'accepts', 'refuses', 'withdrawn'].map((name) => uniqueEmail(name));
  await post(`/events/${event.slug}/invitations`, { people: emails.map((email) => ({ email })) });
  const callTo = async (email) => `/api${new URL((await stack.mailbox.waitFor(email)).link('/invitation/')).pathname}`;
  const details = { fullname: 'Guest', company_organization: 'PT Contoh', job_title: 'CISO' };
  await stack.coreApi(await callTo(emails[1]), { body: details });
  await stack.coreApi(`${await callTo(emails[2])}/decline`, { body: {} });
  await post(`/guests/${(await event.find(emails[3]!)).id}/remove`);
  await event.add();

  expect(await event.list({ invitation: 'any' })).toMatchObject({
    total: 4,
    invitations: { open: 1, accepted: 1, turned_down: 1, expired: 0, ended: 1 },
  });
  const { data, total } = await event.list({ invitation: 'turned_down' });
  expect([data, total]).toMatchObject([[{ email: emails[2], unaccepted: 'invitation' }], 1]);
  expect((await staff.call('GET', `/events/${event.slug}/results`)).body.total.registered).toBe(2);
  expect(await table(`event=${event.slug}`)).toHaveLength(2);
  expect((await table(`event=${event.slug}&status=all`)).filter((row) => row.invited_at)).toHaveLength(4);
  const person = (await sales.call('GET', `/people/${data[0].id}`)).body.data;
  expect(person.registrations).toMatchObject([{ unaccepted: 'invitation', ended_by: 'cancel' }]);
});
