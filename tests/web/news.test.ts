import { beforeAll, expect, test } from 'vitest';
import { getPage, webUnderTest } from './web-under-test.ts';

const site = webUnderTest();

beforeAll(() => {
  site.core.addArticle({ title: 'Open Buckets', category: 'Cloud Security', category_slug: 'cloud-security' });
  site.core.addArticle({ title: 'First Steps' });
});

const markedCategory = (html: string) => /href="\/news[^"]*" aria-current="true">([^<]+)/.exec(html)?.[1];
const linkCalled = (html: string, name: string) =>
  new RegExp(`<a href="([^"]*)"[^>]*>(?:<span>)?${name}<`).exec(html)?.[1];

test('an article that failed to load can be tried again', async () => {
  const path = `/news/${site.core.addArticle().slug}`;
  site.core.fault('/api/blog/', { status: 500 });
  const { status, html } = await getPage(site.web, path);
  expect(status).toBe(503);
  expect(html).toContain('Failed to load news');
  expect([linkCalled(html, 'Try Again'), linkCalled(html, 'Back to News')]).toEqual([path, '/news']);
});

test('an article that does not exist offers only the way back', async () => {
  const { status, html } = await getPage(site.web, '/news/no-such-article');
  expect(status).toBe(404);
  expect(html).toContain('News not found');
  expect([linkCalled(html, 'Try Again'), linkCalled(html, 'Back to News')]).toEqual([undefined, '/news']);
});

test.each([
  ['heeds', 'Cloud-Security', false],
  ['ignores', 'CLOUD-SECURITY', true],
])('a category in capitals marks its button, over a core that %s case', async (_, given, ignoresCase) => {
  const body = { data: site.core.articles.slice(-1), pagination: { totalPages: 1 } };
  if (ignoresCase) site.core.fault(new RegExp(`category_slug=${given}`), { body });
  const { status, html } = await getPage(site.web, `/news?category=${given}`);
  expect([status, markedCategory(html)]).toEqual([200, 'Cloud Security']);
  expect(html).toContain('Open Buckets');
  expect(html).toMatch(/rel="canonical" href="[^"]+\/news\?category=cloud-security"/);
});

test.each([
  ['page=2', '/news', 'All'],
  ['page=7&category=Cloud-Security', '/news?category=cloud-security', 'Cloud Security'],
])('?%s is past the end, and leads to %s', async (query, firstPage, category) => {
  const { status, html } = await getPage(site.web, `/news?${query}`);
  expect(status).toBe(404);
  expect(html).toContain('This page is past the end');
  expect(html).not.toMatch(/No news|999999/);
  expect([linkCalled(html, 'Go to the first page'), markedCategory(html)]).toEqual([firstPage, category]);
});

test.each(['category=unknown', 'category=unknown&page=2'])('?%s has no news', async (query) => {
  const { status, html } = await getPage(site.web, `/news?${query}`);
  expect(status).toBe(404);
  expect(html).toMatch(/No news available.*Check back later for new content!/);
  expect(linkCalled(html, 'See All News')).toBe('/news');
});
