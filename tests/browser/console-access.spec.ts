import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import { BUILT_COMMAND } from '#tests/harness/cli.ts';
import { copyPreparedData } from '#tests/harness/embedded-data.ts';
import { planIssuer } from '#tests/harness/issuer.ts';
import { temporaryDirectory } from '#tests/harness/processes.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { operator } from '#tests/publishing/staff.ts';
import { requestDemo } from '#tests/staff/steps.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const comeBackTo = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

test('a mailed link leads to where the person was going, and an ended session loses nothing', async ({
  page,
  context,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 40[014]/);
  await expect.poll(() => stack.output()).toContain('gardawan staff add');
  expect(stack.output()).not.toContain('/sign-in?');
  const email = uniqueEmail('admin');
  const { id } = (await operator(stack, 'POST', '/staff', { email, role: 'admin' })).body.data;
  await page.goto('/admin/deliveries?from=mail');
  await press(page, 'Mail me a link');
  await expect(page.getByLabel('Your email address')).toHaveAccessibleDescription(/whole address/);
  await expectAccessible(page);
  await page.getByLabel('Your email address').fill(email);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading')).toHaveText('Check your mail');

  const link = (await stack.mailbox.waitFor(email)).link('/sign-in#');
  const tab = await context.newPage();
  async function signInBy(url: string) {
    await tab.goto(url);
    await press(tab, 'Sign in');
  }
  await signInBy(link);
  for (const each of [tab, page]) await expect(each).toHaveURL(/\/admin\/deliveries\?from=mail$/);
  await signInBy(link);
  await tab.getByRole('link', { name: 'Ask for a new link' }).click();
  await expect(tab.getByLabel('Your email address')).toBeVisible();

  const typed = uniqueEmail('typed');
  await page.getByLabel('Send a test to').fill(typed);
  await operator(stack, 'DELETE', `/staff/${id}/sessions`);
  await comeBackTo(page);
  await expect(page.getByRole('dialog')).toContainText('Your session has ended');
  const other = await signInAs('admin');
  await comeBackTo(page);
  await expect(page.getByRole('dialog')).toContainText(`now signed in as ${other.email}`);
  await expectAccessible(page);

  await signInBy((await operator(stack, 'POST', '/staff/link', { email })).body.url);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Send a test mail');
  await expect(page.getByText('no mail server yet')).toBeVisible();
  expect(await stack.mailbox.to(typed)).toHaveLength(1);
  await expectAccessible(page);
});

test('an admin adds, changes, signs out and removes a colleague, and finds it in the log', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 409/);
  const colleague = await signInAs('sales');
  const admin = await signInAs('admin');
  const email = uniqueEmail('volunteer');
  await page.goto('/admin');
  await press(page, 'Add a member of staff');
  await page.getByLabel('Email address').fill(colleague.email);
  await page.getByRole('radio', { name: 'Door' }).check();
  await page.getByLabel('Last day').fill('2099-03-10');
  await press(page, 'Add to the staff');
  await expect(page.getByLabel('Email address')).toHaveAccessibleDescription(/already/);
  await expectAccessible(page);
  await page.getByLabel('Email address').fill(email);
  await press(page, 'Add to the staff');
  const row = page.getByRole('row', { name: email });
  await expect(row).toContainText('DoorUntil 10 Mar 2099');

  await press(page, `Change ${email}`);
  await page.getByRole('radio', { name: 'Admin' }).check();
  await press(page, 'Save');
  await expect(row).toContainText('AdminNo end');
  await press(page, `1 session of ${colleague.email}`);
  await press(page, 'Sign out everywhere');
  await expect(page.getByText('Signed out everywhere.')).toBeVisible();
  await press(page, 'Close');
  expect((await colleague.call('GET', '/session')).status).toBe(401);
  await press(page, `Remove ${email}`);
  await press(page, 'Remove and sign out');
  await expect(row).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Audit log' }).click();
  await page.getByLabel('Who').selectOption(admin.email);
  await page.getByLabel('What').selectOption('Removed a member of staff');
  await expect(page).toHaveURL(/who=.*action=/);
  await page.reload();
  await expect(page.getByRole('row').filter({ hasText: admin.email })).toHaveText([new RegExp(`Removed.*${email}`)]);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await press(page, 'Show everything');
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('');
  await expect(page).toHaveURL(`${stack.consoleUrl}/admin/audit`);
});

test('a terminal is given the first admin’s link, and they come back through the issuer and retry a delivery', async ({
  page,
  startOwnStack,
  expectConsoleError,
}) => {
  test.skip(process.platform !== 'linux', 'It takes util-linux’s script to give the site a terminal');
  expectConsoleError(/status of 40[01]/);
  const [issuer, DATA_DIR, email] = [await planIssuer(), `${temporaryDirectory()}/data`, uniqueEmail('first')];
  await copyPreparedData(DATA_DIR, 'off');
  const serve = `exec ${BUILT_COMMAND.map((word) => `'${word}'`).join(' ')} serve`;
  const command = ['sh', '-c', 'exec script -qfec "$0" /dev/null', serve] as const;
  const receiver = await startReceiver(410);
  const env = { ...issuer.env, DATA_DIR, WEBHOOK_URL: receiver.url, WEBHOOK_SECRET: 'a'.repeat(44) };
  const stack = await startOwnStack({ mode: 'embedded', command, env });
  await requestDemo(stack);
  await issuer.start(stack.consoleUrl);
  try {
    await page.goto(await waitUntil('the link', () => /http\S+\/sign-in\?\S+(?=\s)/.exec(stack.output())?.[0]));
    await press(page, 'Sign in');
    await expect(page.getByLabel('Your email address')).toHaveAccessibleDescription(/whole address/);
    await page.getByLabel('Your email address').fill(email);
    await press(page, 'Sign in');
    await press(page, 'Sign out');
    await expect(page).toHaveURL(/\/sign-in$/);

    issuer.account = { sub: 'first', email, email_verified: true };
    await page.goto(`${stack.consoleUrl}/admin/audit`);
    await expect(page.getByText('Helping at the door?')).toBeVisible();
    await press(page, 'Use your company account');
    await press(page, 'Go on');
    await expect(page.getByRole('row').nth(1)).toContainText(`Signed inBy: single sign-on${email}`);

    await page.getByRole('link', { name: 'Deliveries' }).click();
    await expect(page.getByRole('row', { name: 'New lead' })).toContainText(/Given up.*HTTP 410/);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Try again: New lead' }).click();
    await expect.poll(() => receiver.received).toHaveLength(2);
  } finally {
    issuer.stop();
    await receiver.stop();
  }
});
