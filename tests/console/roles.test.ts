import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '#server/core/db/postgres.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { staffRole } from '#shared/contracts/staff.ts';
import { signIn } from '#tests/harness/console.ts';
import { callApi, type ApiAnswer } from '#tests/harness/http.ts';
import { operatorRoutes } from '#tests/harness/routes.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';

const ANYONE = 'stranger admin marketing sales door';
const STAFF = 'admin marketing sales door';
const OFFICE = 'admin marketing sales';
const MARKETING = 'admin marketing';
const DOOR = 'admin marketing door';
const SALES = 'admin sales';
const ADMIN = 'admin';
const TOKEN_ONLY = '';

/** Who gets through to each route under /operator. Written apart from core's rules, so that it checks them. */
const WHO_MAY: Record<string, string> = {
  'GET /sign-in': ANYONE,
  'POST /sign-in/mail': ANYONE,
  'POST /sign-in/link': ANYONE,
  'POST /sign-in/oidc': ANYONE,
  'POST /sign-in/oidc/return': ANYONE,
  'GET /session': STAFF,
  'GET /site': STAFF,

  // Events and news
  'GET /events': OFFICE,
  'POST /events': MARKETING,
  'DELETE /events/{slug}': MARKETING,
  'POST /events/{slug}/cancel': MARKETING,
  'GET /events/{slug}/source': MARKETING,
  'GET /events/{slug}/revisions': MARKETING,
  'DELETE /events/{slug}/draft': MARKETING,
  'GET /news': MARKETING,
  'POST /news': MARKETING,
  'DELETE /news/{slug}': MARKETING,
  'GET /news/{slug}/source': MARKETING,
  'GET /news/{slug}/revisions': MARKETING,
  'DELETE /news/{slug}/draft': MARKETING,
  'GET /events/{slug}/editing': MARKETING,
  'POST /events/{slug}/draft': MARKETING,
  'GET /news/{slug}/editing': MARKETING,
  'POST /news/{slug}/draft': MARKETING,
  'POST /texts/blocks': MARKETING,
  'POST /documents': MARKETING,
  'POST /texts/read': MARKETING,
  'POST /media': MARKETING,
  'POST /attachments': MARKETING,
  'POST /files/known': MARKETING,
  'GET /files/{id}': MARKETING,
  'DELETE /samples': MARKETING,

  // Guests
  'GET /registrations': OFFICE,
  'POST /events/{slug}/guests/search': OFFICE,
  'GET /guests/{id}': OFFICE,
  'GET /exports/registrations': OFFICE,
  'POST /events/{slug}/guests': MARKETING,
  'POST /events/{slug}/guests/import': MARKETING,
  'POST /guests/{id}/details': MARKETING,
  'POST /guests/{id}/address': MARKETING,
  'POST /guests/{id}/transfer': MARKETING,
  'POST /guests/{id}/confirm': MARKETING,
  'POST /guests/{id}/remove': MARKETING,
  'POST /guests/{id}/resend': MARKETING,
  'POST /events/{slug}/release': MARKETING,
  'POST /events/{slug}/review': MARKETING,
  'POST /events/{slug}/invitations': MARKETING,

  // Attendance and certificates
  'POST /events/{slug}/attendance/search': MARKETING,
  'POST /events/{slug}/attendance/import': MARKETING,
  'POST /guests/{id}/attendance': MARKETING,
  'POST /events/{slug}/certificates': MARKETING,
  'GET /events/{slug}/certificates/sample': MARKETING,
  'GET /events/{slug}/certificates/mail': MARKETING,
  'POST /guests/{id}/certificate': MARKETING,
  'DELETE /guests/{id}/certificate': MARKETING,

  // The door
  'GET /door': DOOR,
  'GET /events/{slug}/door': DOOR,
  'POST /events/{slug}/door/scans': DOOR,
  'POST /events/{slug}/door/admit': DOOR,
  'POST /events/{slug}/door/walk-ins': DOOR,
  'GET /events/{slug}/door/conflicts': MARKETING,
  'GET /events/{slug}/door/volunteers': MARKETING,
  'POST /events/{slug}/door/volunteers': MARKETING,
  'DELETE /events/{slug}/door/volunteers/{id}': MARKETING,

  // Messages to guests
  'GET /events/{slug}/messages': MARKETING,
  'POST /events/{slug}/messages': MARKETING,
  'POST /events/{slug}/messages/draft': MARKETING,
  'POST /events/{slug}/messages/preview': MARKETING,
  'POST /events/{slug}/messages/test': MARKETING,
  'GET /message-tests/{id}': MARKETING,
  'GET /messages/{id}': MARKETING,
  'POST /messages/{id}/stop': MARKETING,
  'DELETE /messages/{id}': MARKETING,

  // Leads, people and results
  'GET /leads': SALES,
  'GET /overview': STAFF,
  'GET /events/{slug}/results': OFFICE,
  'GET /exports/demo-requests': SALES,
  'GET /exports/partners': SALES,
  'POST /leads/search': SALES,
  'GET /lead-owners': SALES,
  'GET /leads/{id}': SALES,
  'POST /leads/{id}/change': SALES,
  'POST /leads/{id}/notes': SALES,
  'DELETE /leads/{id}/notes/{note}': SALES,
  'POST /people/search': SALES,
  'GET /people/{id}': SALES,
  'GET /companies/{domain}': SALES,
  'POST /people/{id}/correct': ADMIN,
  'POST /people/{id}/hand-over': ADMIN,
  'POST /erasures': ADMIN,

  // Admin
  'GET /staff': ADMIN,
  'POST /staff': ADMIN,
  'PUT /staff/{id}': ADMIN,
  'DELETE /staff/{id}': ADMIN,
  'DELETE /staff/{id}/sessions': ADMIN,
  'POST /staff/link': TOKEN_ONLY,
  'POST /audit/search': ADMIN,
  'GET /deliveries': ADMIN,
  'POST /deliveries/retry': ADMIN,
  'POST /test-mails': ADMIN,
  'GET /test-mails/{id}': ADMIN,
  'GET /backup': TOKEN_ONLY,
  'POST /restore': TOKEN_ONLY,
  'GET /replaced/{id}': TOKEN_ONLY,

  // Last, since it signs each caller out.
  'DELETE /session': STAFF,
};

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'real', webs: 0, workers: 0, console: true })));
afterAll(() => stack.stop());

const asStranger = (method: string, route: string): Promise<ApiAnswer> =>
  callApi(`${stack.consoleUrl}/api${route}`, { method, headers: { origin: stack.consoleUrl } });

test('every operator route lets through exactly those that the table names', async () => {
  const { db, close } = openPostgres(String(stack.env.DATABASE_URL), 2, createCommandLogger());
  onTestFinished(close);
  const served = operatorRoutes(db).map((route) =>
    route.replace(/^(\w+) \/operator/, (_, method) => `${method.toUpperCase()} `),
  );
  expect(new Set(Object.keys(WHO_MAY)), 'WHO_MAY needs a row for each route').toEqual(new Set(served));

  const callers = [{ name: 'stranger', call: asStranger, refusal: 'no_session' }];
  for (const name of staffRole.options) callers.push({ name, call: (await signIn(stack, name)).call, refusal: 'role' });
  const found: Record<string, string> = {};
  for (const route of Object.keys(WHO_MAY)) {
    const [method = '', path = ''] = route.replaceAll(/\{\w+\}/g, '00000000-0000-4000-8000-000000000000').split(' ');
    const admitted = [];
    for (const { name, call, refusal } of callers) {
      const { status, body } = await call(method, path);
      if (status === 401 || status === 403) expect(body.reason, `${route} as ${name}`).toBe(refusal);
      else admitted.push(name);
      expect(status, `${route} as ${name}`).toBeLessThan(500);
    }
    found[route] = admitted.join(' ');
  }
  expect(found).toEqual(WHO_MAY);
});
