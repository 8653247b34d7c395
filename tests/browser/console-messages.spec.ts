import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

test('marketing writes, tests, schedules and sends a message, and a guest opts out without JavaScript', async ({
  page,
  browser,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 400|ERR_FAILED/);
  const { slug } = await stack.publishEvent({ max_participants: 10 });
  const staff = await signInAs('marketing');
  const email = uniqueEmail();
  await staff.call('POST', `/events/${slug}/guests`, { full_name: 'Guest 1', email, mail: false });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

  await page.goto(`/events/${slug}/messages`);
  await press('Write a message');
  await page.route('**/messages/draft', (route) => route.abort());
  await page.getByLabel('Subject').fill('Parking');
  await page.getByLabel('Message', { exact: true }).fill('Use the **north** gate.\n\n![Map](map.png)');
  await expect(page.getByText('Your text is kept in this browser')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await expect(page.getByText('Line 3: "map.png" is left out')).toBeVisible();
  await expect(page.getByRole('region', { name: 'The mail' }).locator('strong')).toHaveText('north');
  await press('Send me a test');
  await stack.mailbox.waitFor(staff.email, { subject: '[Test] Parking' });
  await expectAccessible(page);

  await press('Send to 1 person…');
  await page.getByLabel('Later').check();
  await press('Schedule it');
  await expect(page.getByLabel('Day and time')).toHaveAccessibleDescription(/Give the day and the time/);
  await page.getByLabel('Day and time').fill('2099-03-01T09:00');
  await press('Schedule it');
  await press('Call off or edit');
  await press('Send to 1 person…');
  await page.getByRole('dialog').getByRole('button', { name: 'Send to 1 person' }).dblclick();
  const mail = await stack.mailbox.waitFor(email, { subject: 'Parking' });
  await expect(page.getByRole('region', { name: 'Parking' })).toContainText('Sent1Waiting0');
  await expectAccessible(page);

  await page.goto(mail.link('/opt-out/'));
  await expectAccessible(page);
  const guest = await browser.newPage({ javaScriptEnabled: false });
  await guest.goto(mail.link('/opt-out/'));
  await guest.getByRole('button', { name: 'Stop these messages' }).click();
  await guest.getByRole('button', { name: 'Undo' }).click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('You will get our messages again');
  await guest.close();
});
