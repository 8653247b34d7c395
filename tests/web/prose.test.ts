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
