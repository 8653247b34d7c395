import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueName } from '#tests/harness/visitors.ts';

// Each would show, or break a policy of the page, if it were taken for markup.
const markup = (field: string): string => `<img src=x onerror=alert(1)><u>${field}</u>`;
const [NAME, COMPANY, TITLE, MESSAGE, SOURCE] = [
  markup('name'),
  markup('company'),
  markup('title'),
  markup('message'),
  markup('source'),
];
const FROM_CAMPAIGN = { 'x-attribution': new URLSearchParams({ utm_source: SOURCE }).toString() };

async function requestDemo(stack: Stack, business_email: string): Promise<void> {
  const body = {
    full_name: NAME,
    mobile_phone: '081234567890',
    business_email,
    company: COMPANY,
    job_title: TITLE,
    selected_package: 'Orca Security',
    message: MESSAGE,
    marketing_opt_in: 1,
  };
  expect((await stack.coreApi('/api/contact', { body, headers: FROM_CAMPAIGN })).status).toBe(200);
}

/** It shows this typed text as text, passes axe, and fits a phone. */
async function expectSound(page: Page, ...typed: string[]): Promise<void> {
  const main = page.getByRole('main');
  for (const text of typed) await expect(main).toContainText(text);
  await expect(main.locator('img, u')).toHaveCount(0);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize({ width: 1440, height: 900 });
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('sales watch an event fill, follow up its lead, and see the company and the results', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  const soon = new Date(Date.now() + 20 * 60_000);
  const event = await stack.publishEvent({ event_date: soon, max_participants: 5 });
  const domain = `${uniqueName('bank')}.example`;
  const { email: me } = await signInAs('sales');
  await page.goto('/');
  const seats = page.getByRole('listitem').filter({ hasText: event.title });
  await expect(seats).toContainText('0 of 5 seats taken');
  for (const who of ['one', 'two', 'three']) {
    const guest = {
      business_email: `${who}@${domain}`,
      fullname: NAME,
      company_organization: COMPANY,
      job_title: TITLE,
    };
    await stack.register(event.id, guest, { headers: FROM_CAMPAIGN });
  }
  await requestDemo(stack, `one@${domain}`);
  await expect(seats).toContainText('3 of 5 seats taken');
  await expectSound(page, NAME, COMPANY);

  await page.getByRole('link', { name: /^Open (?:the list|all)/ }).click();
  await expect(button(page, /^New/)).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('searchbox').fill(domain);
  await expect(button(page, 'All 1')).toBeVisible();
  await expectSound(page, NAME, COMPANY);
  await page.getByRole('link', { name: NAME }).click();

  await button(page, 'Qualified').click();
  await button(page, 'Undo').click();
  await expect(page.getByText('Undone.')).toBeVisible();
  await expect(button(page, 'New')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Make it mine').click();
  await expect(page.getByText(`${me} now owns this lead.`)).toBeVisible();

  // The note arrives, and its answer is lost.
  expectConsoleError(/ERR_FAILED.*\/notes/);
  await page.route('**/notes', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel('New note').fill(markup('note'));
  await button(page, 'Add the note').click();
  await expect(page.getByRole('alert')).toContainText('no connection');
  await page.getByRole('link', { name: 'Open the person' }).click();
  await expect(page.getByLabel('New note')).toBeHidden();
  await expectSound(page, NAME, TITLE, event.title, 'Waiting for their click');
  await expect(button(page, 'Correct')).toHaveCount(0);
  await page.goBack();
  await expect(page.getByLabel('New note')).toHaveValue(markup('note'));
  await button(page, 'Add the note').click();
  await expect(page.getByLabel('New note')).toHaveValue('');
  await expect(button(page, 'Add the note')).not.toHaveAttribute('aria-disabled');
  await expect(page.getByRole('region', { name: 'Notes' }).getByRole('listitem')).toContainText([me]);
  await expect(button(page, 'Delete')).toHaveCount(1);
  await expectSound(page, MESSAGE, SOURCE, markup('note'), `3 people from ${COMPANY}: 1 asked for a demo.`);

  await page.getByRole('link', { name: 'Open the company' }).click();
  await expect(page.getByRole('definition')).toHaveText(['3', '0', '0', '1']);
  await expectSound(page, NAME, COMPANY, TITLE);

  await page.goto(`/events/${event.slug}/results`);
  await expectSound(page, SOURCE, 'The busiest was');
  const sources = page.getByRole('region', { name: 'By campaign source' });
  await sources.getByRole('button', { name: 'Show the table' }).click();
  await expect(sources.getByRole('cell')).toHaveText([SOURCE, '3', '0', '1']);
});

test('an admin corrects a person, hands over their data and erases them', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/400.*\/correct/);
  const email = `${uniqueName('guest')}@yahoo.co.id`;
  await requestDemo(stack, email);
  await signInAs('admin');
  await page.goto('/people');
  await page.getByRole('searchbox').fill(email);
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectSound(page, email, NAME, COMPANY, TITLE);
  await page.getByRole('link', { name: NAME }).click();

  await button(page, 'Correct').click();
  await page.getByLabel('Name').fill('Guest 1');
  await page.getByLabel('Phone').fill('12');
  await button(page, 'Correct 1 record').click();
  await expect(page.getByLabel('Phone')).toHaveAccessibleDescription(/6 to 17 digits/);
  await page.getByLabel('Phone').fill('+65 6123 4567');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Guest 1');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download everything').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    email,
    leads: [{ full_name: 'Guest 1', phone: '+6561234567', message: MESSAGE }],
  });

  await button(page, 'Erase…').click();
  await expect(page.getByRole('dialog')).toContainText('Demo of Orca Security');
  await expect(button(page, 'Erase them for good')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('checkbox').check();
  await button(page, 'Erase them for good').click();
  await page.getByRole('searchbox').fill(email);
  await expect(page.getByText('Nobody matches')).toBeVisible();
});
