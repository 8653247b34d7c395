import { expect, test } from 'vitest';
import { isProseId } from '#shared/rules/prose-html.ts';
import { getPage, webUnderTest } from './web-under-test.ts';

const site = webUnderTest();
const CRAWLER = { headers: { 'user-agent': 'crawler' } };

test('no id of the page around a text is one that a heading could take', async () => {
  const [event] = [true, true].map((self_service) => site.core.addEvent({ self_service }));
  const [article] = [site.core.addArticle(), site.core.addArticle()];
  const paths = [`/events/${event?.slug}`, `/events/${event?.slug}?form=1`, `/news/${article.slug}`];
  const pages = await Promise.all(paths.map((path) => getPage(site.web, path, CRAWLER)));
  const ids = pages.flatMap(({ html }) => [...html.matchAll(/\sid="([^"]*)"/g)].map(([, id = '']) => id));
  expect(ids).toEqual(expect.arrayContaining(['mail-again', 'otherEvents', 'relatedNews']));
  expect(ids.filter(isProseId), 'Give each a capital letter, or add it to PAGE_IDS').toEqual([]);
});

test.each([
  ['size', `<table>${`<tr>${'<td></td>'.repeat(1000)}</tr>`.repeat(3200)}</table>`],
  ['depth', '<div>'.repeat(100_000)],
])('a text past the limit on %s shows its start everywhere, and is logged once', async (limit, rest) => {
  const opening = `The opening words on ${limit}.`;
  site.core.articles.length = 0;
  const { slug, category_slug } = site.core.addArticle({ content: `<p>${opening}</p>${rest}`, category_slug: limit });
  for (const path of [`/news/${slug}`, `/news?category=${category_slug}`, `/api/blog/${slug}`]) {
    const { status, html } = await getPage(site.web, path, {
      headers: { 'x-request-id': `past-${limit}-${path.length}` },
    });
    expect([status, html.includes(opening), html.length < 200_000], path).toEqual([200, true, true]);
  }
  await expect.poll(() => site.web.web.output()).toContain(`${limit}-${`/api/blog/${slug}`.length}`);
  expect(site.web.web.output().split(`"slug":"${slug}","limit":"${limit}"`)).toHaveLength(2);
});

test.each(['br', 'gzip', 'identity'])('a long article arrives whole as %s', async (encoding) => {
  const content = '<p>Satu dua tiga — empat.</p>'.repeat(50_000);
  const { slug } = site.core.addArticle({ content });
  const headers = { ...CRAWLER.headers, 'accept-encoding': encoding };
  const page = await getPage(site.web, `/news/${slug}`, { headers });
  expect([page.headers.get('content-encoding') ?? 'identity', page.html.includes(content)]).toEqual([encoding, true]);
});
