import type { Page } from '@playwright/test';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { expect, test } from '#tests/harness/browser.ts';

const carousel = (page: Page) => page.getByRole('region', { name: 'Highlights' });
const control = (page: Page, name: string) => carousel(page).getByRole('button', { name });
const expandLinks = (page: Page) => page.locator('#solutions').getByRole('link', { name: /^Expand/ });

async function expectSlide(page: Page, number: number) {
  await expect(carousel(page).getByRole('group')).toHaveCount(1);
  await expect(carousel(page).getByRole('group')).toHaveAccessibleName(`${number} of 4`);
  await expect(control(page, `Go to slide ${number}`)).toHaveAttribute('aria-current', 'true');
}

/** Opens the page with its clock stopped and the carousel paused on the first slide. */
async function openStill(page: Page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto('/');
  await expect(control(page, 'Play slides')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
}

async function openPlaying(page: Page) {
  await openStill(page);
  await control(page, 'Play slides').dispatchEvent('click');
  await expectRunning(page, true);
}

async function expectRunning(page: Page, running: boolean) {
  await expect(carousel(page).locator('[aria-live]')).toHaveAttribute('aria-live', running ? 'off' : 'polite');
}

test.describe('the carousel', () => {
  test('starts by itself', async ({ page }) => {
    await page.goto('/');
    await expect(
      carousel(page)
        .getByRole('button', { name: /^Go to slide [234]$/ })
        .and(page.locator('[aria-current=true]')),
    ).toBeVisible();
  });

  test('moves on every 3000 ms, and from the last slide to the first', async ({ page }) => {
    await openPlaying(page);
    for (const [from, to] of [
      [1, 2],
      [2, 3],
      [3, 4],
      [4, 1],
    ]) {
      await page.clock.runFor(2999);
      await expectSlide(page, from);
      await page.clock.runFor(1);
      await expectSlide(page, to);
    }
  });

  test('takes 500 ms to bring a slide into place', async ({ page }) => {
    await openStill(page);
    const motion = await control(page, 'Next slide').evaluate((next: HTMLElement) => {
      next.click();
      const [{ effect }] = document.querySelector('[aria-label="2 of 4"]').getAnimations();
      return [
        effect.getTiming().duration,
        ...(effect as KeyframeEffect).getKeyframes().map((frame) => frame.translate),
      ];
    });
    expect(motion).toEqual([500, '100%', '0%']);
  });

  test('stops while hovered, while focused and when paused', async ({ page }) => {
    await openPlaying(page);
    const holds = [
      [() => carousel(page).hover(), () => page.mouse.move(0, 0)],
      [() => control(page, 'Next slide').focus(), () => control(page, 'Next slide').blur()],
      [() => control(page, 'Pause slides').dispatchEvent('click'), () => control(page, 'Play slides').press('Enter')],
    ];
    for (const [index, [hold, release]] of holds.entries()) {
      await hold();
      await expectRunning(page, false);
      await page.clock.runFor(3500);
      await expectSlide(page, index + 1);
      await release();
      await expectRunning(page, true);
      await page.clock.runFor(3000);
      await expectSlide(page, index + 2);
    }
  });

  test('starts paused under reduced motion, and works by keyboard', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.install();
    await page.goto('/');
    await expect(control(page, 'Play slides')).toBeVisible();
    await page.clock.runFor(3500);
    await expectSlide(page, 1);

    // The links of the three slides out of view are skipped.
    await carousel(page).getByRole('link').last().focus();
    await page.keyboard.press('Tab');
    await expect(control(page, 'Play slides')).toBeFocused();
    await control(page, 'Previous slide').press('Enter');
    await expectSlide(page, 4);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await expectSlide(page, 1);
    await control(page, 'Go to slide 3').press('Enter');
    await expectSlide(page, 3);
    await expect(carousel(page).getByRole('heading')).toBeInViewport({ ratio: 1 });
    await expect(control(page, 'Next slide').locator('svg')).toHaveCSS('width', '30px');
  });

  test('follows a swipe', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('/');
    await expectSlide(page, 1);
    await page.mouse.move(1200, 300);
    await page.mouse.down();
    await page.mouse.move(300, 300, { steps: 4 });
    await page.mouse.up();
    await expectSlide(page, 2);
  });
});

test('shows the price, the eight statistics with their source, and three events', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Get Started from $2,000, includes a 7-Day Free Trial' })).toBeVisible();
  await expect(page.getByText('50+ AI tools detected')).toBeVisible();
  await expect(page.locator('#statistics strong')).toHaveText(['13%', '38%', '115', '58%', '32%', '76%', '85%', '93%']);
  await expect(page.locator('#statistics')).toContainText('Source: Orca Security, 2025 State of Cloud Security Report');
  await expect(page.locator('#events').getByRole('heading', { level: 3 })).toHaveCount(3);
  await expect(page.locator('#events').getByRole('link', { name: 'View All Events' })).toHaveAttribute(
    'href',
    '/events',
  );
});

test('shows 8 solutions, then all 14 after Load More, which hands the focus on and outlasts Back', async ({ page }) => {
  await page.goto('/');
  await expect(control(page, 'Next slide')).toBeVisible();
  await expect(expandLinks(page)).toHaveCount(8);
  await page.getByRole('button', { name: 'Load More' }).press('Enter');
  await expect(expandLinks(page)).toHaveCount(14);
  await expect(page.getByRole('button', { name: 'Load More' })).toHaveCount(0);
  await expect(expandLinks(page).nth(8)).toBeFocused();
  const paths = await expandLinks(page).evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(new Set(paths)).toEqual(new Set(SOLUTION_SLUGS.map((slug) => `/solutions/${slug}`)));

  await expandLinks(page).last().click();
  await expect(page.locator('#solutions')).toHaveCount(0);
  await page.goBack();
  await expect(expandLinks(page)).toHaveCount(14);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('offers every slide and all 14 solutions, and no button that would do nothing', async ({ page }) => {
    await page.goto('/');
    await expect(carousel(page).getByRole('group')).toHaveCount(4);
    await expect(expandLinks(page)).toHaveCount(14);
    await expect(carousel(page).getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Load More' })).toHaveCount(0);
  });
});
