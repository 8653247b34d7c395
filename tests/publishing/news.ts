import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { articleListAnswer, contentIndexAnswer } from '#shared/contracts/answers.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { articleText, folderWith, operator, publish, slugsOf } from './staff.ts';

const MAX_CONTENT_AGE = 5000;

const draft = (slug: string, fields = {}) => ({
  slug,
  title: slug,
  content: '<p>Text</p>',
  category: 'Later',
  publish_date: '2019-01-01T00:00:00Z',
  ...fields,
});

export function newsTests(current: () => Stack): void {
  test('are paged newest first, by category, and with suggestions that leave out the one being read', async () => {
    const stack = current();
    const files = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => [
      `n${day}.md`,
      articleText({ publish_date: `${day} Mei 2020`, category: day % 2 ? 'Data & Identity' : 'Posture' }),
    ]);
    expect((await publish(stack, 'news', Object.fromEntries(files))).stdout).toContain(
      `${stack.env.PUBLIC_URL}/news/n8`,
    );

    const first = await stack.coreApi('/api/blog?page=1&limit=6');
    expect(articleListAnswer.parse(first.body).pagination).toEqual({ totalPages: 2 });
    expect(slugsOf(first)).toEqual(['n8', 'n7', 'n6', 'n5', 'n4', 'n3']);
    const slugsAt = async (route: string) => slugsOf(await stack.coreApi(route));
    expect(await slugsAt('/api/blog?page=2&limit=6')).toEqual(['n2', 'n1']);
    expect(await slugsAt('/api/blog?category_slug=posture')).toEqual(['n8', 'n6', 'n4', 'n2']);

    const { id } = (await stack.coreApi('/api/blog/n7')).body.data;
    expect(await slugsAt(`/api/blog/latest?id=${id}&page=1&limit=4`)).toEqual(['n8', 'n6', 'n5', 'n4']);
    expect(await slugsAt(`/api/blog/related?id=${id}&category_slug=data-identity&limit=3`)).toEqual(['n5', 'n3', 'n1']);
  });

  test('join a category that is typed in another letter case', async () => {
    const stack = current();
    await operator(stack, 'POST', '/news', { articles: [draft('shouted', { category: 'POSTURE' })] });
    expect((await stack.coreApi('/api/blog_category')).body.data).toEqual([
      { title: 'Data & Identity', slug: 'data-identity' },
      { title: 'Posture', slug: 'posture' },
    ]);
  });

  test('answer nonsense with a page or a 404', async () => {
    const stack = current();
    for (const value of [
      '0',
      '-1',
      '1.5',
      'abc',
      '%00',
      '%E0%A4',
      '9'.repeat(15),
      '9'.repeat(400),
      '1&page=2&id=3',
      '',
    ]) {
      for (const route of ['/api/blog', '/api/blog/latest', '/api/blog/related']) {
        const { status, body } = await stack.coreApi(
          `${route}?page=${value}&limit=${value}&id=${value}&category_slug=${value}`,
        );
        expect([route, value, status, Array.isArray(body.data)]).toEqual([route, value, 200, true]);
      }
      expect((await stack.coreApi(`/api/blog/x${value}`)).status).toBe(404);
    }
    expect(slugsOf(await stack.coreApi('/api/blog?page=abc'))).toHaveLength(6);
    expect(slugsOf(await stack.coreApi('/api/blog?category_slug=unknown'))).toEqual([]);
  });

  test('dated in the future stay out of every answer until their time comes', async () => {
    const stack = current();
    const articles = [
      draft('far', { publish_date: '2099-01-01T00:00:00Z', category: 'Far' }),
      draft('soon', { publish_date: new Date(Date.now() + 1500).toISOString() }),
    ];
    await operator(stack, 'POST', '/news', { articles });
    await expect.poll(async () => slugsOf(await stack.coreApi('/api/blog'))[0]).toBe('soon');
    expect((await stack.coreApi('/api/blog/far')).status).toBe(404);
    expect(slugsOf(await stack.coreApi('/api/blog_category'))).toEqual(['data-identity', 'later', 'posture']);
    const index = contentIndexAnswer.parse((await stack.coreApi('/api/content-index')).body);
    expect(index.articles.map((article) => article.slug).filter((slug) => ['far', 'soon'].includes(slug))).toEqual([
      'soon',
    ]);
    expect((await stack.cli(['news', 'list'])).stdout).toMatch(/^far .* scheduled +Far$/m);
  });

  test('start from a starter file, and are left alone by a dry run', async () => {
    const stack = current();
    const cwd = await folderWith(stack, {});
    await stack.cli(['news', 'new', 'drafts/first post.html'], { cwd });
    expect((await stack.cli(['news', 'publish', 'drafts', '--dry-run'], { cwd })).stdout).toContain(
      'Would publish first-post',
    );
    expect(slugsOf(await operator(stack, 'GET', '/news'))).not.toContain('first-post');
  });

  test('and events, once changed, are on every web process when the cached copy is five seconds old', async () => {
    const stack = current();
    const event = await stack.publishEvent({ title: 'Earlier wording' });
    await operator(stack, 'POST', '/news', {
      articles: [draft('edited', { title: 'Earlier wording' }), draft('withdrawn')],
    });
    const routes = [`/events/${event.slug}`, `/api/events/${event.slug}`, '/news/edited', '/api/blog/edited'];
    const onEveryWeb = (route: string) => Promise.all(stack.webs.map((web) => fetch(web.url + route)));
    async function expectEverywhere(title: string, withdrawnStatus: number): Promise<void> {
      for (const route of routes)
        for (const page of await onEveryWeb(route)) expect(await page.text()).toContain(title);
      for (const page of await onEveryWeb('/news/withdrawn')) expect(page.status).toBe(withdrawnStatus);
    }
    await expectEverywhere('Earlier wording', 200);

    await stack.publishEvent({ slug: event.slug, title: 'Later wording' });
    await operator(stack, 'POST', '/news', { articles: [draft('edited', { title: 'Later wording' })] });
    await stack.cli(['news', 'unpublish', 'withdrawn']);
    // The promise is about age, so the very first request after this must be right. A slow machine only waits longer.
    await setTimeout(MAX_CONTENT_AGE);
    await expectEverywhere('Later wording', 404);
  });
}
