import { once } from 'node:events';
import { IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { OPERATOR_OPERATIONS } from '#infra/openapi/operator-operations.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { expectRefusal } from './steps.ts';

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real', workers: 0 })));
afterAll(() => stack.stop());

/** Sends the path exactly as written, which `fetch` would tidy first. */
async function send(base: string, method: string, path: string, token?: string) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const [response]: unknown[] = await once(request(base, { method, path, headers }).end(), 'response');
  if (!(response instanceof IncomingMessage)) throw new Error('No answer');
  return { status: response.statusCode, body: await text(response) };
}

const ROUTES = OPERATOR_OPERATIONS.map(({ route }) => route.replace('{slug}', 'cloud-day').split(' '));
const DISGUISED = [
  '/OPERATOR/site',
  '//operator/site',
  '/%6fperator/site',
  '/api/../operator/site',
  '/api/%2e%2e/operator/site',
  '/api/events/..%2f..%2foperator%2fsite',
  '/api/events/..%252f..%252foperator%252fsite',
  '/api/events/..%5c..%5coperator%5csite',
  '/api/events/..%2f..%2foperator%2fsite%3f/check-email?email=a@example.com',
  '/api/events/..%2f..%2foperator%2fsite%23/calendar.ics',
  '/api/events/confirm/..%2f..%2f..%2foperator%2fsite',
  '/api/events/cancel/..%2f..%2f..%2foperator%2fsite',
  '/api/blog/..%2f..%2foperator%2fsite',
  '/events/..%2f..%2foperator%2fsite',
  '/media/../operator/site',
  '/media/%2e%2e/operator%2fsite',
];

test('the site’s port leads to no operator route, even with the operator’s token', async () => {
  const token = stack.env.OPERATOR_TOKEN;
  for (const [method = '', path = ''] of [...ROUTES, ...DISGUISED.map((each) => ['GET', each])]) {
    const { status, body } = await send(stack.url, method, path, token);
    expect(status, `${method} ${path}`).toBeGreaterThanOrEqual(300);
    expect(body).not.toContain('public_url');
  }

  // The one request that does arrive shows that core's log would have told of any other.
  expect((await send(stack.coreUrl, 'GET', '/operator/site', token)).body).toContain('public_url');
  const arrivals = () =>
    stack.core.logs().filter((line) => String(line.route).startsWith('/operator') || line.status === 401);
  await expect.poll(arrivals).toMatchObject([{ route: '/operator/site', status: 200 }]);
});

test('core refuses every operator route to web’s token, and to none', async () => {
  for (const token of [stack.env.CORE_API_TOKEN, undefined]) {
    for (const [method = '', path = ''] of ROUTES) {
      expect((await send(stack.coreUrl, method, path, token)).status, `${method} ${path}`).toBe(401);
    }
    for (const path of DISGUISED)
      expect((await send(stack.coreUrl, 'GET', path, token)).body).not.toContain('public_url');
  }
});

test('a command with the wrong token or address says which setting to check', async () => {
  await expectRefusal(
    stack.cli(['export', 'partners'], { env: { OPERATOR_TOKEN: stack.env.CORE_API_TOKEN } }),
    /OPERATOR_TOKEN/,
  );
  await expectRefusal(stack.cli(['deliveries', 'list'], { env: { CORE_API_URL: stack.url } }), /CORE_API_URL/);
});
