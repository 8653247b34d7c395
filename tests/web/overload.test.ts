import { expect, test } from 'vitest';
import { RATE_LIMITS } from '#server/web/guard/rate-limits.ts';
import { DEMO_REQUEST, getPage, letPass, metric, webUnderTest } from './web-under-test.ts';

const site = webUnderTest({ MAX_IN_FLIGHT: '4', RATE_LIMIT: 'on' });
const inFlight = () => metric(site.web, 'gardawan_web_in_flight');

test('turns the excess away with a 503, still answers cached pages, and recovers', async () => {
  const { id, slug } = site.core.addEvent();
  await getPage(site.web, `/events/${slug}`);
  const release = site.core.hold(/register/);
  const admitted = Array.from({ length: 4 }, () => site.web.register(id));
  await expect.poll(inFlight).toBe(4);

  const refused = await site.web.register(id);
  expect(refused).toMatchObject({ status: 503, body: { status: false, code: 'unavailable' } });
  const uncached = await getPage(site.web, '/privacy');
  expect([uncached.status, uncached.headers.get('retry-after'), refused.headers.get('retry-after')]).toEqual([
    503,
    '1',
    '1',
  ]);
  await letPass(2000);
  expect((await getPage(site.web, `/events/${slug}`)).status).toBe(200);

  release();
  expect((await Promise.all(admitted)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect((await site.web.register(id)).status).toBe(200);
  expect(site.core.calls(/register/)).toHaveLength(5);
});

test('gives back the place of a visitor who leaves', async () => {
  const release = site.core.hold(/check-email/);
  const leaving = new AbortController();
  const visit = getPage(site.web, '/api/events/1/check-email?email=a@example.com', { signal: leaving.signal });
  await expect.poll(inFlight).toBe(1);
  leaving.abort();
  await expect(visit).rejects.toThrow('aborted');
  await expect.poll(inFlight).toBe(0);
  release();
});

test('does not believe X-Forwarded-For unless a proxy is trusted', async () => {
  const statuses = [];
  for (let n = 0; n <= RATE_LIMITS.lead; n++) {
    statuses.push(
      (await site.web.api('/api/contact', { body: DEMO_REQUEST, headers: { 'x-forwarded-for': `203.0.113.${n}` } }))
        .status,
    );
  }
  expect(statuses.indexOf(429)).toBe(RATE_LIMITS.lead);
});

test('fails a form at the deadline when core hangs', async () => {
  await site.web.web.restart({ CORE_TIMEOUT: '200ms' });
  const release = site.core.hold(/register/);
  expect(await site.web.register(1)).toMatchObject({ status: 503, body: { status: false } });
  expect(
    await metric(site.web, 'gardawan_web_core_call_duration_seconds_count{call="register",outcome="timeout"}'),
  ).toBe(1);
  release();
});
