import { afterAll, beforeAll, expect, test } from 'vitest';
import { scrape } from '#tests/harness/metrics.ts';
import { startStack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueName } from '#tests/harness/visitors.ts';

let stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 0, workers: 0, env: { RATE_LIMIT: 'on' } });
});
afterAll(() => stack?.stop());

const callOf = (changes = {}, more = {}) => ({
  action: 'register',
  headers: {},
  body: JSON.stringify(registrationBody(changes)),
  ...more,
});
const sendBatch = (event, calls, request) =>
  stack.coreApi(`/api/events/${event.id}/batch`, { body: { calls }, ...request });

function comparable(status, retryAfter, { registration_id, confirm_by, ...rest }) {
  return { http: status, waits: Boolean(retryAfter), isSeated: Boolean(registration_id && confirm_by), ...rest };
}

async function together(event, calls) {
  const { answers } = (await sendBatch(event, calls)).body;
  return answers.map((one) => comparable(one.http_status, one.retry_after, JSON.parse(one.body)));
}

async function oneByOne(event, calls) {
  const answers = [];
  for (const { action, slug, headers, body } of calls) {
    const url = `${stack.coreUrl}/api/events/${event.id}/${action}${slug ? `?slug=${slug}` : ''}`;
    const authorization = `Bearer ${stack.env.CORE_API_TOKEN}`;
    const response = await fetch(url, { method: 'POST', body, headers: { ...headers, authorization } });
    answers.push(comparable(response.status, response.headers.get('retry-after'), await response.json()));
  }
  return answers;
}

test('each call of a batch gets the answer that it would get alone', async () => {
  const fields = { max_participants: 13, waitlist: true, blocked_domains: ['rival.example'] };
  const [first, second] = [await stack.publishEvent(fields), await stack.publishEvent(fields)];
  const keyed = callOf({}, { headers: { 'idempotency-key': uniqueName('key') } });
  const calls = [
    keyed,
    keyed,
    { ...keyed, headers: {} },
    callOf({ fullname: '', language: 'id' }),
    callOf({ business_email: 'spy@rival.example' }),
    callOf({}, { body: '{"fullname":' }),
    callOf({ padding: 'x'.repeat(33_000) }),
    ...Array.from({ length: 11 }, () => callOf({}, { headers: { 'x-client-key': 'one-office' } })),
    ...Array.from({ length: 3 }, () => callOf()),
    callOf({}, { action: 'waitlist' }),
  ];

  const answers = await together(first, calls);
  expect(answers).toEqual(await oneByOne(second, calls));
  expect(answers.map(({ http }) => http).join(' ')).toBe(
    `200 200 409 400 400 400 413 ${'200 '.repeat(10)}429 200 200 409 200`,
  );
  expect(await stack.query('select seats_taken from events where id = $1', [first.id])).toEqual([{ seats_taken: 13 }]);
});

test('checks that share a query each get their own answer', async () => {
  const [event, other] = [
    await stack.publishEvent({ max_participants: 1, waitlist: true }),
    await stack.publishEvent(),
  ];
  const seated = (await stack.register(event.id)).email;
  const elsewhere = (await stack.register(other.id)).email;
  const waiting = registrationBody();
  await stack.coreApi(`/api/events/${event.id}/waitlist`, { body: waiting });
  const checkOf = (email) => ({ action: 'check_email', headers: {}, body: JSON.stringify({ email }) });
  const asked = [elsewhere, seated.toUpperCase(), 'no address', waiting.business_email, seated];
  const answers = await together(event, asked.map(checkOf));
  expect(answers.map(({ exists, code }) => exists ?? code)).toEqual([false, true, 'invalid', false, true]);
});

test('an unlisted event still needs its slug in each call', async () => {
  const event = await stack.publishEvent({ visibility: 'unlisted' });
  const answers = await together(event, [callOf(), callOf({}, { slug: event.slug })]);
  expect(answers.map(({ status, reason }) => [status, reason])).toEqual([
    [false, 'event_not_found'],
    [true, undefined],
  ]);
});

test('a batch that is too long, has no token, or holds what HTTP could not carry is refused whole', async () => {
  const event = await stack.publishEvent();
  const refused = [
    await sendBatch(
      event,
      Array.from({ length: 101 }, () => callOf()),
    ),
    await sendBatch(event, [callOf(), callOf({}, { headers: { 'x-attribution': 'utm_source=a\u0000' } })]),
    await sendBatch(event, [callOf(), callOf({}, { action: 'resend' })]),
    await sendBatch(event, [callOf()], { headers: { authorization: 'Bearer another' } }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 400, 400, 401]);
  expect(await stack.query('select from registrations where event_id = $1', [event.id])).toEqual([]);
});

test('its calls share a transaction, and each is logged and measured as a request', async () => {
  const event = await stack.publishEvent();
  const ids = [uniqueName('request'), uniqueName('request')];
  const before = await scrape(stack.core);
  await together(
    event,
    ids.map((id) => callOf({}, { headers: { 'x-request-id': id } })),
  );

  const after = await scrape(stack.core);
  const rise = (series) => after[series] - (before[series] ?? 0);
  const route = '/api/events/:id/register';
  expect(rise(`gardawan_core_request_duration_seconds_count{method="POST",route="${route}",status="200"}`)).toBe(2);
  expect(rise('gardawan_registration_batch_size_count')).toBe(1);
  for (const id of ids) {
    await expect.poll(stack.core.logs).toContainEqual(expect.objectContaining({ request_id: id, route, status: 200 }));
  }
});
