import { expect, test } from 'vitest';
import { redact } from '#server/platform/redact.ts';
import { isProseId } from '#shared/rules/prose-html.ts';
import { getPage, metricLines, webUnderTest } from './web-under-test.ts';

const TOKEN = 'SECRET-preview-token';
const PATH = `/preview/${TOKEN}`;
const site = webUnderTest({ LOG_LEVEL: 'debug' });

function offer(kind: 'events' | 'news', html = '<p>Not yet <b onclick="x()">public</b></p><script>x()</script>') {
  const data =
    kind === 'events'
      ? site.core.addEvent({ description: html, self_service: true })
      : site.core.addArticle({ content: html });
  site.core[kind === 'events' ? 'events' : 'articles'].length = 0;
  const body = { status: true, kind, expires_at: '2031-03-10T02:00:00.000Z', data: { ...data, id: 0 } };
  site.core.fault(`/api${PATH}`, { body });
}

test.each(['events', 'news'] as const)('a preview of %s is the real page, kept from all others', async (kind) => {
  offer(kind);
  const { status, headers, html } = await getPage(site.web, PATH);
  expect(status).toBe(200);
  expect(html).toMatch(/<header.*This is a preview.*until [^<]*2031[^<]*WIB.*<p>Not yet <b>public<\/b><\/p>.*<footer/s);
  expect(html).toContain('<meta name="robots" content="noindex"');
  expect(html).not.toMatch(/x\(\)|rel="canonical"|og:url|ld\+json|SECRET/);
  expect([...html.matchAll(/\sid="([^"]*)"/g)].map(([, id = '']) => id).filter(isProseId)).toEqual([]);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex',
    'referrer-policy': 'no-referrer',
  });
  expect(headers.has('speculation-rules')).toBe(false);
});

test('nobody can register from a preview', async () => {
  offer('events');
  site.core.addEvent();
  const { html } = await getPage(site.web, PATH);
  expect(html).toMatch(/<button[^>]* disabled[^>]*>(?:<span>)?Register Now.*Nobody can register from a preview/s);
  expect(html).not.toMatch(/<form|gw-island|data-region|calendar\.ics/);
});

test('no copy outlives the link, even while core is down', async () => {
  offer('news');
  expect((await getPage(site.web, PATH)).status).toBe(200);
  site.core.fault(`/api${PATH}`, { status: 500 });
  expect(await getPage(site.web, PATH)).toMatchObject({ status: 503, html: expect.stringContaining('Try Again') });
  site.core.reset();
  const expired = await getPage(site.web, PATH);
  expect([expired.status, expired.headers.get('cache-control')]).toEqual([404, 'no-store']);
  expect(expired.html).toContain('This preview link has expired');
});

test('a long preview arrives whole', async () => {
  const text = '<p>Satu dua tiga — empat.</p>'.repeat(20_000);
  offer('events', text);
  expect((await getPage(site.web, PATH)).html.includes(text)).toBe(true);
});

test('the token is in no log line or metric, and crawlers are kept away', async () => {
  site.core.fault(`/api${PATH}`, { body: `<html>No ${PATH} here` });
  await getPage(site.web, PATH, { headers: { 'x-request-id': 'last-preview' } });
  await expect.poll(() => site.web.web.output()).toMatch(/last-preview.*\/preview\/:token/);
  expect(site.web.web.output() + (await metricLines(site.web, '')).join('')).not.toContain(TOKEN);
  expect(redact(`GET /api${PATH} failed`)).toBe('GET /api/preview/[token] failed');
  expect((await getPage(site.web, '/robots.txt')).html).toContain('Disallow: /preview/\n');
});
