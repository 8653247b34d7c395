import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkRoleSettings } from '#server/platform/config/roles.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { startOidcAnswer } from '#shared/contracts/staff.ts';
import { signIn } from '#tests/harness/console.ts';
import { planIssuer, type Account, type Issuer } from '#tests/harness/issuer.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { operator } from '#tests/publishing/staff.ts';
import { cookieOf, fromBrowser } from './access-steps.ts';

let stack: Stack;
let issuer: Issuer;
let whileAway: unknown;
beforeAll(async () => {
  issuer = await planIssuer();
  stack = await startStack({ mode: 'real', webs: 0, workers: 0, console: true, env: issuer.env });
  whileAway = (await fromBrowser(stack, '/sign-in/oidc', {})).body;
  await issuer.start(stack.consoleUrl);
});
afterAll(() => (issuer.stop(), stack.stop()));

const start = async () => startOidcAnswer.parse((await fromBrowser(stack, '/sign-in/oidc', {})).body);
const finish = (returned: object) => fromBrowser(stack, '/sign-in/oidc/return', returned);

/** Follows the issuer's redirects as a new browser would, until one leads back. */
async function visitIssuer(account: Account | undefined, change?: (query: URLSearchParams) => void) {
  issuer.account = account;
  const { flow, url: first } = await start();
  const cookies = new Map<string, string>();
  let url = new URL(first);
  change?.(url.searchParams);
  while (url.origin !== stack.consoleUrl) {
    const method = url.pathname.startsWith('/interaction/') ? 'POST' : 'GET';
    const answer = await fetch(url, {
      method,
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    for (const cookie of answer.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    expect(answer.status, await answer.text()).toBe(303);
    url = new URL(String(answer.headers.get('location')), url);
  }
  return { flow, query: url.search };
}

async function outcomeFor(account: Account | undefined) {
  const answer = await finish(await visitIssuer(account));
  return (
    answer.body.reason ??
    (await fromBrowser(stack, '/session', undefined, { cookie: cookieOf(answer) })).body.staff.email
  );
}

async function listed(role = 'marketing'): Promise<Account> {
  const email = uniqueEmail(role);
  await operator(stack, 'POST', '/staff', { email, role });
  return { sub: `account-of-${email}`, email, email_verified: true };
}

test('an issuer that is away stops only this way in, and only while it is', async () => {
  expect(whileAway).toMatchObject({ code: 'unavailable', reason: 'issuer_failed' });
  expect(new URL((await start()).url).searchParams.get('code_challenge_method')).toBe('S256');
});

test('lets in a listed address that the issuer vouches for, and from then on that account alone', async () => {
  const account = await listed();
  expect(await outcomeFor(undefined)).toBe('issuer_failed');
  expect(await outcomeFor({ ...account, email_verified: false })).toBe('address_not_vouched');
  expect(await outcomeFor({ ...account, email: uniqueEmail() })).toBe('not_listed');
  expect(await outcomeFor(account)).toBe(account.email);
  expect(await outcomeFor({ ...account, sub: 'a successor' })).toBe('other_account');
  expect(await outcomeFor({ ...account, email: (await listed('admin')).email })).toBe(account.email);
  await stack.query(`update staff set expires_at = now() where email = '${account.email}'`);
  expect(await outcomeFor(account)).toBe('not_listed');
});

test('a code counts once, in the browser that asked, with its own state, nonce and verifier', async () => {
  const account = await listed();
  for (const name of ['state', 'nonce', 'code_challenge']) {
    const returned = await visitIssuer(account, (query) => query.set(name, 'x'.repeat(43)));
    expect((await finish(returned)).body.reason, name).toBe('issuer_failed');
  }
  const returned = await visitIssuer(account);
  for (const flow of [(await start()).flow, '']) expect((await finish({ ...returned, flow })).status).toBe(403);
  expect([(await finish(returned)).status, (await finish(returned)).status]).toEqual([200, 403]);
  for (const secret of [
    new URLSearchParams(returned.query).get('code'),
    returned.flow,
    account.email,
    issuer.env.OIDC_CLIENT_SECRET,
  ])
    expect(stack.output()).not.toContain(secret);
});

test('only door staff are mailed links, and the command line’s link works for anyone', async () => {
  const [admin, door] = [await listed('admin'), await listed('door')];
  for (const { email } of [admin, door])
    expect((await fromBrowser(stack, '/sign-in/mail', { email })).status).toBe(200);
  expect(await stack.query('select address from errands')).toEqual([{ address: door.email }]);
  expect((await (await signIn(stack, 'admin', admin.email)).call('GET', '/staff')).status).toBe(200);
});

test('settings that are half given, or name an issuer without TLS, are refused', () => {
  expect(() => checkRoleSettings(readSettings({ OIDC_CLIENT_ID: 'a' }), ['core', 'web'])).toThrow(
    /OIDC_ISSUER is required[^]*OIDC_CLIENT_SECRET/,
  );
  expect(() => readSettings({ OIDC_ISSUER: 'http://id.example.com' })).toThrow(/OIDC_ISSUER must start with https/);
});
