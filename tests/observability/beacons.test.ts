import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_WAITING_VIEWS } from '#server/web/beacons/analytics.ts';
import { RATE_LIMITS } from '#server/web/guard/rate-limits.ts';
import { scrape } from '#tests/harness/metrics.ts';
import { startMinimalCore } from '#tests/harness/minimal-core.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startStack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';

let core;
let redis;
let analytics;
let stack;

beforeAll(async () => {
  [core, redis, analytics] = await Promise.all([startMinimalCore(), startRedis(), startReceiver(202)]);
  const env = {
    CORE_API_URL: core.url,
    REDIS_URL: redis.url,
    ANALYTICS_URL: analytics.url,
    PUBLIC_URL: 'https://www.gardawan.example',
    RATE_LIMIT: 'on',
    TRUST_PROXY: '1',
  };
  stack = await startStack({ mode: 'web', env });
});

afterAll(async () => {
  await stack?.stop();
  await Promise.all([core?.stop(), redis?.stop(), analytics?.stop()]);
});

/** As sendBeacon sends a string: labelled text/plain. */
function send(beacon, headers = {}) {
  const body = typeof beacon === 'string' ? beacon : JSON.stringify(beacon);
  return fetch(`${stack.url}/api/beacon`, { method: 'POST', body, headers });
}

const view = (url, more = {}) => ({ type: 'pageview', url, device: 'mobile', ...more });
const vitals = (values) => ({ type: 'vitals', url: '/news/a?utm_source=x', device: 'tablet', vitals: values });
const forwarded = (marker) => waitUntil(marker, () => analytics.received.find(({ body }) => body.includes(marker)));
const forwardings = async (outcome) =>
  (await scrape(stack.web))[`gardawan_analytics_events_total{outcome="${outcome}"}`];

test('counts a page view by template and device, and forwards it as Plausible asks', async () => {
  const beacon = view('/events/day?utm_source=linkedin', { referrer: 'https://www.linkedin.com/in/someone?trk=1' });
  const answer = await send(beacon, { 'user-agent': 'Mozilla/5.0 (Test)', 'x-forwarded-for': '203.0.113.7' });
  expect(answer.status).toBe(204);
  expect(answer.headers.get('set-cookie')).toBeNull();
  expect((await scrape(stack.web))['gardawan_page_views_total{route="/events/:slug",device="mobile"}']).toBe(1);

  const { path, headers, body } = await forwarded('linkedin');
  expect(path).toBe('/api/event');
  expect(headers).toMatchObject({
    'content-type': 'application/json',
    'user-agent': 'Mozilla/5.0 (Test)',
    'x-forwarded-for': '203.0.113.7',
  });
  expect(JSON.parse(body)).toEqual({
    name: 'pageview',
    domain: 'www.gardawan.example',
    url: 'https://www.gardawan.example/events/day?utm_source=linkedin',
    referrer: 'https://www.linkedin.com/',
  });
});

test('takes tokens and addresses out even when the browser has not', async () => {
  const referrer = 'https://www.gardawan.example/events/confirm/SECRET';
  await send(view('/events/cancel/SECRET?to=sari%40example.com&utm_term=careless', { referrer }));
  expect(JSON.parse((await forwarded('careless')).body)).toEqual({
    name: 'pageview',
    domain: 'www.gardawan.example',
    url: 'https://www.gardawan.example/events/cancel/:token?utm_term=careless',
  });
});

test('keeps timings in seconds and layout shift as it is', async () => {
  expect((await send(vitals({ LCP: 2400, CLS: 0.12, INP: 0 }))).status).toBe(204);
  expect(await scrape(stack.web)).toMatchObject({
    'gardawan_web_vital_seconds_sum{vital="LCP",route="/news/:slug",device="tablet"}': 2.4,
    'gardawan_web_vital_seconds_count{vital="INP",route="/news/:slug",device="tablet"}': 1,
    'gardawan_web_vital_layout_shift_sum{route="/news/:slug",device="tablet"}': 0.12,
  });
});

test.each([
  ['an empty body', '', 400, 'type'],
  ['broken JSON', '{"type":', 400, 'JSON'],
  ["another site's address", view('https://example.com/'), 400, 'url'],
  ['an unknown device', view('/', { device: 'fridge' }), 400, 'device'],
  ['an unknown vital', vitals({ FID: 3 }), 400, 'FID'],
  ['a negative vital', vitals({ LCP: -1 }), 400, 'LCP'],
  ['a vital of a year', vitals({ LCP: 3e10 }), 400, 'LCP'],
  ['a large body', view('/', { padding: 'x'.repeat(5000) }), 413, 'too large'],
])('refuses %s', async (_what, beacon, status, cause) => {
  const answer = await send(beacon);
  expect(answer.status).toBe(status);
  expect(await answer.text()).toContain(cause);
});

test("refuses a beacon from another site's page", async () => {
  expect((await send(view('/'), { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
});

test('refuses a client that is over its limit, and no other', async () => {
  const from = async (address) => (await send(vitals({}), { 'x-forwarded-for': address })).status;
  await redis.flush();
  const key = await waitUntil('the client to be counted in Redis', async () => {
    await from('203.0.113.50');
    return (await redis.command('KEYS', '*limit:beacon:*'))[0];
  });
  await redis.command('SET', key, String(RATE_LIMITS.beacon));
  await expect.poll(() => from('203.0.113.50')).toBe(429);
  expect(await from('203.0.113.51')).toBe(204);
});

test('counts a view that the service takes and throws away as dropped', async () => {
  const before = await forwardings('dropped');
  analytics.answerHeaders['x-plausible-dropped'] = '1';
  onTestFinished(() => {
    delete analytics.answerHeaders['x-plausible-dropped'];
  });
  await send(view('/?thrown=away'));
  await expect.poll(() => forwardings('dropped')).toBeGreaterThan(before);
});

test('answers visitors while the analytics service hangs, keeps a bounded buffer, and recovers', async () => {
  const droppedBefore = await forwardings('dropped');
  const recover = analytics.hang();
  let sent = 0;
  await waitUntil('the buffer to overflow', async () => {
    const statuses = await Promise.all(Array.from({ length: 100 }, async () => (await send(view('/'))).status));
    expect(new Set(statuses)).toEqual(new Set([204]));
    sent += statuses.length;
    return (await forwardings('dropped')) > droppedBefore;
  });
  expect(sent).toBeGreaterThan(MAX_WAITING_VIEWS);
  recover();
  await waitUntil('room in the buffer', async () => (await forwardings('sent')) > 100);
  await send(view('/?after=outage'));
  expect(await forwarded('after=outage')).toBeDefined();
});
