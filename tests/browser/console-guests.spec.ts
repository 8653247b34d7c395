import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';

const MARKUP = '<img src=x onerror=alert(1)><b>Guest</b>';

test('marketing mends the list of a full event, and sales can only read it', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 40[09]/);
  const { id, slug } = await stack.publishEvent({ max_participants: 1, waitlist: true });
  await stack.register(id, { fullname: MARKUP, company_organization: MARKUP });
  await signInAs('marketing');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const dialog = page.getByRole('dialog');
  const expectOnlyText = () => expect(page.locator('img[src=x]')).toHaveCount(0);

  await page.goto(`/events/${slug}/guests`);
  await press('Add a guest');
  await dialog.getByLabel('Name').fill('Guest 2');
  await press('Add as confirmed');
  await expect(dialog.getByLabel('Email', { exact: true })).toHaveAccessibleDescription('Enter the email address.');
  await dialog.getByLabel('Email', { exact: true }).fill('guest2@example.com');
  await press('Add as confirmed');
  await expect(dialog).toContainText('The event is full');
  await expectAccessible(page);
  await press('Raise the capacity to 2 and add as confirmed');
  await expect(page.getByText('2 of 2 seats taken')).toBeVisible();

  await page.getByRole('searchbox').fill('ONERROR');
  await expect(page).toHaveURL(/search=ONERROR/);
  await page.reload();
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectOnlyText();
  await expectAccessible(page);
  await page.getByRole('link', { name: MARKUP }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await press('Edit details');
  await dialog.getByLabel('Company').fill('PT Contoh');
  await press('Save');
  await expect(page.getByText(`Company: from “${MARKUP}” to “PT Contoh”`)).toBeVisible();
  await press('Pass to a colleague');
  await expect(dialog).toContainText(MARKUP);
  await expectOnlyText();
  await dialog.getByLabel('Name').fill('Guest 3');
  await dialog.getByLabel('Email', { exact: true }).fill('guest3@example.com');
  await press('Pass the seat on');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Guest 3');
  await expect(page.getByText('Took over a seat')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Everything about this person' })).toHaveCount(0);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);

  await signInAs('sales');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Everything about this person' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Guests' }).click();
  await press('Export');
  await expect(page.getByRole('button', { name: 'Add a guest', includeHidden: true })).toHaveCount(0);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download for Excel' }).click();
  expect((await download).suggestedFilename()).toMatch(new RegExp(`^${slug}-registrations-.*xlsx$`));
});

test('a list is checked and imported, and holds are released', async ({ page, stack, signInAs }) => {
  const { id, slug } = await stack.publishEvent({ max_participants: 2 });
  await stack.register(id);
  await signInAs('marketing');
  await page.goto(`/events/${slug}/guests/import`);
  const buffer = Buffer.from(`Tamu\n\nNama;Email\n${MARKUP};a@example.com\nGuest 2;b@example.com\nGuest 3;none\n`);
  await page.getByLabel('Choose a file').setInputFiles({ name: 'tamu.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('row')).toContainText([
    'Outcome',
    MARKUP,
    'Row 5Needs a seat',
    'Row 6Cannot be imported',
  ]);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Raise the capacity to 3, confirm and mail 2 guests' }).click();
  await page.getByRole('link', { name: 'See the guests' }).click();
  await expect(page.getByText('3 of 3 seats taken')).toBeVisible();
  await stack.mailbox.waitFor('b@example.com', { subject: 'You are confirmed' });

  await page.getByRole('button', { name: 'Release holds' }).click();
  const release = page.getByRole('button', { name: 'Release 1 registration' });
  await expect(release).toBeEnabled();
  await expectAccessible(page);
  await release.click();
  await expect(page.getByText('2 of 3 seats taken')).toBeVisible();
});
