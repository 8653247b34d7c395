import type { Page } from '@playwright/test';
import { test as base, expect } from '#tests/harness/browser.ts';
import { ready, routeIslands, visit } from '#tests/harness/event-pages.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { startStack } from '#tests/harness/stack.ts';

const test = base.extend<object, { minimal: { core: MinimalCore; url: string } }>({
  minimal: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const core = await startMinimalCore();
      const web = await startStack({ mode: 'web', env: { CORE_API_URL: core.url } });
      await provide({ core, url: web.url });
      await web.stop();
      await core.stop();
    },
    { scope: 'worker', timeout: 400_000 },
  ],
  baseURL: ({ minimal }, provide) => provide(minimal.url),
});

const SECONDARY_CALLS = /blog\/(?:latest|related)/;

function requested(page: Page, wanted: (url: string, type: string) => boolean): string[] {
  const paths: string[] = [];
  page.on('request', (request) => {
    if (wanted(request.url(), request.resourceType())) paths.push(new URL(request.url()).pathname);
  });
  return paths;
}

test.describe('a slow secondary block', () => {
  test('does not hold up the page’s script', async ({ page, minimal: { core } }) => {
    const [other, article] = [core.addArticle(), core.addArticle()];
    const release = core.hold(SECONDARY_CALLS);
    await page.goto(`/news/${article.slug}`, { waitUntil: 'commit' });
    await ready(page);
    release();
    const link = page.getByRole('link', { name: other.title }).first();
    await expect(link).toBeVisible();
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

test('a page with no form loads no React, and one stylesheet', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const stylesheets = requested(page, (_url, type) => type === 'stylesheet');
  await visit(page, '/solutions/api-security');
  await expect.poll(async () => (await Promise.all(scripts)).join()).toContain('largest-contentful-paint');
  expect((await Promise.all(scripts)).join()).not.toContain('react.dev');
  expect(stylesheets).toHaveLength(1);
});

test('every style, script and drawing comes compressed', async ({ page }) => {
  const encodings = new Map<string, string>();
  page.on('response', (response) => {
    if (/\.(?:css|js|svg)$/.test(response.url())) encodings.set(response.url(), response.headers()['content-encoding']);
  });
  await visit(page, '/');
  for (const kind of [/\.css/, /\.js/, /static\/[^,]+\.svg/])
    await expect.poll(() => [...encodings.keys()].join()).toMatch(kind);
  expect([...encodings].filter(([, encoding]) => encoding !== 'br')).toEqual([]);
});

test('an island is sent only its own words', async ({ page }) => {
  await page.goto('/become-partner');
  const { words } = JSON.parse(String(await page.locator('gw-island').getAttribute('data-island')));
  expect(Object.keys(words)).toContain('leads');
  expect(Object.keys(words)).not.toContain('registration');
});

test('a button gives up waiting for a script that never comes, and works without it', async ({
  page,
  minimal: { core },
}) => {
  await page.clock.install();
  await routeIslands(page, () => undefined);
  await page.goto(`/events/${core.addEvent().slug}`);
  await expect(page.locator('html')).toHaveAttribute('data-ready');
  await page.getByRole('button', { name: 'Register Now' }).click();
  await page.clock.fastForward(15_000);
  await expect(page).toHaveURL(/form=/);
  await expect(page.getByLabel('Full Name')).toBeVisible();
});

test("a registration through a minimal core carries the visit's campaign and outlasts a 503", async ({
  page,
  minimal: { core },
  expectConsoleError,
}) => {
  expectConsoleError(/status of 503/);
  const event = core.addEvent();
  await page.goto('/privacy?utm_source=newsletter&utm_campaign=launch');
  await ready(page);
  await page.evaluate(
    (href) => Object.assign(document.body.appendChild(document.createElement('a')), { href }).click(),
    `/events/${event.slug}`,
  );
  await page.waitForURL(`/events/${event.slug}`);
  await ready(page);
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
  await page.locator('[data-send]:visible').click();
  await expect(page.getByText('Registration Successful!')).toBeVisible();
  await page.getByRole('button', { name: 'Great!' }).click();
  await expect(page.getByText('99 of 100 slots available').first()).toBeVisible();
  const [first, second] = core.calls(/register/).map(({ headers }) => headers);
  expect(first?.['idempotency-key']).toMatch(/^\w{32}$/);
  expect(second?.['idempotency-key']).toBe(first?.['idempotency-key']);
  expect(second?.['x-attribution']).toBe('utm_source=newsletter&utm_campaign=launch');
});
