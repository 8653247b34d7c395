import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';

test('the menu offers only what the role may use, on a laptop and on a phone', async ({ page, signInAs }) => {
  await signInAs('sales');
  await page.goto('/nowhere');
  const links = page.getByRole('navigation', { name: 'Console' }).getByRole('link');
  await expect(links).toHaveText(['Overview', 'Events', 'Leads', 'People', 'Open the site']);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 700 });
  await expect(links).toHaveCount(0);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(links).toHaveCount(5);
  await expectAccessible(page);
});
