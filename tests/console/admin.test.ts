import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectPath } from '#infra/scripts/project.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { forgetOldStaffRecords } from '#server/core/staff/forget.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { auditAnswer } from '#shared/contracts/admin.ts';
import { deliveriesAnswer } from '#shared/contracts/operator-records.ts';
import { staffAnswer } from '#shared/contracts/staff.ts';
import { personErasedWebhook } from '#shared/contracts/webhooks.ts';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { operator } from '#tests/publishing/staff.ts';
import { backupBytes, expectRefusal, requestDemo, serve, succeeded } from '#tests/staff/steps.ts';
import { everyRow, fromBrowser, tokenOf } from './access-steps.ts';

const WEBHOOK_SECRET = `whsec_${randomBytes(32).toString('base64')}`;
const received: unknown[] = [];
let receiverAnswers = 200;
let receiver: Awaited<ReturnType<typeof serve>>;
let stack: Stack;
let admin: SignedIn;

beforeAll(async () => {
  receiver = await serve((request, response) => {
    void text(request).then((body) => {
      if (receiverAnswers === 200) received.push(new Webhook(WEBHOOK_SECRET).verify(body, request.headers));
      response.writeHead(receiverAnswers).end();
    });
  });
  const env = { WEBHOOK_URL: receiver.url, WEBHOOK_SECRET, WEBHOOK_EVENTS: 'person.erased', RETRY_DELAY: '1h' };
  stack = await startStack({ mode: 'real', webs: 0, console: true, env });
  admin = await signIn(stack, 'admin');
});
afterAll(() => (receiver.stop(), stack.stop()));

const everyone = async () => staffAnswer.parse((await operator(stack, 'GET', '/staff')).body).data;
const rowOf = async ({ email }: { email: string }) => (await everyone()).find((row) => row.email === email)!;
const statusOf = async ({ call }: SignedIn, route = '/session') => (await call('GET', route)).status;
const search = async (filters: object = {}) =>
  auditAnswer.parse((await operator(stack, 'POST', '/audit/search', filters)).body);
const erase = (email: string, dry_run = false) => admin.call('POST', '/erasures', { email, dry_run });

describe('staff', () => {
  test('a new role and a removal count at once, and are logged', async () => {
    const member = await signIn(stack, 'marketing');
    const { id } = await rowOf(member);
    const { url } = (await operator(stack, 'POST', '/staff/link', { email: member.email })).body;
    await admin.call('PUT', `/staff/${id}`, { role: 'door' });
    expect(await statusOf(member, '/events')).toBe(403);
    await admin.call('DELETE', `/staff/${id}`);
    expect(await statusOf(member)).toBe(401);
    expect((await fromBrowser(stack, '/sign-in/link', { token: tokenOf(url) })).status).toBe(404);
    expect((await search({ who: admin.email })).data.slice(0, 2)).toMatchObject([
      { action: 'staff.removed', details: { staff: member.email } },
      { action: 'staff.changed', details: { role: 'door' } },
    ]);
  });

  test('a door volunteer who is given more must sign in again', async () => {
    const volunteer = await signIn(stack, 'door');
    await admin.call('PUT', `/staff/${(await rowOf(volunteer)).id}`, { role: 'sales' });
    expect(await statusOf(volunteer)).toBe(401);
  });

  test('an admin ends one of a person’s sessions, or all', async () => {
    const first = await signIn(stack, 'sales');
    const [second, third] = [await signIn(stack, 'sales', first.email), await signIn(stack, 'sales', first.email)];
    const { id, sessions } = await rowOf(first);
    await admin.call('DELETE', `/staff/${id}/sessions?session=${sessions[0].id}`);
    expect([await statusOf(second), await statusOf(third)]).toEqual([200, 401]);
    expect((await admin.call('DELETE', `/staff/${id}/sessions`)).body.ended).toBe(2);
    expect([await statusOf(first), await statusOf(admin)]).toEqual([401, 200]);
  });

  test('a last day ends in the site’s zone, and a later one revives no session', async () => {
    const volunteer = await signIn(stack, 'door');
    const path = `/staff/${(await rowOf(volunteer)).id}`;
    await admin.call('PUT', path, { last_day: '2099-03-10' });
    expect(await stack.query('select expires_at from staff where expires_at is not null')).toEqual([
      { expires_at: new Date('2099-03-10T17:00Z') },
    ]);
    expect((await rowOf(volunteer)).last_day).toBe('2099-03-10');
    for (const change of [{ last_day: '2020-01-01' }, { last_day: '2099-02-30' }, { role: 'admin' }])
      expect((await admin.call('PUT', path, change)).body.fields).toHaveProperty('last_day');
    await stack.query('update staff set expires_at = now() where expires_at is not null');
    expect(await statusOf(volunteer)).toBe(401);
    expect((await admin.call('PUT', path, { last_day: null })).status).toBe(200);
    expect(await statusOf(volunteer)).toBe(401);
  });

  test('one admin is left when all are removed or demoted at once', async () => {
    for (let round = 0; round < 3; round += 1) {
      for (let count = 0; count < 5; count += 1)
        await operator(stack, 'POST', '/staff', { email: uniqueEmail(), role: 'admin' });
      const admins = (await everyone()).filter(({ role }) => role === 'admin');
      const answers = await Promise.all(
        admins.map(({ id }, index) =>
          index % 2
            ? operator(stack, 'DELETE', `/staff/${id}`)
            : operator(stack, 'PUT', `/staff/${id}`, { role: 'sales' }),
        ),
      );
      expect(answers.flatMap(({ body }) => body.reason ?? [])).toEqual(['last_admin']);
      expect((await everyone()).filter(({ role }) => role === 'admin')).toHaveLength(1);
    }
    admin = await signIn(stack, 'admin');
  });

  test('the command line adds, lists, links and removes', async () => {
    const email = uniqueEmail('door');
    await succeeded(stack.cli(['staff', 'add', email.toUpperCase(), '--role', 'Door', '--until', '2099-03-10']));
    const [list, link] = await Promise.all(
      [['list'], ['link', email]].map((words) => succeeded(stack.cli(['staff', ...words]))),
    );
    expect(list).toMatch(new RegExp(`${email} +door +2099-03-10 +never`));
    expect((await fromBrowser(stack, '/sign-in/link', { token: tokenOf(link) })).status).toBe(200);
    await succeeded(stack.cli(['staff', 'remove', email]));
    await expectRefusal(stack.cli(['staff', 'remove', email]), /not on the staff/);
    expect((await search({ who: null })).data[0]).toMatchObject({ who: null, action: 'staff.removed' });
  });
});

test('a test mail tells what the mail server said, and what to check', async () => {
  async function reportOf(email: string) {
    const { id } = (await admin.call('POST', '/test-mails', { email })).body;
    return waitUntil('the report', async () => (await admin.call('GET', `/test-mails/${Number(id)}`)).body.report);
  }
  const [good, bad] = [uniqueEmail(), uniqueEmail()];
  stack.smtp.script({ refuse: (to) => (to === bad ? { code: 550, text: '5.1.1 No such user' } : undefined) });
  expect(await Promise.all([reportOf(good), reportOf(bad)])).toMatchObject([
    { outcome: 'accepted' },
    { outcome: 'refused', meaning: 'The server knows no such mailbox.', reply: expect.stringContaining('550') },
  ]);
  expect(await stack.mailbox.to(good)).toHaveLength(1);
});

describe('the webhook for an erasure', () => {
  const waitForNoErrand = () =>
    waitUntil(
      'the webhook',
      async () => (await stack.query(`select from errands where kind = 'person.erased'`)).length === 0,
    );

  test('is retried, then leaves nothing; a dry run and unlisted types send none', async () => {
    await waitUntil(
      'the worker',
      async () => (await stack.query(`select from markers where name like 'erasure%'`)).length,
    );
    const email = await requestDemo(stack);
    await waitUntil(
      'the lead',
      async () => (await stack.query(`select from outbox where kind = 'lead.created' and status = 'skipped'`)).length,
    );
    receiverAnswers = 503;
    await erase(email, true);
    await erase(email);
    const failing = await waitUntil(
      'a failure',
      async () => deliveriesAnswer.parse((await admin.call('GET', '/deliveries')).body).data[0],
    );
    expect(failing).toMatchObject({ kind: 'person.erased', about: '', cause: 'HTTP 503', state: 'retrying' });

    receiverAnswers = 200;
    expect((await admin.call('POST', '/deliveries/retry', { ids: [failing.id] })).body.retried).toBe(1);
    await waitForNoErrand();
    expect(received.map((payload) => personErasedWebhook.parse(payload).data)).toEqual([{ email }]);
    expect((await everyRow(stack)) + stack.output()).not.toContain(email);
    expect((await search({ action: 'deliveries.retried' })).data).toMatchObject([{ who: admin.email }]);
  });

  test('leaves nothing when it is given up, but for a line in the log', async () => {
    receiverAnswers = 410;
    const email = await requestDemo(stack);
    await erase(email);
    await waitForNoErrand();
    receiverAnswers = 200;
    expect(await everyRow(stack)).not.toContain(email);
    expect((await search({ action: 'deliveries.erasure_given_up' })).total).toBe(1);
  });

  test('is not even written unless a worker wants it', async () => {
    expect(readSettings({}).WEBHOOK_EVENTS).not.toContain('person.erased');
    expect(() => readSettings({ WEBHOOK_EVENTS: 'person.deleted' })).toThrow(/WEBHOOK_EVENTS must be a list from/);
    await stack.worker.restart({ WEBHOOK_EVENTS: '' });
    await waitUntil(
      'the worker',
      async () => (await stack.query(`select from markers where name like 'erasure%'`)).length === 0,
    );
    await stack.worker.kill();
    const email = await requestDemo(stack);
    await erase(email);
    expect(await everyRow(stack)).not.toContain(email);
  });
});

describe('the audit log', () => {
  test('names a guest and a lead until they are erased', async () => {
    const event = await stack.publishEvent({ title: 'Cloud Day' });
    const { email } = await stack.register(event.id, { fullname: 'Guest Twelve' });
    await requestDemo(stack, { business_email: email, full_name: 'Lead Twelve' });
    await stack.query(`
      insert into audit_log (action, page_kind, page_slug, registration_id, lead_id)
      select 'named', 'events', '${event.slug}', registrations.id, leads.id from registrations join leads using (email)`);
    expect((await search({ action: 'named' })).data).toMatchObject([
      {
        page: { title: 'Cloud Day' },
        guest: { name: 'Guest Twelve', event: event.slug },
        lead: { name: 'Lead Twelve' },
      },
    ]);
    await erase(email);
    expect((await search({ action: 'named' })).data).toMatchObject([{ guest: null, lead: null }]);
  });

  test('forgets an erased member of staff only once they have left', async () => {
    const member = await signIn(stack, 'sales');
    await erase(member.email);
    expect((await search()).everyone).toContain(member.email);
    await admin.call('DELETE', `/staff/${(await rowOf(member)).id}`);
    await erase(member.email);
    expect(await everyRow(stack)).not.toContain(member.email);
    expect((await search({ who: '[erased]' })).data).toMatchObject([{ action: 'staff.signed_in' }]);
  });

  test('pages, takes days in the site’s zone, and falls under retention', async () => {
    await stack.query(`
      insert into audit_log (action, created_at, details)
      select 'old', '2020-01-01T00:00+07'::timestamptz + hour * interval '1 hour', json_build_object('hour', hour) from generate_series(0, 119) hour`);
    const hours = async (filters: object) =>
      (await search({ action: 'old', ...filters })).data.map(({ details }) => details.hour);
    expect(await hours({ from: '2020-01-02', to: '2020-01-02' })).toEqual(
      Array.from({ length: 24 }, (_, index) => 47 - index),
    );
    expect(await hours({ page: 3 })).toEqual(Array.from({ length: 20 }, (_, index) => 19 - index));
    for (const odd of [{ from: '0000-01-01' }, { to: '9999-12-31' }, { who: '\u0000' }, { page: 0 }])
      expect((await admin.call('POST', '/audit/search', odd)).status, JSON.stringify(odd)).toBeLessThan(500);

    const [{ total }, lapsed] = [await search(), (await everyone()).find(({ role }) => role === 'door')!];
    await stack.query(`update staff set expires_at = '2020-01-01' where id = '${lapsed.id}'`);
    const { db, close } = openPostgres(String(stack.env.DATABASE_URL), 2, createCommandLogger());
    onTestFinished(close);
    await forgetOldStaffRecords(db, 365 * 86_400_000);
    expect([(await search()).total, await rowOf(lapsed)]).toEqual([total - 120, undefined]);
  });
});

describe('a restore', () => {
  const RESTORE = '/restore?replace=true&break_links=true';

  test('brings back the staff and the log, but no session', async () => {
    const bytes = await backupBytes(stack);
    expect(gunzipSync(bytes).toString()).not.toMatch(/token_hash|sign_in_links/);
    const later = await signIn(stack, 'sales');
    expect((await operator(stack, 'POST', RESTORE, bytes)).status).toBe(200);
    expect([await statusOf(admin), await rowOf(later), (await rowOf(admin)).role]).toEqual([401, undefined, 'admin']);
    expect((await search()).data.slice(0, 2)).toMatchObject([
      { action: 'backup.restored', who: null },
      { action: 'backup.made', who: null },
    ]);
  });

  test('of a backup from before the console keeps both, and signs everybody out', async () => {
    admin = await signIn(stack, 'admin', admin.email);
    const { total } = await search();
    expect(
      (await operator(stack, 'POST', RESTORE, readFileSync(projectPath('tests/fixtures/backup-format-1.gz')))).status,
    ).toBe(200);
    expect([await statusOf(admin), (await rowOf(admin)).role, (await search()).total]).toEqual([
      401,
      'admin',
      total + 1,
    ]);
  });
});

test('a neighbouring site cannot make a browser export, and staff cannot export unlogged', async () => {
  const { cookie, call, email } = await signIn(stack, 'sales');
  const headers = { cookie: `${cookie.name}=${cookie.value}`, 'sec-fetch-site': 'same-site' };
  expect((await fromBrowser(stack, '/exports/partners?format=csv', undefined, headers)).status).toBe(403);
  await call('GET', '/leads?kind=demo&after=0');
  expect((await search({ who: email })).data.map(({ action }) => action)).toEqual([
    'leads.downloaded',
    'staff.signed_in',
  ]);
});

test('an upload that core refuses before its end leaves the console’s connections usable', async () => {
  admin = await signIn(stack, 'admin');
  for (let round = 0; round < 3; round++) {
    expect((await admin.call('POST', '/media', Buffer.alloc(16 * 1024 * 1024))).status).toBe(413);
    expect((await admin.call('GET', '/session')).status).toBe(200);
  }
});
