import { describe, expect, test } from 'vitest';
import * as answers from '#shared/contracts/answers.ts';
import { HONEYPOT_FIELD } from '#shared/contracts/request-marks.ts';
import { registrationBody } from '#tests/harness/visitors.ts';
import { DEMO_REQUEST, getPage, webUnderTest } from './web-under-test.ts';

const TOKEN = 'a-token-for-the-minimal-core';
const site = webUnderTest({ CORE_API_TOKEN: TOKEN });

describe('reading from a minimal core', () => {
  test('gives events in the contract, sanitised, and leaves out one it cannot read', async () => {
    const description = '<p>Hi</p><script>x()</script>';
    const { id, slug } = site.core.addEvent({ event_date: '2099-03-10 09:00:00', description });
    site.core.addEvent({ event_date: 'to be announced' });
    const list = answers.eventListAnswer.parse((await site.web.api('/api/events/active')).body);
    const one = answers.eventAnswer.parse((await site.web.api(`/api/events/${slug}`)).body);
    expect(list.data).toEqual([one.data]);
    expect(one.data).toMatchObject({
      id: Number(id),
      event_date: '2099-03-10T02:00:00.000Z',
      description: '<p>Hi</p>',
      available_slots: 100,
    });
  });

  test('gives the five news answers a true status', async () => {
    const [first] = Array.from({ length: 7 }, () => site.core.addArticle());
    const body = async (path: string) => (await site.web.api(path)).body;
    const page = answers.articleListAnswer.parse(await body('/api/blog?page=2&limit=6&category_slug=guides'));
    expect([page.data.length, page.pagination.totalPages]).toEqual([1, 2]);
    expect(answers.articleAnswer.parse(await body(`/api/blog/${first?.slug}`)).data).toEqual(page.data[0]);
    expect(answers.articleSuggestionsAnswer.parse(await body('/api/blog/latest?id=1')).data).toHaveLength(4);
    expect(
      answers.articleSuggestionsAnswer.parse(await body('/api/blog/related?id=1&category_slug=guides')).data,
    ).toHaveLength(3);
    expect(await body('/api/blog_category')).toEqual({ status: true, data: [{ title: 'Guides', slug: 'guides' }] });
  });

  test('asks core only for a sensible page', async () => {
    expect((await site.web.api('/api/blog?page=-x&limit=100000&extra=1')).status).toBe(200);
    expect(site.core.calls().map(({ url }) => url)).toEqual(['/api/blog?page=1&limit=50']);
  });

  test.each([
    [{ body: { status: false } }, 404, 'not_found'],
    [{ status: 404 }, 404, 'not_found'],
    [{ status: 500 }, 503, 'unavailable'],
    [{ body: '<html>Maintenance</html>' }, 503, 'unavailable'],
    [{ drop: true }, 503, 'unavailable'],
  ])('answers %j from core with %i', async (fault, status, code) => {
    const path = `/api/events/${site.core.addEvent().slug}`;
    site.core.fault(path, fault);
    const answer = await site.web.api(path);
    expect(answer).toMatchObject({ status, body: { status: false, code } });
    expect(answer.headers.has('retry-after')).toBe(status === 503);
  });
});

describe('writing to a minimal core', () => {
  test('forwards a cleaned registration with its key, id and attribution, then confirms it', async () => {
    const event = site.core.addEvent();
    const headers = {
      'idempotency-key': 'key-12345678',
      'x-request-id': 'request-12345678',
      'x-attribution': 'utm_source=mail',
    };
    const typed = { business_email: ' Budi@Example.com ', mobile_phone: '+62 812-3456-7890', admin: true };
    const answer = await site.web.register(event.id, typed, { headers: { ...headers, cookie: 'a=b' } });
    expect(answer).toMatchObject({ status: 200, body: { status: true } });

    const [call] = site.core.calls(/register/);
    expect(call?.body).toEqual(
      registrationBody({ business_email: 'budi@example.com', mobile_phone: '+6281234567890' }),
    );
    expect(call?.headers).toMatchObject({ ...headers, authorization: `Bearer ${TOKEN}` });
    expect(call?.headers.cookie).toBeUndefined();

    const link = `/api/events/confirm/${site.core.registrations.at(-1)?.token}`;
    await getPage(site.web, link, { method: 'HEAD' });
    expect(site.core.calls(link)).toEqual([]);
    expect(answers.confirmationAnswer.parse((await site.web.api(link)).body).event_title).toBe(event.title);
  });

  test.each(['sari%2Bcloud%40example.com', 'sari+cloud@example.com', '%20Sari%2BCloud@Example.com'])(
    'finds a registered address asked for as %s',
    async (email) => {
      const { id } = site.core.addEvent();
      const check = async () => (await site.web.api(`/api/events/${id}/check-email?email=${email}`)).body;
      expect(await check()).toEqual({ status: true, exists: false });
      await site.web.register(id, { business_email: 'sari+cloud@example.com' });
      expect(await check()).toEqual({ status: true, exists: true });
    },
  );

  test.each([
    [{ body: { status: 0, error: 'Already registered' } }, 409, 'Already registered'],
    [{ status: 422, body: { message: 'Work addresses only' } }, 400, 'Work addresses only'],
    [{ body: { status: false } }, 409, 'Registration failed. Please try again.'],
    [{ status: 500, body: { error: 'SQLSTATE[23000]' } }, 500, 'Registration failed. Please try again.'],
    [{ status: 401 }, 503, 'Registration failed. Please try again.'],
    [{ body: '<html>Maintenance</html>' }, 503, 'The service is unavailable. Please try again in a moment.'],
  ])('claims no success when core answers %j', async (fault, status, error) => {
    site.core.fault(/register/, fault);
    expect(await site.web.register(1)).toMatchObject({ status, body: { status: false, error } });
  });

  test('takes a lead whatever the body of the answer', async () => {
    expect(await site.web.api('/api/contact', { body: DEMO_REQUEST })).toMatchObject({
      status: 200,
      body: { status: true },
    });
    expect(site.core.calls('/api/contact').map(({ body }) => body)).toEqual([DEMO_REQUEST]);
  });
});

describe('requests that never reach core', () => {
  const json = { 'content-type': 'application/json' };
  const lead = JSON.stringify(DEMO_REQUEST);

  test.each([
    ['a bad field', 400, JSON.stringify({ ...DEMO_REQUEST, business_email: 'sari' }), json],
    ['broken JSON', 400, '{"full_name":', json],
    ['no body', 400, undefined, json],
    ['a body over 32 kB', 413, JSON.stringify({ ...DEMO_REQUEST, message: 'x'.repeat(33_000) }), json],
    ['another type of body', 415, lead, { 'content-type': 'text/plain' }],
    ["another site's page", 403, lead, { ...json, origin: 'https://other.example' }],
  ])('refuses %s with %i', async (_name, status, body, headers) => {
    const answer = await getPage(site.web, '/api/contact', { method: 'POST', body, headers });
    expect(answer.status).toBe(status);
    expect(JSON.parse(answer.html)).toMatchObject({ status: false, ...(status === 400 && { fields: {} }) });
    expect(site.core.calls()).toEqual([]);
  });

  test('says by a reason code that a form came from another site', async () => {
    const answer = await site.web.register(1, {}, { headers: { 'sec-fetch-site': 'cross-site' } });
    expect(answer.body.reason).toBe('cross_site');
  });

  test('drops a form whose honeypot is filled, without saying so', async () => {
    expect((await site.web.register(1, { [HONEYPOT_FIELD]: 'buy now' })).body).toEqual({ status: true });
    expect(site.core.calls()).toEqual([]);
  });

  test.each([
    '/operator/events',
    '/api/operator/events',
    '/api/events/..%2F..%2Foperator%2Fevents',
    '/api/events/confirm/..%2Factive',
    '/api/events/%00',
    '/api/events/%E0%A4%A',
    '/media/not-an-id/960.webp',
    '/metrics',
  ])('offers nothing at %s', async (path) => {
    expect((await getPage(site.web, path)).status).toBe(404);
    expect(site.core.calls()).toEqual([]);
  });
});

test('fetches a picture from core once, and lets browsers keep it', async () => {
  const path = `/media/${'a'.repeat(32)}/480.webp`;
  expect((await getPage(site.web, path)).status).toBe(404);
  site.core.reset();
  site.core.fault(path, { body: 'picture bytes' });
  const pictures = await Promise.all(Array.from({ length: 20 }, () => getPage(site.web, path)));
  expect(new Set(pictures.map(({ html }) => html))).toEqual(new Set(['picture bytes']));
  expect(pictures[0]?.headers.get('content-type')).toBe('image/webp');
  expect(pictures[0]?.headers.get('cache-control')).toContain('immutable');
  expect(site.core.calls(path)).toHaveLength(1);
});

test('passes the calendar file through as a download', async () => {
  site.core.fault(/calendar/, { body: 'BEGIN:VCALENDAR' });
  const { html, headers } = await getPage(site.web, '/api/events/day/calendar.ics');
  expect(html).toBe('BEGIN:VCALENDAR');
  expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="?day\.ics/);
});

describe('a proxy that answers in place of core', () => {
  const body = '<!DOCTYPE html><title>Back soon</title>';

  test('does not pass for a stored lead', async () => {
    site.core.fault('/api/contact', { status: 200, body });
    expect((await site.web.api('/api/contact', { body: DEMO_REQUEST })).status).toBe(503);
  });

  test('does not make an event unknown', async () => {
    const { slug } = site.core.addEvent();
    site.core.fault(`/api/events/${slug}`, { status: 404, body });
    expect((await site.web.api(`/api/events/${slug}`)).status).toBe(503);
  });
});
