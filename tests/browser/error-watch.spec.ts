import { expect, test, watchForErrors } from '#tests/harness/browser.ts';

test('the watch on every browser test sees console errors, uncaught exceptions and CSP violations', async ({
  context,
  page,
  expectConsoleError,
}) => {
  expectConsoleError(/on purpose|Content Security Policy/);
  const errors = watchForErrors(context);
  await page.goto('/no-such-page');
  await page.evaluate(() => {
    console.error('Logged on purpose');
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'document.title = ""' }));
    setTimeout(() => {
      throw new Error('Thrown on purpose');
    });
  });
  await expect
    .poll(() => errors)
    .toEqual([
      expect.stringContaining('Logged on purpose'),
      expect.stringContaining('Content Security Policy'),
      expect.stringContaining('Uncaught Error: Thrown on purpose'),
    ]);
});
