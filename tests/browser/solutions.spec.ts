import type { Page } from '@playwright/test';
import { SOLUTION_PAGES } from '#client/content/en/solutions/all-pages.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { expect, test } from '#tests/harness/browser.ts';

const posture = SOLUTION_PAGES['cloud-security-posture-management'];
const compliance = SOLUTION_PAGES['multi-cloud-compliance'];
const POSTURE_PATH = `/solutions/${posture.url}`;

async function structuredData(page: Page) {
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  return Object.fromEntries(scripts.map((text) => JSON.parse(text)).map((item) => [item['@type'], item]));
}

/** Blocks below the fold are hidden only once the page's script runs. */
async function openInteractive(page: Page) {
  await page.goto(POSTURE_PATH);
  await expect(page.getByRole('article').last()).toHaveAttribute('data-reveal', 'waiting');
}

test.use({ viewport: { width: 1440, height: 900 } });

test('every solution is served complete, with a share image of its own', async ({ request }) => {
  for (const slug of SOLUTION_SLUGS) {
    const response = await request.get(`/solutions/${slug}`);
    const html = await response.text();
    expect(response.status(), slug).toBe(200);
    expect(html).toContain(`<h1>${SOLUTION_PAGES[slug].title}</h1>`);
    const shareImage = /property="og:image" content="([^"]+)"/.exec(html)![1]!;
    expect(shareImage).toContain(slug);
    expect((await request.get(new URL(shareImage).pathname)).headers()['content-type']).toBe('image/png');
  }
});

test('shows the challenge, then features on alternating sides, between two Book Demo links', async ({ page }) => {
  await openInteractive(page);
  const challenge = page.getByRole('region', { name: 'The Challenge' });
  await expect(challenge).toContainText(posture.challenge_desc);
  await expect(challenge.getByRole('heading', { level: 3 })).toHaveText(posture.partner_info.map(({ title }) => title));

  const sides = [];
  for (const { alt } of posture.features)
    sides.push((await page.getByAltText(alt).boundingBox())!.x > 720 ? 'right' : 'left');
  expect(sides).toEqual(['right', 'left', 'right']);

  const bookDemo = page.getByRole('main').getByRole('link', { name: 'Book Demo' });
  await expect(bookDemo).toHaveCount(2);
  await expect(bookDemo.first()).toHaveAttribute('href', '/#demo-form');
  await bookDemo.last().click();
  await expect(page).toHaveURL('/#demo-form');
  await expect(page.locator('#demo-form')).toBeInViewport();
});

test('questions open one at a time by keyboard, and are described to search engines', async ({ page }) => {
  await openInteractive(page);
  const questions = page.getByRole('region', { name: 'Frequently asked questions' });
  const answers = questions.locator('details p');
  await expect(answers.first()).toBeHidden();
  await questions.locator('summary').first().press('Enter');
  await expect(answers.first()).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(answers.nth(1)).toBeVisible();
  await expect(answers.first()).toBeHidden();

  const { FAQPage, BreadcrumbList } = await structuredData(page);
  expect(FAQPage.mainEntity).toMatchObject(posture.faqs.map(({ question }) => ({ name: question })));
  expect(FAQPage.mainEntity).toMatchObject(
    (await answers.allTextContents()).map((text) => ({ acceptedAnswer: { text } })),
  );
  expect(BreadcrumbList.itemListElement).toMatchObject([{ name: 'Home' }, { name: posture.title }]);
});

test('a page without questions has no FAQ section and no FAQ data', async ({ page }) => {
  await page.goto('/solutions/ai-driven-cloud-security');
  await expect(page.getByRole('heading', { name: 'The Challenge' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Frequently asked questions' })).toHaveCount(0);
  expect(Object.keys(await structuredData(page))).toEqual(['BreadcrumbList']);
});

test('the menu marks the solution being read, and follows a move to another', async ({ page }) => {
  await openInteractive(page);
  const menu = page.getByRole('navigation', { name: 'Main' });
  const current = menu.locator('a[aria-current="page"]');
  await menu.getByRole('button', { name: 'Solutions' }).click();
  await expect(current).toHaveText(posture.title);
  await menu.getByRole('link', { name: compliance.title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(compliance.title);
  await expect(page).toHaveTitle(new RegExp(compliance.title));
  await expect(current).toHaveText(compliance.title);
  expect((await structuredData(page)).FAQPage.mainEntity[0].name).toBe(compliance.faqs[0]!.question);
});

test('a block is revealed once it is 100 px inside the viewport', async ({ page }) => {
  await page.clock.install();
  await openInteractive(page);
  const block = page.getByRole('article').last();
  async function scrollInside(pixels: number) {
    await block.evaluate(async (element, depth) => {
      const scrolled = new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
      scrollBy({ top: element.getBoundingClientRect().top - innerHeight + depth, behavior: 'instant' });
      await scrolled;
    }, pixels);
    await page.clock.runFor(200);
  }
  await scrollInside(90);
  await expect(block).toHaveAttribute('data-reveal', 'waiting');
  await scrollInside(110);
  await expect(block).toHaveAttribute('data-reveal', 'shown');
  await expect(block).toHaveCSS('animation-duration', '0.8s');
});

test("a visitor downloads no other solution's copy or pictures", async ({ page }) => {
  const downloads: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (request.method() !== 'GET') return;
    downloads.push(request.response().then(async (response) => `${request.url()} ${await response!.text()}`));
  });
  await openInteractive(page);
  const downloaded = (await Promise.all(downloads)).join('\n');
  const found = Object.values(SOLUTION_PAGES).filter(
    ({ url, challenge }) => downloaded.includes(challenge) || downloaded.includes(`/illustrations/solutions/${url}/`),
  );
  expect(found.map(({ url }) => url)).toEqual([posture.url]);
});

for (const [slug, dismiss] of [
  ['no-such-solution', (page: Page) => page.getByRole('button', { name: 'OK', exact: true }).click()],
  ['constructor', (page: Page) => page.keyboard.press('Escape')],
] as const) {
  test(`/solutions/${slug} answers 404, shows the error and then goes home`, async ({ page }) => {
    await openInteractive(page);
    expect((await page.goto(`/solutions/${slug}`))!.status()).toBe(404);
    await expect(page.getByRole('alertdialog', { name: 'Error' })).toContainText('Something went wrong...');
    await dismiss(page);
    await expect(page).toHaveURL('/');
    await expect(page.getByRole('alertdialog')).toHaveCount(0);
    await page.goBack();
    await expect(page).toHaveURL(POSTURE_PATH);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the features are visible and the questions open', async ({ page }) => {
    await page.goto(POSTURE_PATH);
    await expect(page.getByRole('article').last()).toHaveCSS('opacity', '1');
    const question = page.getByRole('main').locator('details').first();
    await question.locator('summary').press('Enter');
    await expect(question.locator('p')).toBeVisible();
  });

  test('an unknown solution offers the way home', async ({ page }) => {
    expect((await page.goto('/solutions/no-such-solution'))!.status()).toBe(404);
    await expect(page.getByRole('link', { name: 'Back to Home' })).toHaveAttribute('href', '/');
  });
});
