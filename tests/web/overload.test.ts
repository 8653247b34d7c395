import { connect } from 'node:net';
import { afterEach, describe, expect, test } from 'vitest';
import { RATE_LIMITS } from '#server/web/guard/rate-limits.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { DEMO_REQUEST, getPage, metric, metricLines, postForm, webUnderTest } from './web-under-test.ts';

const inFlight = (web: Stack) => metric(web, 'gardawan_web_in_flight');
const waiting = (web: Stack, room: string) => metric(web, `gardawan_web_waiting{room="${room}"}`);
const from = (client: number) => ({ headers: { 'x-forwarded-for': `203.0.113.${client}` } });
const statuses = async (answers: Promise<{ status: number }>[]) =>
  (await Promise.all(answers)).map(({ status }) => status);
const times = <T>(length: number, make: (n: number) => T) => Array.from({ length }, (_, n) => make(n));

describe('a room of one place', () => {
  const site = webUnderTest({ MAX_IN_FLIGHT: '1', MAX_WAITING: '3', MAX_WAIT: '60s' });
  afterEach(() => expect.poll(() => inFlight(site.web)).toBe(0));

  test('serves its line in order, refuses only what the line cannot hold, and still answers cached pages', async () => {
    const { id, slug } = site.core.addEvent();
    await getPage(site.web, `/events/${slug}`);
    const release = site.core.hold(/register/);
    const line = [];
    for (let n = 0; n < 4; n++) {
      line.push(site.web.register(id));
      await expect.poll(async () => [await inFlight(site.web), await waiting(site.web, 'forms')]).toEqual([1, n]);
    }

    const refused = await site.web.register(id);
    expect(refused).toMatchObject({ status: 503, body: { status: false, code: 'unavailable', reason: 'overloaded' } });
    expect(refused.headers.get('retry-after')).toBe('1');
    expect(await metric(site.web, 'gardawan_web_refused_total{reason="overload"}')).toBeGreaterThan(0);
    expect((await getPage(site.web, `/events/${slug}`)).status).toBe(200);

    release();
    expect(await statuses(line)).toEqual([200, 200, 200, 200]);
    const emails = (await Promise.all(line)).map(({ email }) => email);
    expect(site.core.calls(/register/).map(({ body }) => body.business_email)).toEqual(emails);
    expect(await metric(site.web, 'gardawan_web_wait_seconds_sum{room="forms"}')).toBeGreaterThan(0);
  });

  test.each([
    ['links', '/api/events/confirm/a-token'],
    ['links', '/events/cancel/a-token'],
    ['checks', '/api/events/1/check-email?email=a@example.com'],
    ['renders', '/events/held'],
    ['reads', '/api/blog/held'],
    ['reads', '/api/events/held/calendar.ics'],
    ['pictures', `/media/${'b'.repeat(32)}/480.webp`],
  ])('takes a form while the room for %s is full of %s', async (room, path) => {
    const { id } = site.core.addEvent();
    const release = site.core.hold(/a-token|check-email|held|media/);
    const held = times(3, (n) => getPage(site.web, path.replace('held', `held-${n}`)));
    await expect.poll(() => inFlight(site.web)).toBe(1);
    expect((await site.web.register(id)).status).toBe(200);
    await expect.poll(() => waiting(site.web, room)).toBe(2);
    release();
    expect(await statuses(held)).not.toContain(503);
  });

  test('tells a plain form that it was accepted, though no render has room', async () => {
    const release = site.core.hold(/crowded/);
    const held = times(4, (n) => getPage(site.web, `/events/crowded-${n}`));
    await expect.poll(() => waiting(site.web, 'renders')).toBe(3);
    const turnedAway = await getPage(site.web, '/advisory-consultancy');
    expect([turnedAway.status, turnedAway.headers.get('retry-after')]).toEqual([503, '1']);
    const posted = await postForm(site.web, '/', { ...DEMO_REQUEST, intent: 'demo', marketing_opt_in: '1' });
    const thanks = await getPage(site.web, posted.headers.get('location'));
    expect([posted.status, thanks.status]).toEqual([303, 200]);
    expect(thanks.html).toContain('we have your form');
    release();
    await Promise.all(held);
  });

  test('gives back the place, and the place in line, of visitors who leave', async () => {
    const release = site.core.hold(/check-email/);
    const visit = (leaving: AbortController) =>
      getPage(site.web, '/api/events/1/check-email?email=a@example.com', { signal: leaving.signal }).catch(
        () => 'left',
      );
    const [first, second] = [new AbortController(), new AbortController()];
    void visit(first);
    await expect.poll(() => site.core.calls(/check-email/)).toHaveLength(1);
    void visit(second);
    await expect.poll(() => waiting(site.web, 'checks')).toBe(1);
    second.abort();
    await expect.poll(() => waiting(site.web, 'checks')).toBe(0);
    first.abort();
    await expect.poll(() => inFlight(site.web)).toBe(0);
    release();
    expect(site.core.calls(/check-email/)).toHaveLength(1);
  });

  test('gives back every place of a connection that pipelines and hangs up', async () => {
    const { id } = site.core.addEvent();
    const release = site.core.hold(/pipelined/);
    const paths = ['/api/events/pipelined', ...times(300, (n) => (n % 2 ? '/robots.txt' : '/api/events/confirm/x'))];
    const socket = connect(Number(new URL(site.web.url).port), '127.0.0.1');
    socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`).join(''));
    await expect.poll(() => site.core.calls(/pipelined/)).toHaveLength(1);
    socket.destroy();
    await expect.poll(() => inFlight(site.web)).toBe(0);
    release();
    expect((await site.web.register(id)).status).toBe(200);
  });
});

describe('one client', () => {
  const site = webUnderTest({
    MAX_IN_FLIGHT: '4',
    MAX_WAITING: '8',
    MAX_WAIT: '60s',
    RATE_LIMIT: 'on',
    TRUST_PROXY: '1',
  });

  async function renders(): Promise<number> {
    const lines = await metricLines(site.web, 'gardawan_web_ssr_shell_seconds_count');
    return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  test('fills neither the room nor its line against another', async () => {
    const [flooded, other] = [site.core.addEvent(), site.core.addEvent()];
    const release = site.core.hold(`/api/events/${flooded.id}/register`);
    const flood = times(3, () => site.web.register(flooded.id, {}, from(1)));
    await expect.poll(async () => (await inFlight(site.web)) + (await waiting(site.web, 'forms'))).toBe(3);
    expect(await site.web.register(other.id, {}, from(1))).toMatchObject({
      status: 429,
      body: { reason: 'client_rate' },
    });
    expect((await site.web.register(other.id, {}, from(2))).status).toBe(200);
    release();
    expect(await statuses(flood)).toEqual([200, 200, 200]);
  });

  test.each([
    ['/?product=N', 200],
    ['/news?page=xN', 200],
    ['/events/known?form=N', 200],
    ['/news?category=N', 404],
    ['/news?page=10N', 404],
    ['/events/N', 404],
    ['/news/N', 404],
    ['/solutions/N', 404],
  ])('gets one page for all the made-up values in %s', async (pattern, status) => {
    site.core.addEvent({ slug: 'known' });
    const before = await renders();
    for (let n = 0; n < 40; n++) {
      const page = await getPage(site.web, pattern.replace('N', `70${n}`), from(3));
      expect(page.status).toBe(status);
    }
    // Not exactly one: a copy may come due for refreshing meanwhile.
    expect((await renders()) - before).toBeLessThan(10);
  });

  test('is limited in its renders, and then still gets a cached page, whatever its cookie claims', async () => {
    const { slug } = site.core.addEvent();
    const visit = (client: number) => getPage(site.web, '/solutions/none', from(client));
    let last = await visit(4);
    for (let n = 0; n < RATE_LIMITS.render; n++) last = await visit(4);
    expect([last.status, Number(last.headers.get('retry-after')) > 0]).toEqual([429, true]);
    expect((await visit(5)).status).toBe(404);

    await getPage(site.web, `/events/${slug}`, from(5));
    const before = await renders();
    for (let n = 0; n < 30; n++) {
      const headers = { ...from(4).headers, cookie: `seats_changed=${Date.now() + 1000}` };
      expect((await getPage(site.web, `/events/${slug}`, { headers })).status).toBe(200);
    }
    expect((await renders()) - before).toBeLessThan(10);
  });

  test.each(['/feed.xml', '/sitemap.xml'])('shares one %s with a crowd, which takes no place', async (path) => {
    const release = site.core.hold(/blog|content-index/);
    const readers = times(30, () => getPage(site.web, path, from(6)));
    await expect.poll(() => site.core.calls(/blog|content-index/).length).toBeGreaterThan(0);
    expect(await inFlight(site.web)).toBe(0);
    release();
    expect(new Set(await statuses(readers))).toEqual(new Set([200]));
    const { slug } = site.core.addArticle();
    await expect.poll(async () => (await getPage(site.web, path)).html).toContain(slug);
  });
});

describe('deadlines', () => {
  const site = webUnderTest({ MAX_IN_FLIGHT: '1', CORE_TIMEOUT: '1s', MAX_WAIT: '1600ms' });

  test('time in line is not taken from core, and a form fails when core hangs or its turn does not come', async () => {
    const release = site.core.hold(/register/);
    const answers = await Promise.all(times(3, () => site.web.register(1)));
    release();
    expect(answers.map(({ status, body }) => `${status} ${String(body.reason)}`).toSorted()).toEqual([
      '503 core_unavailable',
      '503 core_unavailable',
      '503 overloaded',
    ]);
    const timedOut = 'gardawan_web_core_call_duration_seconds_sum{call="register",outcome="timeout"}';
    expect(await metric(site.web, timedOut)).toBeGreaterThan(1.9);
  });
});

describe('with no proxy trusted', () => {
  const site = webUnderTest({ RATE_LIMIT: 'on' });

  test('does not believe X-Forwarded-For', async () => {
    const answers = [];
    for (let n = 0; n <= RATE_LIMITS.lead; n++) {
      answers.push(await site.web.api('/api/contact', { body: DEMO_REQUEST, ...from(n) }));
    }
    expect(answers.findIndex(({ status }) => status === 429)).toBe(RATE_LIMITS.lead);
    expect(answers.at(-1)?.body.reason).toBe('client_rate');
  });
});
