import type { Page } from '@playwright/test';
import { expect, test } from '#tests/harness/browser.ts';
import { ready } from '#tests/harness/event-pages.ts';
import { scrape } from '#tests/harness/metrics.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const CAMPAIGN = 'utm_source=linkedin&utm_medium=social&utm_campaign=Launch+2027';
const STORED = { utm_source: 'linkedin', utm_medium: 'social', utm_campaign: 'Launch 2027' };
const EVENT = 'cloud-security-meetup';

const menuLink = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });

function watchPageViews(page: Page) {
  const views: { url: string; device: string; referrer?: string }[] = [];
  page.on('request', (request) => {
    if (!request.url().endsWith('/api/beacon')) return;
    const { type, ...view } = JSON.parse(request.postData() ?? '{}');
    if (type === 'pageview') views.push(view);
  });
  return views;
}

async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await page.locator(`form [name="${name}"]:visible`).fill(value);
}

async function register(page: Page) {
  const email = uniqueEmail();
  await page.getByRole('button', { name: 'Register Now' }).first().click();
  const checked = (await page.locator('html[data-ready]').count()) > 0 && page.waitForResponse(/check-email/);
  await fill(page, { fullname: 'Sari', business_email: email, company_organization: 'PT Contoh', job_title: 'CISO' });
  await checked;
  await page.getByRole('form', { name: 'Register for Event' }).getByRole('button', { name: 'Register' }).click();
  await expect(page.getByText('Registration Successful!')).toBeVisible();
  return email;
}

async function applyAsPartner(page: Page) {
  const email = uniqueEmail();
  const details = {
    full_name: 'Budi',
    phone: '081234567890',
    company: 'PT Contoh',
    job_title: 'CEO',
    message: 'Hello',
  };
  await fill(page, { ...details, email });
  await page.locator('[name="consent"]').check();
  await page.getByRole('button', { name: 'Submit Application' }).click();
  await expect(page.getByText('we will contacting you')).toBeVisible();
  return email;
}

async function expectCampaignInExport(stack: Stack, what: string[], email: string) {
  const { stdout } = await stack.cli(['export', ...what, '--format', 'json']);
  expect(JSON.parse(stdout).find((row: object) => Object.values(row).includes(email))).toMatchObject(STORED);
}

test('reports one page view for each page that is seen, and sets no cookie', async ({ page }) => {
  const views = watchPageViews(page);
  await page.goto('/privacy?utm_source=x&to=sari%40example.com', { referer: 'http://search.example/find?q=secret' });
  await ready(page);
  await menuLink(page, 'News').click();
  await expect.poll(() => views).toHaveLength(2);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page).toHaveURL(/page=2/);
  await expect.poll(() => views).toHaveLength(3);
  await page.goBack();
  await expect.poll(() => views).toHaveLength(4);
  await page.evaluate(() => (location.hash = 'main'));
  await menuLink(page, 'Events').click();
  await expect.poll(() => views).toHaveLength(5);
  await page.locator(`a[href="/events/${EVENT}"]`).first().click();
  await expect.poll(() => views).toHaveLength(6);
  // Registering loads the page's data again.
  await register(page);

  expect(views).toEqual([
    { url: '/privacy?utm_source=x', device: 'desktop', referrer: 'http://search.example' },
    ...['/news', '/news?page=2', '/news', '/events', `/events/${EVENT}`].map((url) => ({ url, device: 'desktop' })),
  ]);
  expect((await page.context().cookies()).filter(({ name }) => name !== 'seats_changed')).toEqual([]);
});

test('all five web vitals reach the metrics once, however often the tab is hidden', async ({ page, stack }) => {
  const labels = 'route="/training-certification",device="tablet"';
  const timings = ['LCP', 'INP', 'FCP', 'TTFB'].map(
    (vital) => `gardawan_web_vital_seconds_count{vital="${vital}",${labels}}`,
  );
  const counts = async () => {
    const metrics = await scrape(stack.web);
    return [...timings, `gardawan_web_vital_layout_shift_count{${labels}}`].map((series) => metrics[series] ?? 0);
  };
  const before = await counts();

  await page.setViewportSize({ width: 800, height: 900 });
  const library = page.waitForResponse(async (response) => {
    return response.url().endsWith('.js') && (await response.text()).includes('largest-contentful-paint');
  });
  await page.goto('/training-certification');
  await page.evaluate(`import('${(await library).url()}').then(() => undefined)`);
  await ready(page);
  // A press that takes long enough for the browser to report it, and a wait until it has.
  await page.evaluate(() => {
    addEventListener('pointerdown', () => {
      for (const until = performance.now() + 150; performance.now() < until;);
    });
    const mark = () => requestIdleCallback(() => document.body.toggleAttribute('data-measured', true));
    new PerformanceObserver(mark).observe({ type: 'event' });
  });
  await page.getByRole('heading', { level: 1 }).click();
  await page.locator('body[data-measured]').waitFor();

  // Not by leaving: on a busy machine Chromium ends a page before its last listeners have run.
  async function hideAndCount() {
    await page.evaluate(() => {
      Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    });
    return counts();
  }
  await expect.poll(hideAndCount).toEqual(before.map((count) => count + 1));
  expect(await hideAndCount()).toEqual(before.map((count) => count + 1));
});

test('a confirmation link is in no beacon and no Referer', async ({ page, stack }) => {
  const { body } = await stack.api(`/api/events/${EVENT}`);
  const { email } = await stack.register(Object(body.data).id);
  const link = new URL((await stack.mailbox.waitFor(email)).link('/events/confirm/')).pathname;
  const views = watchPageViews(page);
  const sent: Promise<string>[] = [];
  page.on('request', (request) => {
    sent.push(request.allHeaders().then(({ referer }) => `${referer} ${request.postData()}`));
  });

  await page.goto(link);
  await expect(page.getByText('Registration Confirmed!')).toBeVisible();
  await page.getByRole('link', { name: 'View All Events' }).click();
  await expect.poll(() => views.map(({ url }) => url)).toEqual(['/events/confirm/:token', '/events']);
  expect((await Promise.all(sent)).join()).not.toContain(link.split('/').at(-1));
});

test("a visit's campaign follows it across pages into the exports", async ({ page, stack }) => {
  await page.goto(`/events?${CAMPAIGN}`);
  await ready(page);
  await page.locator(`a[href="/events/${EVENT}"]`).first().click();
  await page.waitForURL(`/events/${EVENT}`);
  await ready(page);
  const registrant = await register(page);
  await page.getByRole('button', { name: 'Great!' }).click();
  await menuLink(page, 'Become Partner').click();
  await page.waitForURL('/become-partner');
  const partner = await applyAsPartner(page);
  await expectCampaignInExport(stack, ['registrations', '--event', EVENT], registrant);
  await expectCampaignInExport(stack, ['partners'], partner);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, reducedMotion: 'reduce' });

  test('the campaign of the page that the visitor arrived at is in the exports', async ({ page, stack }) => {
    await page.goto(`/become-partner?${CAMPAIGN}`);
    await expectCampaignInExport(stack, ['partners'], await applyAsPartner(page));
    await page.goto(`/events/${EVENT}?${CAMPAIGN}`);
    await expectCampaignInExport(stack, ['registrations', '--event', EVENT], await register(page));
  });
});
