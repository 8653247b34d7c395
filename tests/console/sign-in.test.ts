import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectPath } from '#infra/scripts/project.ts';
import { serveApp } from '#server/console/serve-app.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { forgetEndedSignIns } from '#server/core/staff/forget.ts';
import { SIGN_IN_LIMIT } from '#server/core/staff/sign-in-limit.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { signIn } from '#tests/harness/console.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { operator } from '#tests/publishing/staff.ts';
import { requestDemo } from '#tests/staff/steps.ts';
import { cookieOf, everyRow, fromBrowser, tokenOf } from './access-steps.ts';

let stack: Stack;
beforeAll(async () => {
  const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1', RETRY_DELAY: '100ms', SMTP_CONNECTIONS: '1' };
  stack = await startStack({ mode: 'real', webs: 0, console: true, env });
});
afterAll(() => stack.stop());

let clients = 0;
const newClient = () => `192.0.2.${++clients}`;
const ask = (email: string, client = newClient()) =>
  fromBrowser(stack, '/sign-in/mail', { email }, { 'x-forwarded-for': client });
const spend = (token: string, cookie = '') => fromBrowser(stack, '/sign-in/link', { token }, { cookie });
const sessionOf = (cookie: string) => fromBrowser(stack, '/session', undefined, { cookie });
const linkFor = async (email: string) => tokenOf((await operator(stack, 'POST', '/staff/link', { email })).body.url);
const mailsDue = (email: string) => stack.query(`select from errands where address = '${email}'`);

async function listed() {
  const email = uniqueEmail('sales');
  await operator(stack, 'POST', '/staff', { email, role: 'sales' });
  return email;
}

async function mailedToken(email: string, number = 1) {
  const mail = await waitUntil('the link', async () => (await stack.mailbox.to(email))[number - 1]);
  return tokenOf(mail.link('/sign-in#'));
}

describe('a mailed link', () => {
  test('goes only to a listed address, under one answer; works once; and is stored and logged nowhere', async () => {
    const [email, stranger, lapsed] = [await listed(), uniqueEmail(), await listed()];
    await stack.query(`update staff set expires_at = now() where email = '${lapsed}'`);
    for (const { status, body } of await Promise.all(
      [` ${email.toUpperCase()}`, stranger, lapsed].map((each) => ask(each)),
    ))
      expect({ status, body }).toEqual({ status: 200, body: { status: true } });
    expect([await mailsDue(stranger), await mailsDue(lapsed)]).toEqual([[], []]);
    const token = await mailedToken(email);
    const unspent = await everyRow(stack);

    const answers = await Promise.all([spend(token), spend(token), spend(token)]);
    const [won, ...lost] = answers.toSorted((first, second) => first.status - second.status);
    expect(lost.map(({ body }) => body.reason)).toEqual(['link_unknown', 'link_unknown']);
    expect(won.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await sessionOf(cookieOf(won))).body).toMatchObject({ staff: { email } });

    const kept = unspent + (await everyRow(stack)) + stack.output();
    for (const secret of [token, cookieOf(won).split('=')[1], stranger, '192.0.2.']) expect(kept).not.toContain(secret);
    expect(stack.output()).not.toContain(email);
  });

  test('ends after 15 minutes', async () => {
    const email = await listed();
    const [early, late] = [await linkFor(await listed()), await linkFor(email)];
    await stack.query(`update sign_in_links set expires_at = expires_at - interval '13 minutes'`);
    expect((await spend(early)).status).toBe(200);
    await stack.query(`update sign_in_links set expires_at = expires_at - interval '2 minutes'`);
    expect((await spend(late)).body.reason).toBe('link_unknown');
  });

  test('many requests neither flood a mailbox nor lock its owner out, and only their client is stopped', async () => {
    const [email, client] = [await listed(), newClient()];
    const answers = await Promise.all(Array.from({ length: SIGN_IN_LIMIT.tries + 2 }, () => ask(email, client)));
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused.map(({ body }) => body.reason)).toEqual(['client_rate', 'client_rate']);
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(1);
    expect((await ask(email, `203.0.113.9, ${client}`)).status).toBe(429);
    expect(await mailsDue(email)).toHaveLength(3);

    const other = await mailedToken(email, 3);
    expect((await spend(await mailedToken(email))).status).toBe(200);
    expect((await spend(other)).status).toBe(404);
    expect((await ask(email)).status).toBe(200);
    expect((await spend(await mailedToken(email, 4))).status).toBe(200);
  });

  test('passes other mail that is stuck, and is tried again after a refusal', async () => {
    const email = await listed();
    let release: (() => void) | undefined;
    const stuck = new Promise<void>((resolve) => (release = resolve));
    onTestFinished(() => (release?.(), stack.smtp.script({})));
    const tries = () => stack.smtp.attempts.filter((recipient) => recipient === email).length;
    stack.smtp.script({
      onAccept: ({ recipients }) => (recipients.includes(email) ? undefined : stuck),
      refuse: (recipient) => (recipient === email && tries() === 1 ? { code: 451, text: 'Later' } : undefined),
    });
    for (let count = 0; count < 3; count += 1) await requestDemo(stack);
    await stack.mailbox.waitFor('hello@gardawan.example');
    await ask(email);
    await mailedToken(email);
    expect(tries()).toBe(2);
    expect(await stack.query(`select from outbox where kind = 'lead' and status = 'pending'`)).toHaveLength(3);
  });
});

describe('a session', () => {
  const age = (email: string, column: string, by: string) =>
    stack.query(
      `update sessions set ${column} = ${column} - interval '${by}' where staff_id = (select id from staff where email = '${email}')`,
    );

  test('ends when idle, though a screen polls, and at its age however busy; then it is cleaned up', async () => {
    const [idle, busy, fresh] = [await signIn(stack, 'door'), await signIn(stack, 'door'), await signIn(stack, 'door')];
    for (const { email } of [idle, busy]) await age(email, 'active_at', '20 minutes');
    const polling = { cookie: `${idle.cookie.name}=${idle.cookie.value}`, 'x-passive': 'true' };
    expect((await fromBrowser(stack, '/session', undefined, polling)).status).toBe(200);
    await busy.call('GET', '/session');
    for (const { email } of [idle, busy]) await age(email, 'active_at', '11 minutes');
    expect([(await idle.call('GET', '/session')).status, (await busy.call('GET', '/session')).status]).toEqual([
      401, 200,
    ]);
    await age(busy.email, 'created_at', '12 hours');
    expect((await busy.call('GET', '/session')).status).toBe(401);

    const { db, close } = openPostgres(String(stack.env.DATABASE_URL), 2, createCommandLogger());
    await forgetEndedSignIns(db).finally(close);
    const left = await stack.query(`select email from sessions join staff on staff.id = staff_id where role = 'door'`);
    expect(left).toEqual([{ email: fresh.email }]);
  });

  test('ends with its browser’s next sign-in, and the first person’s screen cannot act as the second', async () => {
    const first = cookieOf(await spend(await linkFor(await listed())));
    const { staff } = (await sessionOf(first)).body;
    const second = cookieOf(await spend(await linkFor(await listed()), first));
    expect([(await sessionOf(first)).status, (await sessionOf(second)).status]).toEqual([401, 200]);
    const stale = await fromBrowser(stack, '/site', undefined, { cookie: second, 'x-staff': staff.id });
    expect(stale.body.reason).toBe('other_person');
  });

  test('ends on signing out, and takes no write from another origin', async () => {
    const { call, cookie } = await signIn(stack, 'admin');
    const foreign: Record<string, string>[] = [{ origin: 'https://other.example' }, { 'sec-fetch-site': 'same-site' }];
    for (const headers of foreign) {
      const answer = await fromBrowser(
        stack,
        '/audit/search',
        {},
        { ...headers, cookie: `${cookie.name}=${cookie.value}` },
      );
      expect(answer.body.reason).toBe('cross_site');
    }
    expect(cookieOf(await call('DELETE', '/session'))).toBe(`${cookie.name}=`);
    expect((await call('GET', '/session')).status).toBe(401);
  });
});

describe('the console’s server', () => {
  test.each([
    '/../api/events',
    '/%2e%2E/api/events',
    '/.%2e/api',
    '/..',
    '/..;/api',
    '/..%2fapi',
    '/..%5capi',
    '/..\\api',
    '/%252e%252e/api',
  ])('does not pass /api%s on to core', async (path) => {
    const [response] = await once(get(stack.consoleUrl, { path: `/api${path}` }), 'response');
    // Core would have answered 401.
    expect(response.resume().statusCode).toBe(404);
  });

  test('sends an asset as the build compressed it', async () => {
    const folder = projectPath('dist/console/assets');
    const name = String(readdirSync(folder).find((file) => file.endsWith('.js.br'))).slice(0, -3);
    for (const [encoding, suffix] of Object.entries({ br: '.br', gzip: '.gz', identity: '' })) {
      const { headers } = await fetch(`${stack.consoleUrl}/assets/${name}`, {
        method: 'HEAD',
        headers: { 'accept-encoding': encoding },
      });
      expect(Number(headers.get('content-length'))).toBe(readFileSync(`${folder}/${name}${suffix}`).length);
      expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
      expect(headers.get('cache-control')).toContain('immutable');
    }
    expect((await fetch(`${stack.consoleUrl}/assets/gone.js`)).status).toBe(404);
  });

  test('says what to do when it has not been built', async () => {
    await expect(serveApp(stack.directory)).rejects.toThrow(/not built.*npm run build/);
  });

  test('under https it sets HSTS and a cookie for that host alone', async () => {
    expect((await fetch(stack.consoleUrl)).headers.has('strict-transport-security')).toBe(false);
    const origin = 'https://console.example.com';
    await stack.processes.at(-1)?.restart({ CONSOLE_URL: origin });
    const { headers } = await fromBrowser(stack, '/sign-in/link', { token: await linkFor(await listed()) }, { origin });
    expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
    expect(headers.get('set-cookie')).toMatch(/^__Host-.*; Secure/);
  });
});
