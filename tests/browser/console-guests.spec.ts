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
  await expect(page.getByText('2 of 2 seats taken', { exact: true })).toBeVisible();
  await expect(dialog).toBeHidden();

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
  await page
    .getByRole('button', { name: 'Raise the capacity to 3, confirm and mail 2 guests' })
    .evaluate(async (button: HTMLElement) => {
      // A double click, with no timer run between its halves. A second import would confirm nobody.
      button.click();
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      button.click();
    });
  await expect(page.getByRole('status').filter({ hasText: 'See the guests' })).toContainText('Confirmed 2 guests.');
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

test('marketing decides on requests in bulk, invites a pasted list and exports for a sponsor', async ({
  page,
  stack,
  signInAs,
}) => {
  const questions = [
    { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail'] },
    { key: 'sponsor', label: 'Share my details with the sponsor', type: 'consent' },
  ];
  const { id, slug, title } = await stack.publishEvent({ approval: true, max_participants: 1, questions });
  for (const fullname of ['Guest A', 'Guest B', 'Guest C']) {
    const { email } = await stack.register(id, { fullname, answers: { industry: 'Retail', sponsor: true } });
    await stack.api(`/api${new URL((await stack.mailbox.waitFor(email)).link('/events/confirm/')).pathname}`);
  }
  await signInAs('marketing');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const dialog = page.getByRole('dialog');

  await page.goto('/');
  await page.getByRole('region', { name: 'Waiting for your decision' }).getByRole('link', { name: title }).click();
  await expect(page.getByRole('row', { name: 'Guest A' })).toContainText('Retail');
  await page.getByLabel('Choose everyone on this page').check();
  await expectAccessible(page);
  await press('Decline Guest C');
  await press('Decline and mail 1 person');
  await press('Approve 2 people');
  await expect(dialog).toContainText('1 person will get a place on the waiting list');
  await press('Approve and mail 2 people');
  await expect(page.getByText('1 person got a seat. 1 person got a place on the waiting list.')).toBeVisible();

  await press('Invite');
  await dialog.getByLabel('Addresses').fill('Guest D <d@example.com>; e@example.com, D@example.com\nf.example.com');
  await press('Check 3 addresses');
  await expect(dialog).toContainText('Repeated');
  await expect(dialog).toContainText('“f.example.com”');
  await expectAccessible(page);
  await press('Invite and mail 2 people');
  await press('Invited 2');
  await expect(page.getByRole('row', { name: 'e@example.com' })).toContainText('Invited, no answer yet');

  await press('Export');
  await dialog.getByLabel('Only those who agreed to').selectOption('Share my details with the sponsor');
  await expect(dialog).toContainText('2 people with a verified address');
  await expect(dialog.getByRole('link', { name: 'Download as CSV' })).toHaveAttribute('href', /consent=sponsor/);

  await page.goto(`/events/${slug}/guests`);
  await page.getByRole('link', { name: 'Guest A' }).click();
  await expect(page.getByRole('region', { name: 'Consents' })).toContainText('Share my details with the sponsor');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(/Approved.*Verified their address/);
  await page.goto(`/events/${slug}/results`);
  await expect(page.getByRole('region', { name: 'Industry' })).toContainText('2 (100%)');
});
