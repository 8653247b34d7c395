import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';

test('marketing translates an event side by side, hears when it is older, and removes it', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 40[09]/);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const questions = (consent: string) => [
    { key: 'industry', label: 'Industry', options: ['Banking', 'Retail'] },
    { key: 'share', label: consent, type: 'consent' },
  ];
  const { slug } = await stack.publishEvent({ questions: questions('Share with A') });
  const shown = async () => (await stack.coreApi(`/api/events/${slug}?language=id`)).body.data;
  await signInAs('marketing');
  await page.goto(`/events/${slug}`);
  await page.getByRole('link', { name: 'Translate into Indonesian' }).click();

  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Tentang acara ini.');
  await page.getByLabel('Question 1, in Indonesian').fill('Industri');
  await page.getByLabel('Question 1, option 2, in Indonesian').fill('Ritel');
  await page.getByLabel('Consent 2, in Indonesian').fill('Bagikan ke A');
  await page.reload();
  await button('Publish…').click();
  await expect(page.getByLabel('Title, in Indonesian')).toBeFocused();
  await page.keyboard.type('Hari Cloud');
  await expectAccessible(page);

  const [preview] = await Promise.all([page.context().waitForEvent('page'), button('Preview').click()]);
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Hari Cloud');
  await expect(preview.locator('[data-offer]')).toHaveJSProperty('hidden', false);
  await expect(preview.locator('[data-offer]')).toBeHidden();

  await expect(page.getByText('Draft saved')).toBeVisible();
  const otherTab = preview;
  await otherTab.goto(page.url());
  await Promise.all([
    otherTab.waitForResponse(/\/draft\?/),
    otherTab.getByLabel('Title, in Indonesian').fill('Hari Awan'),
  ]);
  await otherTab.close();
  await page.getByLabel('Question 1, in Indonesian').fill('Bidang usaha');
  await button('Go on with mine').click();
  await expect(page.getByLabel('The words that were not chosen')).toHaveValue(/Title: Hari Awan/);

  await button('Publish…').click();
  await button('Publish').click();
  await expect(page.getByText('No changes')).toBeVisible();
  expect(await shown()).toMatchObject({
    title: 'Hari Cloud',
    description: expect.stringContaining('Tentang acara ini.'),
    questions: [{ option_labels: ['Banking', 'Ritel'] }, { label: 'Bagikan ke A' }],
  });

  await stack.publishEvent({ slug, questions: questions('Share with A and B') });
  await page.goto(`/events?q=${slug}`);
  await expect(page.getByText('Indonesian is older')).toBeVisible();
  await page.goto(`/events/${slug}`);
  await page.getByRole('link', { name: 'Bring it up to date' }).click();
  await expect(page.getByText('The original has changed', { exact: true })).toBeVisible();
  await button('Remove the translation').click();
  await expect(page.getByText('Its words stay here as a draft.')).toBeVisible();
  await expect(page.getByLabel('Title, in Indonesian')).toHaveValue('Hari Cloud');
  expect(await shown()).not.toHaveProperty('language');
});
