import { describe, expect, test } from 'vitest';
import { PAGE_ROUTES } from '#shared/routes.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { DEMO_REQUEST, getPage, metric, metricLines, openPage, postForm, webUnderTest } from './web-under-test.ts';

const PUBLIC_URL = 'https://www.example.com';
const CRAWLER = { headers: { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' } };
const RUNNABLE_INLINE_SCRIPT = /<script(?![^>]*(?: src=|type="application\/(?:ld\+)?json"))[^>]*>/g;

const site = webUnderTest({ PUBLIC_URL });
const pageHits = () => metric(site.web, 'gardawan_web_cache_answers_total{cache="page",result="hit"}');

describe('a page', () => {
  test("has its tags in the head, built on PUBLIC_URL, and core's text as text", async () => {
    const { slug } = site.core.addEvent({ title: '</script><b>Day</b> $& "2"' });
    const { html } = await getPage(site.web, `/events/${slug}?utm_source=mail`, CRAWLER);
    const [head, body] = html.split('</head>');
    expect(head).toContain('<title>&lt;/script&gt;&lt;b&gt;Day&lt;/b&gt; $&amp; &quot;2&quot; | Gardawan</title>');
    expect(head).toContain(`<link rel="canonical" href="${PUBLIC_URL}/events/${slug}"/>`);
    expect(head).toContain(`<meta property="og:image" content="${PUBLIC_URL}/share/default.png"/>`);
    expect(body).not.toMatch(/<meta |<b>Day|utm_source/);
  });

  test('exists for every route in the table', async () => {
    const slugs: Record<string, string> = {
      '/events/:slug': site.core.addEvent().slug,
      '/news/:slug': site.core.addArticle().slug,
      '/solutions/:slug': SOLUTION_SLUGS[0],
    };
    // This core knows no other link.
    for (const { template } of PAGE_ROUTES.filter((route) => !route.holdsToken || route.template.includes('confirm'))) {
      const { status } = await getPage(site.web, template.replace(/:\w+/, slugs[template] ?? 'token'));
      expect([template, status]).toEqual([template, 200]);
    }
  });

  test.each([
    '/nope',
    '/events/nope',
    '/events/active',
    '/news/nope',
    '/solutions/nope',
    '/%',
    '//example.com/',
    '/events/%ff',
    '/events/a%2Fb',
    '/@fs/etc',
  ])('is a 404 at %s', async (path) => {
    const { status, html } = await getPage(site.web, path);
    expect(status).toBe(404);
    expect(html).toContain('<footer');
  });

  test('is a 503 while core fails, and is not remembered as one', async () => {
    const { slug } = site.core.addEvent();
    const mend = site.core.fault(`/api/events/${slug}`, { status: 500 });
    const failed = await getPage(site.web, `/events/${slug}`);
    expect([failed.status, failed.headers.get('retry-after')]).toEqual([503, '1']);
    expect(failed.html).toContain('Failed to load event details');
    mend();
    expect((await getPage(site.web, `/events/${slug}`)).status).toBe(200);
  });

  test('is reached from its address with a trailing slash', async () => {
    const { status, headers } = await getPage(site.web, '/events/?utm_source=mail');
    expect([status, headers.get('location')]).toEqual([301, '/events?utm_source=mail']);
  });
});

describe('a slow secondary block', () => {
  function articleWithHeldBlocks() {
    const other = site.core.addArticle();
    const article = site.core.addArticle();
    return { other, article, path: `/news/${article.slug}`, release: site.core.hold(/blog\/(?:latest|related)/) };
  }

  test.each(['br', 'gzip', 'identity'] as const)('follows a shell that decodes at once, in %s', async (encoding) => {
    const { other, article, path, release } = articleWithHeldBlocks();
    const page = await openPage(site.web, path, encoding);
    await expect.poll(page.soFar).toMatch(/<\/footer>[^]*<script src="\/assets\//);
    expect(page.soFar()).toContain(article.title);
    expect(page.soFar()).not.toContain(other.title);
    release();
    await page.finished;
    expect(page.soFar()).toContain(other.title);
    expect(page.soFar().match(/<\/body>.*/gs)).toEqual(['</body></html>']);
  });

  test('has a nonce of its own for each visitor, and leaves a cached copy that needs none', async () => {
    const { other, path, release } = articleWithHeldBlocks();
    const pages = await Promise.all([1, 2, 3].map(() => openPage(site.web, path, 'gzip')));
    release();
    const nonces = new Set<string>();
    for (const { headers, soFar, finished } of pages) {
      await finished;
      const nonce = /'nonce-(.{22})'/.exec(String(headers['content-security-policy']))?.[1] ?? '';
      nonces.add(nonce);
      const carriesNonce = soFar()
        .match(RUNNABLE_INLINE_SCRIPT)
        ?.map((tag) => tag.includes(`nonce="${nonce}"`));
      expect(new Set(carriesNonce)).toEqual(new Set([true]));
    }
    expect(nonces.size).toBe(3);

    await expect
      .poll(async () => (await getPage(site.web, path)).headers.get('content-security-policy'))
      .not.toContain('nonce');
    const { html } = await getPage(site.web, path, CRAWLER);
    expect(html).toContain(other.title);
    expect(html).not.toMatch(RUNNABLE_INLINE_SCRIPT);
    expect(html).not.toContain('nonce');
  });

  test.for([
    ['a crawler', CRAWLER],
    ['a page’s own script', { headers: { 'x-whole-page': 'true' } }],
  ] as const)('is waited for when %s asks', async ([, request]) => {
    const other = site.core.addArticle();
    site.core.fault(/blog\/latest/, { delay: 300 });
    const { html } = await getPage(site.web, `/news/${site.core.addArticle().slug}`, request);
    expect(html).toContain(other.title);
    expect(html).not.toMatch(/<div hidden id=|<template/);
  });

  test('does not fail the page when it fails', async () => {
    const { slug, title } = site.core.addArticle();
    site.core.fault(/blog\/(?:latest|related)/, { drop: true });
    const { status, html } = await getPage(site.web, `/news/${slug}`);
    expect(status).toBe(200);
    expect(html).toContain(title);
  });
});

describe('headers', () => {
  test('are the same strict ones from the cache, which tracking parameters do not split', async () => {
    const first = await getPage(site.web, '/training-certification?utm_campaign=a');
    const before = await pageHits();
    const second = await getPage(site.web, '/training-certification?fbclid=b');
    expect(await pageHits()).toBe(before + 1);
    expect(second.html).toBe(first.html);
    for (const { headers } of [first, second]) {
      expect(headers.get('content-security-policy')).toMatch(
        /script-src 'self';.*object-src 'none'.*frame-ancestors 'none'/,
      );
      expect(Object.fromEntries(headers)).toMatchObject({
        'x-content-type-options': 'nosniff',
        'strict-transport-security': 'max-age=31536000',
        'referrer-policy': 'strict-origin-when-cross-origin',
        'content-encoding': 'gzip',
      });
    }
    expect(second.headers.get('x-request-id')).not.toBe(first.headers.get('x-request-id'));
  });

  test('keep a token page out of caches, indexes and Referers, and fetching it confirms nothing', async () => {
    const before = await pageHits();
    await getPage(site.web, '/events/confirm/a-secret-token');
    const { headers, html } = await getPage(site.web, '/events/confirm/a-secret-token');
    expect(Object.fromEntries(headers)).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex',
    });
    expect(html.split('</head>')[0]).not.toContain('a-secret-token');
    expect(await pageHits()).toBe(before);
    expect(site.core.calls(/confirm/)).toEqual([]);
    await expect.poll(() => site.web.output()).toContain(`"request_id":"${headers.get('x-request-id')}"`);
    expect(site.web.output()).not.toContain('a-secret-token');
  });

  test('preload one font, and all that the script imports', async () => {
    const { html } = await getPage(site.web, '/privacy');
    expect(html.match(/[^/"]+(?=\.[\w-]+\.woff2" as="font")/g)).toEqual(['plus-jakarta-sans-latin']);
    const script = await getPage(site.web, /<script src="([^"]+)"/.exec(html)?.[1] ?? '');
    const imported = script.html.match(/(?<=from"\.\.\/)[^"]+/g) ?? [];
    expect(html.match(/(?<=rel="modulepreload" href="\/assets\/)[^"]+/g) ?? []).toEqual([...imported]);
  });

  test('make assets immutable and precompressed, and a missing one a plain 404', async () => {
    const stylesheet = /href="(\/assets\/[^"]+\.css)"/.exec((await getPage(site.web, '/privacy')).html)?.[1] ?? '';
    const { headers, html } = await getPage(site.web, stylesheet, { headers: { 'accept-encoding': 'br' } });
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect(html).toContain('@font-face');
    const again = await getPage(site.web, stylesheet, { headers: { 'if-none-match': headers.get('etag') ?? '' } });
    expect(again.status).toBe(304);
    const missing = await getPage(site.web, '/assets/chunks/gone.js');
    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
  });
});

test('a thousand unknown paths add no metric series', async () => {
  const visit = (n: number) => getPage(site.web, `${['', '/api', '/assets', '/a/b'][n % 4]}/unknown-${n}`);
  const series = async () => (await metricLines(site.web, 'gardawan_web')).length;
  await visit(0);
  const before = await series();
  for (let n = 0; n < 1000; n += 50) await Promise.all(Array.from({ length: 50 }, (_, more) => visit(n + more)));
  expect(await series()).toBe(before);
});

describe('a form posted without JavaScript', () => {
  const typed = {
    fullname: "Nur'aini 陈",
    business_email: 'nur@example.com',
    company_organization: 'PT Contoh',
    job_title: 'CISO',
  };
  const demo = { ...DEMO_REQUEST, intent: 'demo', marketing_opt_in: '1' };

  test('registers, and shows the seat taken', async () => {
    const { id, slug } = site.core.addEvent();
    await getPage(site.web, `/events/${slug}`);
    const posted = await postForm(site.web, `/events/${slug}?utm_source=mail`, {
      intent: 'register',
      event_id: id,
      ...typed,
    });
    const next = posted.headers.get('location');
    expect([posted.status, next]).toEqual([303, `/events/${slug}?sent=register`]);
    const cookie = posted.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    const page = await getPage(site.web, next, { headers: { cookie } });
    expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-store']);
    expect(page.html).toContain(`A confirmation email has been sent to ${typed.business_email}`);
    expect((await getPage(site.web, '/events/no-such-event?sent=register')).status).toBe(404);
    expect(page.html).toContain('99 of 100 slots available');
    expect(site.core.calls(/register/)).toMatchObject([
      { body: typed, headers: { 'x-attribution': 'utm_source=mail' } },
    ]);
    expect((await getPage(site.web, `/events/${slug}`)).html).not.toContain(typed.business_email);
  });

  test('comes back with its errors and what was typed', async () => {
    const { id, slug } = site.core.addEvent();
    const page = await postForm(site.web, `/events/${slug}`, {
      intent: 'register',
      event_id: id,
      ...typed,
      business_email: '"><i>',
    });
    expect(page.status).toBe(400);
    expect(page.html).toContain('Please enter a valid email address');
    expect(page.html).toContain('value="Nur&#x27;aini 陈"');
    expect(page.html).not.toContain('"><i>');
  });

  test('needs consent', async () => {
    expect((await postForm(site.web, '/', { ...demo, marketing_opt_in: '' })).status).toBe(400);
    expect(site.core.calls('/api/contact')).toEqual([]);
    expect((await postForm(site.web, '/', demo)).status).toBe(303);
    expect(site.core.calls('/api/contact')).toHaveLength(1);
  });

  test.each([
    ['from another site', 403, demo, { 'sec-fetch-site': 'cross-site' }],
    ['over 80 kB', 413, { ...demo, message: 'x'.repeat(82_000) }, {}],
    ['that is not ours', 400, { intent: 'erase' }, {}],
  ])('is refused %s', async (_name, status, fields, headers) => {
    const page = await postForm(site.web, '/', fields, headers);
    expect([page.status, page.headers.get('content-type')]).toEqual([status, 'text/html; charset=utf-8']);
    expect(site.core.calls()).toEqual([]);
  });
});

describe('being found', () => {
  test("the sitemap lists the fixed pages and all of a minimal core's content", async () => {
    const event = site.core.addEvent();
    const [oldest] = Array.from({ length: 8 }, () => site.core.addArticle());
    const paths = [
      '/',
      '/privacy',
      `/solutions/${SOLUTION_SLUGS[13]}`,
      `/events/${event.slug}`,
      `/news/${oldest?.slug}`,
    ];
    const listed = async () => (await getPage(site.web, '/sitemap.xml')).html.match(/(?<=<loc>)[^<]+/g);
    await expect
      .poll(listed)
      .toEqual(
        expect.arrayContaining(
          [...paths, '/id', '/id/privacy', `/id/events/${event.slug}`].map((path) => PUBLIC_URL + path),
        ),
      );
  });

  test('the feed escapes what XML cannot hold', async () => {
    site.core.addArticle({ title: 'R&D <now>\u0008', content: '<p>1 &lt; 2</p>', publish_date: '2020-01-02 07:00:00' });
    const { html } = await getPage(site.web, '/feed.xml');
    expect(html).toContain('<title>R&amp;D &lt;now&gt;</title>');
    expect(html).toContain('<pubDate>Thu, 02 Jan 2020 00:00:00 GMT</pubDate>');
    expect(html).toContain('<description>1 &amp;lt; 2</description>');
  });

  test('the Indonesian feed leads to Indonesian pages', async () => {
    const { slug } = site.core.addArticle();
    const { html } = await getPage(site.web, '/id/feed.xml');
    expect(html).toContain('<language>id</language>');
    expect(html).toContain(`<link>${PUBLIC_URL}/id/news/${slug}</link>`);
  });

  test.each([
    ['/privacy', 'en'],
    ['/id/privacy', 'id'],
  ])('%s is its own canonical page and names its twin, whatever the browser prefers', async (path, language) => {
    const { status, html } = await getPage(site.web, path, { headers: { 'accept-language': 'id,en;q=0.1' } });
    const head = html.split('</head>')[0].toLowerCase();
    expect(status).toBe(200);
    expect(head).toContain(`<html lang="${language}"`);
    expect(head).toContain(`<link rel="canonical" href="${PUBLIC_URL}${path}"/>`);
    expect(head).toContain(`<meta property="og:locale" content="${language}_`);
    expect(head).toContain(`hreflang="en" href="${PUBLIC_URL}/privacy"`);
    expect(head).toContain(`hreflang="id" href="${PUBLIC_URL}/id/privacy"`);
  });

  test('robots.txt names the sitemap and closes token pages', async () => {
    const lines = (await getPage(site.web, '/robots.txt')).html.split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        `Sitemap: ${PUBLIC_URL}/sitemap.xml`,
        'Disallow: /events/confirm/',
        'Disallow: /id/guest/',
      ]),
    );
  });
});
