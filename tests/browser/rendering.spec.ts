import type { Page } from '@playwright/test';
import { test as base, expect } from '#tests/harness/browser.ts';
import { holdRequests } from '#tests/harness/event-pages.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { startStack } from '#tests/harness/stack.ts';

const test = base.extend<object, { minimal: { core: MinimalCore; url: string } }>({
  minimal: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const core = await startMinimalCore();
      const web = await startStack({ mode: 'web', env: { CORE_API_URL: core.url, CORE_TIMEOUT: '60s' } });
      await provide({ core, url: web.url });
      await web.stop();
      await core.stop();
    },
    { scope: 'worker', timeout: 400_000 },
  ],
  baseURL: ({ minimal }, provide) => provide(minimal.url),
});

const NEWS_CHUNK = /\/assets\/entries\/client_pages_news_index/;
const SECONDARY_CALLS = /blog\/(?:latest|related)/;

const hydrated = (page: Page) => page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
const newsLink = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'News', exact: true });

function requested(page: Page, wanted: (url: string, type: string) => boolean): string[] {
  const paths: string[] = [];
  page.on('request', (request) => {
    if (wanted(request.url(), request.resourceType())) paths.push(new URL(request.url()).pathname);
  });
  return paths;
}
const fullLoads = (page: Page) => requested(page, (_url, type) => type === 'document');

test.describe('a slow secondary block', () => {
  test('does not hold up hydration, and is not fetched again', async ({ page, minimal: { core } }) => {
    const [other, article] = [core.addArticle(), core.addArticle()];
    const release = core.hold(SECONDARY_CALLS);
    const fetched = requested(page, (url) => SECONDARY_CALLS.test(url));
    const loads = fullLoads(page);
    await page.goto(`/news/${article.slug}`, { waitUntil: 'commit' });
    await hydrated(page);
    release();
    const link = page.getByRole('link', { name: other.title }).first();
    await expect(link).toBeVisible();
    await page.waitForLoadState();
    expect(fetched).toEqual([]);

    await link.click();
    await expect(page).toHaveTitle(`${other.title} | Gardawan`);
    await expect(page.getByRole('link', { name: article.title }).first()).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();
    await expect(page.locator('head > link[rel=canonical]')).toHaveAttribute('href', new RegExp(`${other.slug}$`));
    expect(fetched.toSorted()).toEqual(['/api/blog/latest', '/api/blog/related']);
    expect(loads).toHaveLength(1);
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('is still shown, above the footer', async ({ page, minimal: { core } }) => {
      const [other, article] = [core.addArticle(), core.addArticle()];
      const release = core.hold(SECONDARY_CALLS);
      await page.goto(`/news/${article.slug}`, { waitUntil: 'commit' });
      release();
      await page.waitForLoadState();
      const link = page.getByRole('link', { name: other.title }).first();
      await expect(link).toBeVisible();
      const footer = await page.getByRole('contentinfo').boundingBox();
      expect((await link.boundingBox())?.y).toBeLessThan(footer?.y ?? 0);
    });
  });
});

test.describe('a tab from an older build', () => {
  test('makes one full load when a chunk is gone', async ({ page, expectConsoleError }) => {
    expectConsoleError(/status of 404/);
    await page.goto('/privacy');
    await hydrated(page);
    const loads = fullLoads(page);
    await page.route(NEWS_CHUNK, (route) => (loads.length === 0 ? route.fulfill({ status: 404 }) : route.continue()));
    await newsLink(page).click();
    await page.waitForURL('/news');
    await hydrated(page);
    expect(loads).toEqual(['/news']);
  });

  test("stays on the server's page, without a loop, when the chunk stays away", async ({
    page,
    expectConsoleError,
  }) => {
    expectConsoleError(/status of 404|^Uncaught/);
    await page.route(NEWS_CHUNK, (route) => route.fulfill({ status: 404 }));
    await page.goto('/privacy');
    await hydrated(page);
    const loads = fullLoads(page);
    await newsLink(page).click();
    await page.waitForURL('/news');
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    expect(loads).toEqual(['/news']);
  });

  test('makes one full load when the data is of a shape it does not know', async ({ page, expectConsoleError }) => {
    expectConsoleError(/^Uncaught/);
    await page.goto('/privacy');
    await hydrated(page);
    const loads = fullLoads(page);
    await page.route('**/news/index.pageContext.json', (route) =>
      route.fulfill({ json: { pageId: '/client/pages/news/index', routeParams: {}, data: null } }),
    );
    await newsLink(page).click();
    await expect.poll(() => loads).toEqual(['/news']);
    await expect(page).toHaveTitle(/News/);
    await hydrated(page);
    expect(loads).toEqual(['/news']);
  });

  test('gives up on a chunk after 120 seconds', async ({ page }) => {
    await page.clock.install();
    await page.goto('/privacy');
    await hydrated(page);
    const loads = fullLoads(page);
    await page.route(NEWS_CHUNK, (route) => (loads.length === 0 ? undefined : route.continue()));
    await page.clock.pauseAt(Date.now() + 600_000);
    await newsLink(page).dispatchEvent('click');
    await page.locator('html[data-navigating]').waitFor({ state: 'attached' });
    await page.clock.fastForward(119_000);
    expect(loads).toEqual([]);
    await page.clock.fastForward(1000);
    await page.waitForURL('/news');
    expect(loads).toEqual(['/news']);
  });
});

test("a registration through a minimal core carries the visit's campaign and outlasts a 503", async ({
  page,
  minimal: { core },
  expectConsoleError,
}) => {
  expectConsoleError(/status of 503/);
  const event = core.addEvent();
  await page.goto('/privacy?utm_source=newsletter&utm_campaign=launch');
  await hydrated(page);
  await page.evaluate(
    (href) => Object.assign(document.body.appendChild(document.createElement('a')), { href }).click(),
    `/events/${event.slug}`,
  );
  await page.getByRole('button', { name: 'Register Now' }).first().click();
  await page.locator('[name=fullname]').fill('Sari Wijaya');
  await page.locator('[name=company_organization]').fill('PT Contoh');
  await page.locator('[name=job_title]').fill('CISO');
  const checked = page.waitForResponse(/check-email/);
  await page.locator('[name=business_email]').fill('sari@example.com');
  await checked;

  const mend = core.fault(/register/, { status: 503 });
  await page.route(/\/register$/, (route) => {
    if (core.calls(/register/).length > 0) mend();
    return route.continue();
  });
  await page.locator('form button[type=submit]').last().click();
  await expect(page.getByText('Registration Successful!')).toBeVisible();
  await page.getByRole('button', { name: 'Great!' }).click();
  await expect(page.getByText('99 of 100 slots available').first()).toBeVisible();
  const [first, second] = core.calls(/register/).map(({ headers }) => headers);
  expect(second?.['idempotency-key']).toBe(first?.['idempotency-key']);
  expect(second?.['x-attribution']).toBe('utm_source=newsletter&utm_campaign=launch');
});

test('a link that is followed before the page has hydrated leads to a working page', async ({ page }) => {
  const release = await holdRequests(page, /client_pages_privacy/);
  await page.goto('/privacy', { waitUntil: 'commit' });
  // The router marks the history as it starts.
  await page.waitForFunction(() => history.state !== null);
  await newsLink(page).click();
  release();
  await expect(page).toHaveTitle(/News/);
  await hydrated(page);
  await expect(page).toHaveURL('/news');
});
