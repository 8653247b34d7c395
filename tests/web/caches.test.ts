import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { RATE_LIMITS } from '#server/web/guard/rate-limits.ts';
import { answers } from '#tests/harness/http.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { type Redis, startRedis } from '#tests/harness/redis.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { DEMO_REQUEST, getPage, letPass, metric, startWeb } from './web-under-test.ts';

let core: MinimalCore;
let redis: Redis;
let one: Stack;
let two: Stack;

const redisUp = (web: Stack) => metric(web, 'gardawan_web_redis_up');
const bothReachRedis = () => expect.poll(async () => [await redisUp(one), await redisUp(two)]).toEqual([1, 1]);

async function seatsShown(web: Stack, slug: string, headers: HeadersInit = {}) {
  return Number(/(\d+) of 100 slots/.exec((await getPage(web, `/events/${slug}`, { headers })).html)?.[1]);
}

beforeAll(async () => {
  [core, redis] = await Promise.all([startMinimalCore(), startRedis()]);
  const env = { REDIS_URL: redis.url, RATE_LIMIT: 'on', TRUST_PROXY: '1' };
  one = await startWeb(core, env);
  two = await startWeb(core, env);
});
beforeEach(async () => {
  core.reset();
  await bothReachRedis();
});
afterAll(async () => {
  await Promise.all([one.stop(), two.stop()]);
  await Promise.all([core.stop(), redis.stop()]);
});

test('seat counts are at most 2 s old and content 5 s, through both caches and both processes', async () => {
  const [event, article] = [core.addEvent(), core.addArticle()];
  const read = async (web: Stack) => ({
    seats: await seatsShown(web, event.slug),
    corrected: (await getPage(web, `/news/${article.slug}`)).html.includes('Corrected title'),
  });
  await read(one);
  event.available_slots = '42';
  article.title = 'Corrected title';
  const changedAt = Date.now();
  // The second process renders from the first one's ageing copies, which is where ages could add up.
  await letPass(900);
  await read(two);
  await letPass(changedAt + 2000 - Date.now());
  expect([(await read(two)).seats, (await read(one)).seats]).toEqual([42, 42]);
  await letPass(changedAt + 5000 - Date.now());
  expect([(await read(two)).corrected, (await read(one)).corrected]).toEqual([true, true]);
});

test('500 readers of an expired page make one call to core from each process', async () => {
  const { slug } = core.addEvent();
  const path = `/api/events/${slug}`;
  const misses = (web: Stack) => metric(web, 'gardawan_web_cache_answers_total{cache="page",result="miss"}');
  await Promise.all([seatsShown(one, slug), seatsShown(two, slug)]);
  await letPass(2000);
  core.reset();
  const release = core.hold(path);
  const before = (await misses(one)) + (await misses(two));

  const readers = await Promise.all(
    Array.from({ length: 500 }, (_, n) => getPage(n % 2 ? one : two, `/events/${slug}`)),
  );
  await expect.poll(() => core.calls(path).length).toBeGreaterThanOrEqual(2);
  const calls = core.calls(path).length;
  release();
  expect(new Set(readers.map(({ status }) => status))).toEqual(new Set([200]));
  expect((await misses(one)) + (await misses(two))).toBeGreaterThan(before + 2);
  expect(calls).toBe(2);
});

test('whoever just registered sees the seat taken on the other process, in a rush too', async () => {
  const { id, slug } = core.addEvent();
  await Promise.all(Array.from({ length: 50 }, () => one.register(id)));
  for (let seats = 50; seats > 45; seats--) {
    await seatsShown(two, slug);
    const cookie = (await one.register(id)).headers.get('set-cookie')?.split(';')[0] ?? '';
    expect(await seatsShown(two, slug, { cookie })).toBe(seats - 1);
    expect((await one.api(`/api/events/${slug}`)).body).toMatchObject({ data: { available_slots: seats - 1 } });
  }
});

test('while core is down, a process shows an event that only the other one had read, and stays ready', async () => {
  const { slug } = core.addEvent();
  await expect
    .poll(async () => (await seatsShown(one, slug)) && redis.command('GET', `gardawan:web:data:/api/events/${slug}`))
    .toContain(slug);
  core.fault('/', { drop: true });
  await letPass(2000);
  await expect.poll(() => seatsShown(two, slug)).toBe(100);
  expect(await metric(two, 'gardawan_web_core_up')).toBe(0);
  expect(await answers(`${two.web.opsUrl}/readyz`)).toBe(true);
  expect((await two.register(1)).status).toBe(503);
});

test('a copy in Redis that makes no sense is ignored', async () => {
  const { slug } = core.addEvent();
  await redis.command(
    'SET',
    `gardawan:web:data:/api/events/${slug}`,
    JSON.stringify({ asOf: Date.now(), answer: { old: 1 } }),
  );
  expect(await seatsShown(one, slug)).toBe(100);
});

describe('made-up addresses', () => {
  const copies = async (pattern: string) => redis.command('KEYS', `gardawan:web:data:${pattern}`);

  test('share one copy when they mean the same', async () => {
    core.addArticle({ category_slug: 'spelt' });
    await expect.poll(async () => JSON.stringify((await one.api('/api/blog_category')).body)).toContain('spelt');
    for (const spelling of ['spelt', 'spelt%20', 'spelt%09%20', '%20Spelt', 'SPELT']) {
      expect((await one.api(`/api/blog?limit=050&category_slug=${spelling}`)).body.data).toHaveLength(1);
    }
    await expect.poll(() => copies('*category_slug=*[pP][eE][lL]*')).toHaveLength(1);
  });

  test('leave room in Redis for the queue, and for the copies that matter, through both processes', async () => {
    await redis.command('CONFIG', 'SET', 'maxmemory', '20mb');
    onTestFinished(async () => {
      await redis.command('CONFIG', 'SET', 'maxmemory', '0');
    });
    const { slug } = core.addEvent();
    await expect.poll(async () => (await seatsShown(one, slug)) && copies(`*/${slug}`)).toHaveLength(1);
    const articles = Array.from({ length: 50 }, () => core.addArticle({ content: `<p>${'word '.repeat(2000)}</p>` }));
    onTestFinished(() => void core.articles.splice(0, articles.length));

    for (let id = 0; id < 60; id++) await (id % 2 ? one : two).api(`/api/blog/latest?limit=50&id=${9000 + id}`);
    expect(Number(/used_memory:(\d+)/.exec(String(await redis.command('INFO', 'memory')))?.[1])).toBeLessThan(14e6);
    expect(await copies('*latest*')).not.toEqual([]);
    expect(await copies(`*/${slug}`)).toHaveLength(1);
    expect(await redis.command('SET', 'a-job', 'x'.repeat(1e6))).toBe('OK');
  });
});

describe('rate limits', () => {
  const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });

  test('let 200 colleagues behind one address check and register', async () => {
    const { id } = core.addEvent({ max_participants: null });
    const colleagues = Array.from({ length: 200 }, async (_, n) => {
      const web = n % 2 ? one : two;
      const check = () => web.api(`/api/events/${id}/check-email?email=c${n}@example.com`, from('203.0.113.7'));
      return [(await check()).status, (await check()).status, (await web.register(id, {}, from('203.0.113.7'))).status];
    });
    expect(new Set((await Promise.all(colleagues)).flat())).toEqual(new Set([200]));
  });

  test('are shared by the processes, and count the real client whatever it claims', async () => {
    const lead = (web: Stack, address: string) => web.api('/api/contact', { body: DEMO_REQUEST, ...from(address) });
    const statuses: number[] = [];
    // Too few for either process alone to refuse.
    for (let n = 0; n < RATE_LIMITS.lead * 1.9; n++)
      statuses.push((await lead(n % 2 ? one : two, `10.0.0.${n}, 203.0.113.8`)).status);
    expect(statuses.slice(0, RATE_LIMITS.lead)).not.toContain(429);
    expect(statuses).toContain(429);
    await expect.poll(async () => (await lead(one, '203.0.113.8')).headers.get('retry-after')).toMatch(/^\d+$/);
    expect((await lead(one, '203.0.113.9')).status).toBe(200);
    const keys = String(await redis.command('KEYS', '*'));
    expect(keys).not.toContain('203.0.113');
    // These processes have no CORE_API_TOKEN to key the hash with.
    expect(keys).not.toContain(createHmac('sha256', '').update('203.0.113.8').digest('base64url').slice(0, 22));
  });
});

describe('pages and registration go on', () => {
  async function expectService(web: Stack) {
    const { id, slug } = core.addEvent();
    expect(await seatsShown(web, slug)).toBe(100);
    const { status, headers } = await web.register(id);
    expect([status, await seatsShown(web, slug, { cookie: headers.get('set-cookie') ?? '' })]).toEqual([200, 99]);
    expect(await answers(`${web.web.opsUrl}/readyz`)).toBe(true);
    await expect.poll(() => redisUp(web)).toBe(0);
  }

  test('with Redis frozen', async () => {
    redis.freeze();
    await expectService(one);
    redis.thaw();
    await bothReachRedis();
  });

  test('with Redis killed, and absent at start', async () => {
    await redis.kill();
    await expectService(one);
    expect(await two.web.kill('SIGTERM')).toMatchObject({ code: 0 });
    await two.web.start();
    await expectService(two);
    await redis.start();
    await bothReachRedis();
  });
});
