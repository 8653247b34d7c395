import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FLOOD } from '#server/core/outbox/digests.ts';
import {
  leadAnswer,
  leadChangeAnswer,
  leadOwnersAnswer,
  leadSearchAnswer,
  noteAnswer,
} from '#shared/contracts/leads.ts';
import {
  companyAnswer,
  handOverAnswer,
  MOST_COMPANY_RECORDS,
  peopleSearchAnswer,
  personAnswer,
} from '#shared/contracts/people.ts';
import { overviewAnswer, resultsAnswer } from '#shared/contracts/results.ts';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail, uniqueName } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { operator } from '#tests/publishing/staff.ts';
import { backupBytes, requestDemo } from '#tests/staff/steps.ts';

let stack: Stack;
let admin: SignedIn;
let sales: SignedIn;
let colleague: SignedIn;
let marketing: SignedIn;
let door: SignedIn;

const SALES_DESK = 'desk@example.com';

beforeAll(async () => {
  const env = { LEADS_EMAIL: SALES_DESK, LEAD_DIGEST: '1s', SITE_TIME_ZONE: 'Asia/Jakarta' };
  stack = await startStack({ mode: 'real', webs: 0, console: true, env });
  admin = await signIn(stack, 'admin');
  sales = await signIn(stack, 'sales');
  colleague = await signIn(stack, 'sales');
  marketing = await signIn(stack, 'marketing');
  door = await signIn(stack, 'door');
});
afterAll(() => stack.stop());

type Values = Record<string, unknown>;

async function insert(table: string, values: Values): Promise<string> {
  const places = Object.keys(values).map((_, index) => `$${index + 1}`);
  const statement = `insert into ${table} (${Object.keys(values).join()}) values (${places.join()}) returning id`;
  const [row] = await stack.query<{ id: string }>(statement, Object.values(values));
  return row?.id ?? '';
}

async function addEvent(values: Values = {}): Promise<{ id: string; slug: string }> {
  const slug = uniqueName('event');
  const start = new Date(Date.now() + 30 * 86_400_000);
  const usual = {
    slug,
    title: slug,
    description: '',
    event_type: 'offline',
    event_date: start,
    registration_deadline: start,
  };
  return { slug, id: await insert('events', { ...usual, ...values }) };
}

const WORK = { company: 'PT Contoh', job_title: 'Engineer' };
const addGuest = (event: { id: string }, email: string, values: Values = {}): Promise<string> =>
  insert('registrations', { event_id: event.id, status: 'confirmed', fullname: 'Guest', email, ...WORK, ...values });
const addLead = (email: string, values: Values = {}): Promise<string> =>
  insert('leads', { kind: 'demo', full_name: 'Lead', email, phone: '0800000000', message: '', ...WORK, ...values });

const findLeads = async (body: object, who = sales) =>
  leadSearchAnswer.parse((await who.call('POST', '/leads/search', body)).body);
const findPeople = async (search: string) =>
  peopleSearchAnswer.parse((await sales.call('POST', '/people/search', { search })).body);
const readLead = async (id: string) => leadAnswer.parse((await sales.call('GET', `/leads/${id}`)).body).data;
const readPerson = async (id: string) => personAnswer.parse((await sales.call('GET', `/people/${id}`)).body);
const overviewOf = async (who: SignedIn) => overviewAnswer.parse((await who.call('GET', '/overview')).body);
const note = (id: string, text: string, key: string = randomUUID(), who = sales) =>
  who.call('POST', `/leads/${id}/notes`, { key, text });
const auditOf = (id: string) =>
  stack.query('select staff_email, action, details from audit_log where $1 in (lead_id, registration_id) order by id', [
    id,
  ]);

async function ownerId({ email }: SignedIn): Promise<string | undefined> {
  const { data } = leadOwnersAnswer.parse((await sales.call('GET', '/lead-owners')).body);
  return data.find((owner) => owner.email === email)?.id;
}

describe('the overview', () => {
  test('of an empty site gives each role its own parts and first steps', async () => {
    const [none, calm] = [
      { total: 0, data: [] },
      { retrying: 0, failed: 0 },
    ];
    const office = { status: true, events: none, mail: calm };
    const first_steps = ['publish_event', 'publish_article'];
    expect(await overviewOf(admin)).toEqual({ ...office, new_leads: none, webhooks: calm, reviews: [], first_steps });
    expect(await overviewOf(marketing)).toEqual({ ...office, reviews: [], first_steps });
    expect(await overviewOf(sales)).toEqual({ ...office, new_leads: none, first_steps: [] });
    expect(await overviewOf(door)).toEqual({ status: true, first_steps: [] });
  });

  test('counts seats, leads that are still new, and mail that failed lately', async () => {
    const event = await addEvent({ max_participants: 3, waitlist: true });
    for (const status of ['confirmed', 'confirmed', 'pending', 'waiting', 'cancelled'])
      await addGuest(event, uniqueEmail(), { status });
    await addEvent({ published: false });
    await addEvent({ cancelled_at: new Date() });
    await addEvent({ event_date: '2020-01-01', registration_deadline: '2020-01-01' });
    const lead_id = await addLead(uniqueEmail());
    await addLead(uniqueEmail(), { state: 'contacted' });
    const mail = { channel: 'mail', kind: 'lead', priority: 1, lead_id, last_error: 'Refused', due_at: '2999-01-01' };
    await insert('outbox', mail);
    await insert('outbox', { ...mail, status: 'failed', finished_at: new Date() });
    await insert('outbox', { ...mail, status: 'failed', finished_at: new Date(Date.now() - 8 * 86_400_000) });

    expect(await overviewOf(admin)).toMatchObject({
      events: { total: 1, data: [{ slug: event.slug, state: 'full', confirmed: 2, pending: 1, waiting: 1, free: 0 }] },
      new_leads: { total: 1, data: [{ id: lead_id }] },
      mail: { retrying: 1, failed: 1 },
      webhooks: { retrying: 0, failed: 0 },
      first_steps: ['publish_article'],
    });
  });
});

describe('leads', () => {
  test('the mail to sales and the digest link to the console', async () => {
    const company = uniqueName('company');
    const email = await requestDemo(stack, { company });
    const mail = await stack.mailbox.waitFor(SALES_DESK, { subject: new RegExp(company) });
    const id = mail.link(`${stack.consoleUrl}/leads/`).split('/').at(-1) ?? '';
    expect(await readLead(id)).toMatchObject({ email, state: 'new', owner: null, notes: [] });

    for (let count = 0; count < FLOOD.leads; count += 1) await addLead(uniqueEmail());
    const digest = await waitUntil('a digest', async () => {
      await Promise.all([requestDemo(stack), requestDemo(stack)]);
      return (await stack.mailbox.to(SALES_DESK)).find(({ subject }) => subject.includes('digest'));
    });
    expect(digest.links).toContain(`${stack.consoleUrl}/leads?state=new`);
  });

  test('are filtered, counted by state and paged, newest first', async () => {
    const company = uniqueName('company');
    const ids = [];
    for (let index = 0; index < 53; index += 1) ids.unshift(await addLead(uniqueEmail(), { company }));
    const mine = await addLead(uniqueEmail(), { company, state: 'qualified', owner_id: await ownerId(sales) });
    const partner = await addLead(uniqueEmail(), { company, kind: 'partner', state: 'closed' });
    const found = async (filters: object, who = sales) =>
      (await findLeads({ search: company, ...filters }, who)).data.map(({ id }) => id);

    expect(await findLeads({ search: company, state: 'new' })).toMatchObject({
      total: 53,
      states: { new: 53, contacted: 0, qualified: 1, closed: 1 },
    });
    expect([...(await found({})), ...(await found({ page: 2 })), ...(await found({ page: 3 }))]).toEqual([
      partner,
      mine,
      ...ids,
    ]);
    expect(await found({ state: 'contacted' })).toEqual([]);
    expect(await found({ kind: 'partner' })).toEqual([partner]);
    expect(await found({ owner: 'me' })).toEqual([mine]);
    expect(await found({ owner: 'me' }, colleague)).toEqual([]);
    expect(await found({ owner: await ownerId(sales) }, colleague)).toEqual([mine]);
    expect(await found({ owner: 'nobody', state: 'qualified' })).toEqual([]);
  });

  test('are found as people type: in any case and order, by a spaced number or a copied address', async () => {
    const email = uniqueEmail();
    const id = await addLead(email, { full_name: 'Tamu Éna', company: '100% A_B (Ω)', phone: '+6281299887766' });
    await addLead(uniqueEmail(), { full_name: 'Tamu Ana', company: '100 AxB' });
    for (const search of ['éNA tamu', '100%', 'a_b', '(ω)', '0812-9988 7766', `Tamu <${email.toUpperCase()}>`]) {
      expect(
        (await findLeads({ search })).data.map((lead) => lead.id),
        search,
      ).toEqual([id]);
      expect(
        (await findPeople(search)).data.map((person) => person.id),
        search,
      ).toEqual([id]);
    }
  });

  test('whatever a name holds, searching for it finds it', async () => {
    const unit = fc.constantFrom(...String.raw`\%_'"()[]{}^$.*+?|-<> aZ09éÉßİıǅΣς中`.split(''), '😀');
    const finds = fc.asyncProperty(fc.string({ unit, minLength: 1, maxLength: 12 }), async (name) => {
      const id = await addLead(uniqueEmail(), { full_name: name });
      expect((await findLeads({ search: name })).data[0]?.id).toBe(id);
    });
    await fc.assert(finds, { seed: 1, numRuns: 60 });
  });

  test('a change says what it replaced, and is logged once', async () => {
    const id = await addLead(uniqueEmail());
    const owner = { id: await ownerId(colleague), email: colleague.email };
    const change = async (body: object) =>
      leadChangeAnswer.parse((await sales.call('POST', `/leads/${id}/change`, body)).body);
    await change({ owner_id: owner.id });
    expect(await change({ state: 'contacted' })).toMatchObject({
      before: { state: 'new' },
      after: { state: 'contacted', owner },
    });
    await change({ state: 'contacted', owner_id: owner.id });
    expect(await readLead(id)).toMatchObject({ state: 'contacted', owner });
    expect(await auditOf(id)).toEqual([
      { staff_email: sales.email, action: 'lead.assigned', details: { owner: owner.email } },
      { staff_email: sales.email, action: 'lead.moved', details: { from: 'new', to: 'contacted' } },
    ]);
  });

  test('only those who can open a lead own one, and one whose owner has left has none', async () => {
    const email = uniqueEmail();
    const id = await addLead(email, { owner_id: randomUUID() });
    expect((await findLeads({ search: email, owner: 'nobody' })).data).toMatchObject([{ id, owner: null }]);
    const [outsider] = await stack.query<{ id: string }>('select id from staff where email = $1', [marketing.email]);
    const refused = await sales.call('POST', `/leads/${id}/change`, { owner_id: outsider?.id, state: 'closed' });
    expect(refused).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining('Choose another owner') as unknown },
    });
    expect((await readLead(id)).state).toBe('new');
  });

  test('a note that is sent twice is stored once, and only its author or an admin deletes it', async () => {
    const [id, key] = [await addLead(uniqueEmail()), randomUUID()];
    const answers = await Promise.all([1, 2, 3].map(() => note(id, 'Called.', key)));
    const [noteId, ...others] = new Set(answers.map(({ body }) => noteAnswer.parse(body).data.id));
    expect(others).toEqual([]);
    expect(await auditOf(id)).toHaveLength(1);
    await note(id, 'Called twice.', key);
    expect((await note(id, 'Not theirs.', key, colleague)).status).toBe(409);
    expect((await colleague.call('DELETE', `/leads/${id}/notes/${noteId}`)).status).toBe(403);
    expect((await readLead(id)).notes).toMatchObject([{ author: sales.email, text: 'Called twice.' }]);
    await admin.call('DELETE', `/leads/${id}/notes/${noteId}`);
    expect((await readLead(id)).notes).toEqual([]);
  });
});

test('bad input is refused with its cause, and a role gets no more than its own', async () => {
  const id = await addLead(uniqueEmail());
  const calls: [SignedIn, string, object | undefined, number, RegExp][] = [
    [sales, 'GET /leads/12', undefined, 404, /no such lead/],
    [sales, `POST /leads/${randomUUID()}/notes`, { key: randomUUID(), text: 'Late.' }, 404, /no such lead/],
    [sales, `POST /leads/${id}/notes`, { key: randomUUID(), text: ' \0 ' }, 400, /Write the note/],
    [sales, `POST /leads/${id}/notes`, { key: randomUUID(), text: 'x'.repeat(5001) }, 400, /5,000/],
    [sales, `POST /leads/${id}/change`, {}, 400, /Give a state/],
    [sales, 'POST /leads/search', { state: 'won' }, 400, /contacted/],
    [sales, 'POST /leads/search', { owner: 'someone' }, 400, /nobody/],
    [sales, 'POST /leads/search', { page: 0 }, 400, /from 1/],
    [sales, 'GET /people/%00', undefined, 404, /Nobody/],
    [sales, 'GET /companies/%00', undefined, 404, /Nobody/],
    [sales, 'GET /events/%00/results', undefined, 404, /No event/],
    [admin, `POST /people/${id}/correct`, { phone: 'soon' }, 400, /digits/],
    [admin, `POST /people/${id}/correct`, { full_name: ' ' }, 400, /Give the name/],
    [sales, `POST /people/${id}/correct`, { company: 'Other' }, 403, /role/],
    [sales, `POST /people/${id}/hand-over`, undefined, 403, /role/],
    [marketing, 'POST /people/search', {}, 403, /role/],
    [marketing, `GET /leads/${id}`, undefined, 403, /role/],
    [door, 'GET /events/any/results', undefined, 403, /role/],
  ];
  for (const [who, route, body, status, cause] of calls) {
    const [method = '', path = ''] = route.split(' ');
    const answer = await who.call(method, path, body);
    expect([route, answer.status, answer.body.error]).toEqual([route, status, expect.stringMatching(cause)]);
  }
});

describe('people', () => {
  test('three people from a bank confirmed, and one asked for a demo', async () => {
    const domain = `${uniqueName('bank')}.example`;
    const [day, webinar, bank] = [await addEvent(), await addEvent(), { company: 'Bank Contoh' }];
    const earliest = await addGuest(day, `one@${domain}`, { status: 'cancelled', job_title: 'Analyst' });
    for (const name of ['one', 'two', 'three']) await addGuest(day, `${name}@${domain}`, bank);
    await addGuest(webinar, `one@${domain}`, { ...bank, status: 'unverified' });
    const lead = await addLead(`one@${domain}`, bank);
    await addGuest(day, `four@${domain}`, { status: 'expired' });
    await addGuest(day, `other@not-${domain}`);

    const summary = {
      name: 'Bank Contoh',
      people: 4,
      confirmed: 3,
      asked_for_demo: 1,
      applied_as_partner: 0,
      partial: false,
    };
    const company = companyAnswer.parse((await sales.call('GET', `/companies/${domain.toUpperCase()}`)).body);
    expect(company).toMatchObject({
      data: summary,
      events: [
        { slug: webinar.slug, registered: 1, confirmed: 0 },
        { slug: day.slug, registered: 4, confirmed: 3 },
      ],
    });
    expect(company.people[0]?.id).toBe(lead);

    const person = await readPerson(earliest);
    expect(person).toEqual(await readPerson(lead));
    expect(person).toMatchObject({
      company: summary,
      details: { job_title: ['Engineer', 'Analyst'] },
      data: { leads: [{ id: lead }] },
    });
    expect(person.data.registrations.map(({ status }) => status)).toEqual(['unverified', 'confirmed', 'cancelled']);
    expect(await findPeople(`@${domain} analyst`)).toMatchObject({ data: [person.data], more: false });
  });

  test('a free mailbox is no company, and a sample’s seat is nobody', async () => {
    const event = await addEvent();
    const guest = await addGuest(event, `${uniqueName('guest')}@yahoo.co.id`);
    expect(await readPerson(guest)).toMatchObject({ data: { domain: null }, company: null });
    const seat = await addGuest(event, 'seat-1@sample.invalid');
    for (const path of ['/companies/yahoo.co.id', '/companies/sample.invalid', `/people/${seat}`]) {
      expect((await sales.call('GET', path)).status, path).toBe(404);
    }
    expect((await findPeople('sample.invalid')).data).toEqual([]);
  });

  test('a company or a search that is too large to show whole says so', async () => {
    const [event, domain] = [await addEvent(), `${uniqueName('large')}.example`];
    await stack.query(
      `insert into registrations (event_id, status, fullname, email, company, job_title)
       select $1, 'confirmed', 'Guest', n || '@' || $2, 'Large', 'Engineer' from generate_series(0, $3::integer) n`,
      [event.id, domain, MOST_COMPANY_RECORDS],
    );
    const { data, people } = companyAnswer.parse((await sales.call('GET', `/companies/${domain}?page=2`)).body);
    expect([data.partial, data.people, people.length]).toEqual([true, MOST_COMPANY_RECORDS, 50]);
    expect(await findPeople(domain)).toMatchObject({ more: true, data: { length: 50 } });
  });

  test('a correction reaches every record of that person, and only the details that were given', async () => {
    const [email, event] = [uniqueEmail(), await addEvent()];
    const old = await addGuest(event, email, { status: 'cancelled', job_title: 'Analyst', phone: '0811111111' });
    await addGuest(event, email, { fullname: 'Right Name' });
    const lead = await addLead(email);
    const other = await addLead(uniqueEmail());
    const correct = async () =>
      (await admin.call('POST', `/people/${old}/correct`, { full_name: ' Right  Name', phone: '' })).body;

    expect(await correct()).toMatchObject({ registrations: 1, leads: 1 });
    expect(await correct()).toMatchObject({ registrations: 0, leads: 0 });
    expect((await readPerson(lead)).details).toEqual({
      full_name: ['Right Name'],
      company: ['PT Contoh'],
      job_title: ['Engineer', 'Analyst'],
      phone: [],
    });
    expect((await readLead(other)).full_name).toBe('Lead');
    expect(await auditOf(lead)).toEqual([
      {
        staff_email: admin.email,
        action: 'person.corrected',
        details: { fields: ['full_name', 'phone'], registrations: 1, leads: 1 },
      },
    ]);
  });

  test('what is handed over is what erasure takes, and then no table holds anything of them', async () => {
    const [email, name, corrected, secret] = [
      uniqueEmail(),
      uniqueName('name'),
      uniqueName('name'),
      uniqueName('said'),
    ];
    const event = await addEvent();
    await stack.register(event.id, { business_email: email, fullname: name });
    await stack.mailbox.waitFor(email);
    const lead = await addLead(email, { full_name: name });
    const other = await addLead(uniqueEmail(), { message: `Ask ${email}.` });
    await note(lead, `Theirs: ${secret}`);
    await note(other, `${name} (${email.toUpperCase()}) signs.`);
    await note(other, `Someone else: not.${email}`);
    await sales.call('POST', `/leads/${lead}/change`, { state: 'qualified' });
    await admin.call('POST', `/people/${lead}/correct`, { company: corrected });

    const { data } = handOverAnswer.parse((await admin.call('POST', `/people/${lead}/hand-over`)).body);
    expect(data).toMatchObject({
      email,
      registrations: [{ event_slug: event.slug, full_name: name, company: corrected }],
      leads: [{ state: 'qualified', notes: [{ text: `Theirs: ${secret}` }] }],
      mentions: [{ text: `Ask ${email}.` }, { text: `${name} (${email.toUpperCase()}) signs.` }],
      deliveries: [{ kind: 'confirm' }],
      staff_actions: ['lead.noted', 'lead.moved', 'person.corrected'].map((action) => ({ action })),
    });

    const traces = `(?<!not\\.)${email}|${[name, corrected, secret, lead, data.registrations[0]?.id].join('|')}`;
    async function tablesHoldingThem(): Promise<string[]> {
      const tables = await stack.query<{ name: string }>(
        `select tablename as name from pg_tables where schemaname = 'public' order by 1`,
      );
      const holding = [];
      for (const table of tables) {
        const rows = await stack.query(`select from ${table.name} stored where stored::text ~* $1 limit 1`, [traces]);
        if (rows.length > 0) holding.push(table.name);
      }
      return holding;
    }
    const erase = async (dry_run: boolean) => (await admin.call('POST', '/erasures', { email, dry_run })).body;
    expect(await erase(true)).toMatchObject({ erased: false, notes: 2, mentions: 1 });
    expect(await tablesHoldingThem()).toEqual(
      expect.arrayContaining(['audit_log', 'lead_notes', 'leads', 'registrations']),
    );
    expect(await erase(false)).toMatchObject({ erased: true, notes: 2, mentions: 1 });
    expect(await tablesHoldingThem()).toEqual([]);
    expect(stack.output()).not.toContain(email);
    expect((await readLead(other)).notes).toMatchObject([{ text: `Someone else: not.${email}` }]);
    expect(
      await stack.query(
        `select staff_email, action from audit_log where action like 'person.%' order by id desc limit 3`,
      ),
    ).toEqual(
      ['person.erased', 'person.previewed', 'person.handed_over'].map((action) => ({
        staff_email: admin.email,
        action,
      })),
    );
  });
});

describe('results', () => {
  const resultsOf = async ({ slug }: { slug: string }) =>
    resultsAnswer.parse((await marketing.call('GET', `/events/${slug}/results`)).body);
  const tally = (registered: number, confirmed: number, asked_for_demo: number) => ({
    registered,
    confirmed,
    asked_for_demo,
  });

  test('count each person once, by the site’s days and their first source, and only demos that came later', async () => {
    const event = await addEvent({ registration_deadline: '2025-03-04T12:00+07' });
    const [back, keen, early] = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
    const came = (at: string, attribution: object, status = 'confirmed'): Values => ({
      created_at: `2025-03-${at}+07`,
      attribution,
      status,
    });
    await addGuest(event, back, came('01T23:59', { utm_source: 'LinkedIn' }, 'cancelled'));
    await addGuest(event, keen, came('02T00:00', { utm_source: 'linkedin', referrer_host: 'lnkd.example' }, 'expired'));
    await addGuest(event, back, came('03T10:00', { utm_source: 'newsletter' }));
    await addGuest(event, early, came('04T06:00', { referrer_host: 'blog.example' }));
    await addGuest(event, uniqueEmail(), came('04T07:00', {}, 'unverified'));
    await addGuest(event, 'seat-1@sample.invalid');
    await addGuest(await addEvent(), keen);
    for (const email of [keen, keen]) await addLead(email);
    await addLead(early, { created_at: '2025-03-03' });
    await addLead(early, { kind: 'partner' });

    expect(await resultsOf(event)).toEqual({
      status: true,
      attendance: null,
      choices: [],
      consents: [],
      total: tally(4, 2, 1),
      unit: 'day',
      periods: [
        { starts_at: '2025-02-28T17:00:00.000Z', ...tally(1, 1, 0) },
        { starts_at: '2025-03-01T17:00:00.000Z', ...tally(1, 0, 1) },
        { starts_at: '2025-03-02T17:00:00.000Z', ...tally(0, 0, 0) },
        { starts_at: '2025-03-03T17:00:00.000Z', ...tally(2, 1, 0) },
      ],
      sources: [
        { source: 'linkedin', ...tally(2, 1, 1) },
        { source: 'blog.example', ...tally(1, 1, 0) },
        { source: null, ...tally(1, 0, 0) },
      ],
      other_sources: null,
    });
  });

  test('are empty before anyone registers, and put the smallest of many sources together', async () => {
    const event = await addEvent();
    expect(await resultsOf(event)).toMatchObject({ total: tally(0, 0, 0), periods: [], sources: [] });
    for (let index = 0; index < 15; index += 1)
      await addGuest(event, uniqueEmail(), { attribution: { utm_source: `source-${index}` } });
    expect(await resultsOf(event)).toMatchObject({
      sources: { length: 12 },
      other_sources: { count: 3, ...tally(3, 3, 0) },
    });
  });
});

test('a backup brings back a lead’s state, owner and notes', async () => {
  const id = await addLead(uniqueEmail(), { state: 'contacted', owner_id: await ownerId(sales) });
  await note(id, 'Kept.');
  const before = await readLead(id);
  const bytes = await backupBytes(stack);
  await stack.query('delete from leads where id = $1', [id]);
  expect((await operator(stack, 'POST', '/restore?replace=true', bytes)).status).toBe(200);
  expect((await operator(stack, 'GET', `/leads/${id}`)).body.data).toEqual(before);
});
