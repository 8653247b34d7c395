import { expect, test } from '#tests/harness/browser.ts';
import { button, freezeTime, visit } from '#tests/harness/event-pages.ts';

const navigation = (page) => page.getByRole('navigation', { name: 'Main' });
const solutionLinks = (page) => navigation(page).locator('a[href^="/solutions/"]:visible');
const scrollTo = (page, top) => page.evaluate((y) => window.scrollTo(0, y), top);
const scrolled = (page) => page.evaluate(() => window.scrollY);

test('the dropdowns work by keyboard and mark the current page', async ({ page }) => {
  await visit(page, '/solutions/api-security');
  const menu = navigation(page);
  await expect(menu.getByRole('link').or(menu.getByRole('button'))).toHaveText([
    'Home',
    'Solutions',
    'Services',
    'Become Partner',
    'News',
    'Events',
  ]);

  await button(menu, 'Solutions').press('Enter');
  await expect(button(menu, 'Solutions')).toHaveAttribute('aria-expanded', 'true');
  await expect(solutionLinks(page)).toHaveCount(14);
  await expect(menu.locator('a[aria-current=page]')).toHaveText('API Security');
  await page.keyboard.press('Tab');
  await expect(solutionLinks(page).first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(menu, 'Solutions')).toHaveAttribute('aria-expanded', 'false');
  await expect(button(menu, 'Solutions')).toBeFocused();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  for (const name of [
    'Advisory & Consultancy',
    'Managed Security Service Provider (MSSP)',
    'Training & Certification',
    'Become Partner',
  ]) {
    await page.keyboard.press('Tab');
    await expect(menu.getByRole('link', { name })).toBeFocused();
  }
  await expect(button(menu, 'Services')).toHaveAttribute('aria-expanded', 'false');
});

test('asks the browser to prefetch a link that the pointer rests on', async ({ page }) => {
  const response = await page.goto('/events');
  const rules = await page.request.get(JSON.parse(response.headers()['speculation-rules']));
  expect(rules.headers()['content-type']).toContain('application/speculationrules+json');
  expect(await rules.json()).toMatchObject({ prefetch: [{ eagerness: 'moderate' }] });
});

test('the first tab stop skips to the content, and the footer gives the contact details', async ({ page }) => {
  await visit(page, '/events');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  const footer = page.getByRole('contentinfo');
  await expect(footer).toContainText('Jakarta, Indonesia');
  await expect(footer).toContainText(
    `© ${new Date().toLocaleString('en', { year: 'numeric', timeZone: 'Asia/Jakarta' })} Gardawan`,
  );
  await expect(footer.getByRole('link', { name: /@/ })).toHaveAttribute('href', /^mailto:/);
  await expect(footer.getByRole('link', { name: 'Privacy' })).toHaveAttribute('href', '/privacy');
});

test('back-to-top appears above 500 px, within 50 ms, under a header that stays', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/events');
  await freezeTime(page);
  const backToTop = button(page, 'Back to top');
  async function scrollAndWait(top, milliseconds) {
    await page.evaluate(
      (y) =>
        new Promise((resolve) => {
          addEventListener('scroll', resolve, { once: true });
          window.scrollTo(0, y);
        }),
      top,
    );
    await page.clock.runFor(milliseconds);
  }

  await scrollAndWait(501, 49);
  await expect(backToTop).toBeHidden();
  await page.clock.runFor(1);
  await expect(backToTop).toBeVisible();
  await scrollAndWait(500, 50);
  await expect(backToTop).toBeHidden();

  await scrollAndWait(1200, 50);
  expect((await page.getByRole('banner').boundingBox())?.y).toBe(0);
  await page.clock.resume();
  await backToTop.click();
  await expect.poll(() => scrolled(page)).toBe(0);
});

test('scrolls to a hash after 100 ms, clear of the header, on this page or another', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/events');
  const bookDemo = page.getByRole('banner').getByRole('link', { name: 'Book Demo' });
  const gapBelowHeader = async () => {
    const [header, target] = [
      await page.getByRole('banner').boundingBox(),
      await page.locator('#demo-form').boundingBox(),
    ];
    return Math.abs(target.y - header.height);
  };
  await bookDemo.click();
  await expect(page).toHaveURL('/#demo-form');
  await expect.poll(gapBelowHeader).toBeLessThan(20);
  await expect(page.locator('#demo-form')).toBeFocused();

  await freezeTime(page);
  await scrollTo(page, 0);
  await bookDemo.click();
  await page.clock.runFor(99);
  expect(await scrolled(page)).toBe(0);
  await page.clock.runFor(1);
  await expect.poll(gapBelowHeader).toBeLessThan(20);
});

test('reveals a block over 0.8 s once it is 150 px inside the window', async ({ page }) => {
  await visit(page, '/events');
  const block = page.locator('[data-reveal]').first();
  const entersAt = await block.evaluate((element) => element.getBoundingClientRect().top - innerHeight);
  await scrollTo(page, entersAt + 145);
  await expect(button(page, 'Back to top')).toBeVisible();
  await expect(block).toHaveCSS('opacity', '0');
  await scrollTo(page, entersAt + 155);
  await expect(block).toHaveCSS('opacity', '1');
  await expect(block).toHaveCSS('animation-duration', '0.8s');
});

test('an unknown path gets the 404 page', async ({ page }) => {
  expect((await page.goto('/no/such/page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('404 Page Not Found');
  await expect(page.getByText("We can't seem to find the page you're looking for.")).toBeVisible();
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page).toHaveURL('/');
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test('the menus open, close on Escape and lead on, on a desktop and a phone', async ({ page }) => {
      await (javaScriptEnabled ? visit(page, '/events') : page.goto('/events'));
      await button(navigation(page), 'Solutions').click();
      await expect(solutionLinks(page)).toHaveCount(14);
      await page.keyboard.press('Escape');
      await expect(solutionLinks(page)).toHaveCount(0);

      await page.setViewportSize({ width: 360, height: 640 });
      await button(page, 'Menu').press('Enter');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(solutionLinks(page)).toHaveCount(14);
      await navigation(page).getByRole('link', { name: 'News' }).click();
      await expect(page).toHaveURL('/news');
      await expect(solutionLinks(page)).toHaveCount(0);
    });
  });
}

test('Back returns to a page that was left after an in-page link', async ({ page }) => {
  await visit(page, '/solutions/api-security');
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await expect(page).toHaveURL(/#main$/);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Shift Left Security' }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(title);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('Book Demo keeps the product that the visitor came for', async ({ page }) => {
  await visit(page, '/?product=Orca+Security');
  await page.getByRole('banner').getByRole('link', { name: 'Book Demo' }).click();
  await expect(page).toHaveURL('/?product=Orca+Security#demo-form');
});
