import type { Page } from '@playwright/test';
import { expect, test } from '#tests/harness/browser.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';

const cards = (page: Page) => page.getByRole('article');
const pagination = (page: Page) => page.getByRole('navigation', { name: 'Pagination' });
const categories = (page: Page) => page.getByRole('navigation', { name: 'News categories' });
const recent = (page: Page) => page.getByRole('complementary', { name: 'Recent News' });
const related = (page: Page) => page.getByRole('region', { name: 'Related News' });
const meta = (page: Page, name: string) => page.locator(`head meta:is([name="${name}"], [property="${name}"])`);

test.use({ reducedMotion: 'reduce' });

test('lists six cards a page, and turning the page returns to the top', async ({ page }) => {
  await page.goto('/news');
  await expect(cards(page)).toHaveCount(6);
  await expect(pagination(page).getByRole('link', { name: 'Prev' })).toHaveCount(0);
  const firstTitle = await cards(page).getByRole('heading').first().textContent();

  await pagination(page).getByRole('link', { name: 'Next' }).click();
  await expect(page).toHaveURL('/news?page=2');
  await expect(pagination(page).getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
  await expect(cards(page).getByRole('heading').first()).not.toHaveText(firstTitle);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(pagination(page).getByRole('link', { name: 'Prev' })).toHaveAttribute('href', '/news');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('filters by category, keeps the filter between pages, and paginates only when it must', async ({ page }) => {
    await page.goto('/news');
    await categories(page).getByRole('link', { name: 'Cloud Security' }).click();
    await expect(cards(page).getByText('Cloud Security', { exact: true })).toHaveCount(6);
    await pagination(page).getByRole('link', { name: 'Page 2' }).click();
    await expect(page).toHaveURL('/news?category=cloud-security&page=2');
    await expect(categories(page).locator('[aria-current]')).toHaveText('Cloud Security');
    await expect(pagination(page).getByRole('link', { name: 'Next' })).toHaveCount(0);

    await categories(page).getByRole('link', { name: 'Compliance' }).click();
    await expect(cards(page).first()).toContainText('Compliance');
    await expect(pagination(page)).toHaveCount(0);
    await expect(categories(page).getByRole('link', { name: 'All' })).toHaveAttribute('href', '/news');
  });
});

test('takes a nonsense page for the first, and offers a way back from one that holds nothing', async ({ page }) => {
  for (const query of ['page=abc', 'page=-1', 'page=1e99']) {
    expect((await page.goto(`/news?${query}`)).status()).toBe(200);
    await expect(pagination(page).locator('[aria-current]')).toHaveText('1');
  }
  expect((await page.goto('/news?page=999999')).status()).toBe(404);
  await expect(page.getByRole('link', { name: 'Go to the first page' })).toHaveAttribute('href', '/news');
  for (const query of [
    'category=unknown&page=2',
    'category=unknown',
    'category=%00%27%3Cb%3E',
    `category=${'x'.repeat(600)}`,
  ]) {
    expect((await page.goto(`/news?${query}`)).status(), query).toBe(404);
    await expect(page.getByRole('heading', { name: 'No news available' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'See All News' })).toHaveAttribute('href', '/news');
    await expect(meta(page, 'robots')).toHaveAttribute('content', 'noindex');
  }
});

test('opens an article with its trail, date, four recent and three related articles', async ({ page }) => {
  await page.goto('/news?category=cloud-security');
  const title = await cards(page).getByRole('heading').first().textContent();
  await page
    .getByRole('link', { name: /^Read More/ })
    .first()
    .click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem')).toHaveText([
    'Home',
    'News',
    title,
  ]);
  await expect(page.getByText(/^Published on [A-Z][a-z]+ \d\d \d{4}, \d\d?:\d\d [AP]M WIB$/)).toBeVisible();
  await expect(recent(page).getByRole('listitem')).toHaveCount(4);
  await expect(recent(page)).not.toContainText(title);
  await expect(recent(page).getByRole('link', { name: 'See All News' })).toHaveAttribute('href', '/news');
  await expect(related(page).getByRole('article')).toHaveCount(3);

  const described = await page.locator('[type="application/ld+json"]').allTextContents();
  expect(described.map((json) => JSON.parse(json))).toMatchObject([
    {
      '@type': 'NewsArticle',
      headline: title,
      mainEntityOfPage: page.url(),
      image: [expect.stringMatching(/share\.jpg$/)],
    },
    { '@type': 'BreadcrumbList' },
  ]);
  await page.getByRole('link', { name: 'Cloud Security', exact: true }).click();
  await expect(page).toHaveURL('/news?category=cloud-security');
});

test('says so when an article does not exist', async ({ page }) => {
  expect((await page.goto('/news/never-written')).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('News not found');
  await expect(page.getByRole('link', { name: 'Back to News' })).toHaveAttribute('href', '/news');
});

test.describe('on a minimal core', () => {
  let core: MinimalCore;
  let site: Stack;

  test.beforeAll(async () => {
    core = await startMinimalCore();
    site = await startStack({ mode: 'web', env: { CORE_API_URL: core.url } });
  });
  test.afterEach(() => core.reset());
  test.afterAll(async () => {
    await site.stop();
    await core.stop();
  });

  test('says that the list failed, and then that it is empty', async ({ page }) => {
    const mend = core.fault('/api/blog', { status: 500 });
    expect((await page.goto(`${site.url}/news`)).status()).toBe(503);
    await expect(page.getByRole('alert')).toContainText('Failed to load news');
    mend();
    await expect(async () => {
      await page.getByRole('link', { name: 'Try Again' }).click({ timeout: 2000 });
      await expect(page.getByRole('heading', { name: 'No news available' })).toBeVisible({ timeout: 2000 });
    }).toPass();
    await expect(page.getByText('Check back later for new content!')).toBeVisible();
  });

  test('says that an article failed', async ({ page }) => {
    core.fault('/api/blog/', { status: 500 });
    expect((await page.goto(`${site.url}/news/${core.addArticle().slug}`)).status()).toBe(503);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Failed to load news');
    await expect(page.getByRole('link', { name: 'Back to News' })).toBeVisible();
  });

  test('sends an article before core has answered for its sidebar', async ({ page }) => {
    const [other, article] = [core.addArticle(), core.addArticle()];
    const release = core.hold('/api/blog/latest');
    const headers = { 'user-agent': (await page.evaluate(() => navigator.userAgent)).replace('Headless', '') };
    const response = await fetch(`${site.url}/news/${article.slug}`, { headers });
    let html = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      html += chunk;
      if (html.includes(`<h1>${article.title}</h1>`)) release();
    }
    expect(html).toContain(`>${other.title}</a>`);
  });

  test('is silent when the related news fails', async ({ page }) => {
    core.fault('/api/blog/related', { status: 500 });
    core.addArticle();
    await page.goto(`${site.url}/news/${core.addArticle().slug}`);
    await expect(recent(page).getByRole('listitem').first()).toBeVisible();
    await expect(page.getByText(/Related News|Failed/)).toHaveCount(0);
  });

  test('marks an untranslated article among the recent ones, within its row on a phone', async ({ page }) => {
    core.addArticle({ title: 'A title that runs on '.repeat(6) });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}/id/news/${core.addArticle().slug}`);
    const rows = page.getByRole('complementary', { name: 'Berita Terbaru' }).getByRole('listitem');
    await expect(rows.first()).toContainText('Dalam bahasa Inggris');
    expect(await rows.evaluateAll((all) => all.filter((row) => row.scrollHeight > row.clientHeight).length)).toBe(0);
  });

  test('cuts plain-text excerpts at 150 and 160 characters', async ({ page }) => {
    const { slug } = core.addArticle({
      category_slug: 'excerpts',
      content: `<p>R&amp;D<b>${'雲'.repeat(300)}</b></p>`,
    });
    await page.goto(`${site.url}/news?category=excerpts`);
    await expect(cards(page).getByRole('paragraph')).toHaveText(`R&D${'雲'.repeat(146)}…`);
    await page.goto(`${site.url}/news/${slug}`);
    await expect(meta(page, 'description')).toHaveAttribute('content', `R&D${'雲'.repeat(156)}…`);
  });

  test('keeps whatever an editor produces within a phone, and runs none of it', async ({ page }) => {
    const word = 'W'.repeat(200);
    const { slug } = core.addArticle({
      title: `<i>${word}`,
      category: word,
      category_slug: 'wide',
      content: `<h1>${word}</h1><p style="width:2000px">${word}</p><pre><code>${word}</code></pre>
        <table width="1800"><tr>${'<td>Jakarta</td>'.repeat(20)}</tr></table>${'<ul><li>Deeper'.repeat(6)}
        <figure><img src="/share/default.png" width="2400" height="1260" alt="Wide" onload="throw 1"></figure><script>throw 2</script>`,
    });
    await page.setViewportSize({ width: 360, height: 740 });
    for (const path of ['/news?category=wide', `/news/${slug}`]) {
      await page.goto(site.url + path);
      await expect(page.getByRole('heading', { name: `<i>${word}` })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
    await expect(cards(page).first().locator('table, pre, figure img')).toHaveCount(3);
    await expect(cards(page).first().locator('script, [onload]')).toHaveCount(0);
  });
});
