import type { Locator, Page } from '@playwright/test';
import { expect, test } from '#tests/harness/browser.ts';
import {
  button,
  eventCard,
  fillAndSettle,
  fillForm,
  openForm,
  registrationCard,
  routeIslands,
  visit,
} from '#tests/harness/event-pages.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const THANKS = 'we will contacting you';
const UNLIMITED = '/events/cloud-security-meetup';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 800 } });

async function fillLead(page: Page, message = 'Two clouds') {
  const [form, email] = [page.getByRole('form'), uniqueEmail()];
  const values = { full_name: 'Budi', phone: '081234567890', email, company: 'PT Contoh', job_title: 'CEO', message };
  for (const [name, value] of Object.entries(values)) await form.locator(`[name=${name}]`).fill(value);
  await form.getByRole('checkbox').check();
  return { form, email };
}
const send = (form: Locator) => form.locator('[type=submit]').click();
const success = (page: Page) => page.getByRole('alertdialog', { name: 'Success' });

async function exported(stack: Stack, what: string[], email: string) {
  const { stdout } = await stack.cli(['export', ...what, '--json']);
  return JSON.parse(stdout).filter((row) => row.email === email);
}

test.describe('when the signal drops', () => {
  test('before a field is touched, the text is kept and the next send works', async ({
    page,
    context,
    stack,
    expectConsoleError,
  }) => {
    expectConsoleError(/ERR_INTERNET_DISCONNECTED/);
    await visit(page, '/become-partner');
    await context.setOffline(true);
    const { form, email } = await fillLead(page);
    await send(form);
    await expect(page.getByRole('alertdialog')).toContainText('What you typed is kept: check your connection');
    await button(page, 'OK').click();
    await context.setOffline(false);
    await send(form);
    await expect(success(page)).toBeVisible();
    expect(await exported(stack, ['partners'], email)).toMatchObject([{ message: 'Two clouds' }]);
  });

  test('before the form’s script has come, likewise', async ({ page, context, stack, expectConsoleError }) => {
    expectConsoleError(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
    const failed = page.waitForEvent('requestfailed');
    await routeIslands(page, (route) => route.abort());
    await page.goto('/become-partner');
    await failed;
    await context.setOffline(true);
    const { form, email } = await fillLead(page);
    await send(form);
    await expect(form.getByText('We could not reach the site')).toBeVisible();
    await context.setOffline(false);
    await page.unrouteAll();
    await send(form);
    await expect(page.getByText(THANKS)).toBeVisible();
    expect(await exported(stack, ['partners'], email)).toHaveLength(1);
  });

  test('after the lead is stored, an edited resend is still one lead', async ({ page, stack, expectConsoleError }) => {
    expectConsoleError(/status of 500/);
    await visit(page, '/become-partner');
    const { form, email } = await fillLead(page);
    await page.route('**/api/partner', (route) => route.fetch().then(() => route.fulfill({ status: 500 })), {
      times: 1,
    });
    await send(form);
    await expect(page.getByRole('alertdialog')).toContainText('Please send it again');
    await button(page, 'OK').click();
    await form.getByLabel('Message').fill('Two clouds.');
    await send(form);
    await expect(success(page)).toBeVisible();
    expect(await exported(stack, ['partners'], email)).toMatchObject([{ message: 'Two clouds.' }]);
  });
});

test('a lead’s text outlasts the privacy notice and a reload, in this tab, until it is sent', async ({
  page,
  context,
}) => {
  await visit(page, '/become-partner');
  const { form, email } = await fillLead(page);
  await form.getByRole('link', { name: 'privacy notice' }).click();
  await page.waitForURL('/privacy');
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(form.getByLabel('Business Email')).toHaveValue(email);
    await expect(form.getByRole('checkbox')).toBeChecked();
  }
  const otherTab = await context.newPage();
  await visit(otherTab, '/become-partner');
  await expect(otherTab.getByLabel('Business Email')).toHaveValue('');

  await send(form);
  await expect(success(page)).toBeVisible();
  await visit(page, '/become-partner');
  await expect(form.getByLabel('Business Email')).toHaveValue('');
});

test('a half-filled registration is open again after a reload', async ({ page }) => {
  await visit(page, UNLIMITED);
  await (await openForm(page)).getByLabel('Job Title').fill('CISO');
  await page.reload();
  await expect(registrationCard(page).getByLabel('Job Title')).toHaveValue('CISO');
});

test('an early tap on Register Now does not send a draft that was left there', async ({ page, stack }) => {
  const event = await stack.publishEvent({ max_participants: 3 });
  await visit(page, `/events/${event.slug}`);
  await fillAndSettle(await openForm(page), { email: uniqueEmail() });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await routeIslands(page, (route) => released.then(() => route.continue()));
  await page.reload();
  await page.locator('html[data-ready]').waitFor();
  await button(registrationCard(page), 'Register Now').click();
  const checked = page.waitForResponse(/check-email/);
  release();
  expect(await (await checked).json()).toMatchObject({ exists: false });
  await expect(registrationCard(page).getByLabel('Full Name')).toHaveValue('Sari Dewi');
});

test('the thanks after a plain post are not shown again, and forget no later draft', async ({ page }) => {
  await visit(page, '/become-partner?sent=partner');
  await expect(page.getByText(THANKS)).toBeVisible();
  const { form, email } = await fillLead(page);
  await page.reload();
  await expect(form.getByLabel('Business Email')).toHaveValue(email);
  await expect(page.getByText(THANKS)).toBeHidden();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('4,000 Chinese characters are accepted, and a reload sends no second lead', async ({ page, stack }) => {
    await page.goto('/become-partner');
    const message = '云'.repeat(4000);
    const { form, email } = await fillLead(page, message);
    await send(form);
    await expect(page.getByText(THANKS)).toBeVisible();
    const answer = await page.reload();
    expect(answer.request().method()).toBe('GET');
    expect(await exported(stack, ['partners'], email)).toMatchObject([{ message }]);
  });

  test('a double tap for the last seat is a success', async ({ page, stack }) => {
    const event = await stack.publishEvent({ max_participants: 1 });
    await page.goto(`/events/${event.slug}`);
    const form = await openForm(page);
    await fillForm(form, { email: uniqueEmail() });
    // The browser drops the answer to the first tap.
    await page.route(
      `**/events/${event.slug}*`,
      (route) => route.fetch({ maxRedirects: 0 }).then(() => route.continue()),
      { times: 1 },
    );
    await button(form, 'Register').click();
    await expect(form.getByRole('status')).toContainText('Registration Successful!');
    expect((await stack.api(`/api/events/${event.slug}`)).body.data.available_slots).toBe(0);
  });
});

test('the duplicate warning clears when that registration ends', async ({ page, stack }) => {
  const event = await stack.publishEvent();
  const { email } = await stack.register(event.id);
  await page.clock.install();
  await visit(page, `/events/${event.slug}`);
  const form = await openForm(page);
  await fillAndSettle(form, { email });
  await expect(form.getByText('Email ini sudah terdaftar')).toBeVisible();
  await stack.cli(['guests', 'release', '--event', event.slug, '--yes']);
  await page.clock.fastForward(10_000);
  await expect(form.getByText('Email ini sudah terdaftar')).toBeHidden();
  await expect(button(form, 'Register')).toBeEnabled();
});

test('a disabled button says why, and a second Enter leaves the thanks on screen', async ({ page }) => {
  await visit(page, '/become-partner');
  await expect(button(page, 'Submit Application')).toHaveAccessibleDescription('Tick the box above to send this form.');
  const { form } = await fillLead(page);
  await form.getByLabel('Job Title').press('Enter');
  await expect(success(page)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(success(page)).toBeVisible();
});

test('a mistyped domain is questioned, and neither answer is blocked', async ({ page }) => {
  await visit(page, UNLIMITED);
  const form = await openForm(page);
  const [name] = uniqueEmail().split('@');
  await fillAndSettle(form, { email: `${name}@gamil.com` });
  const offer = form.getByRole('button', { name: `Did you mean ${name}@gmail.com?` });
  await expect(offer).toBeVisible();
  await expect(button(form, 'Register')).toBeEnabled();
  await offer.click();
  await expect(form.getByLabel('Business Email')).toHaveValue(`${name}@gmail.com`);
  await expect(offer).toBeHidden();
});

test('the campaign and the referring host outlast moving on and a reload', async ({ page, stack }) => {
  await page.goto('/privacy?utm_source=linkedin', { referer: 'http://social.example/post/1' });
  await page.locator('html[data-ready]').waitFor();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Become Partner' }).click();
  await page.waitForURL('/become-partner');
  await page.reload();
  const { form, email } = await fillLead(page);
  await send(form);
  await expect(page.getByText(THANKS)).toBeVisible();
  expect(await exported(stack, ['partners'], email)).toMatchObject([
    { utm_source: 'linkedin', referrer_host: 'social.example' },
  ]);
});

test.describe('Back', () => {
  test('returns to the same place in an article', async ({ page, stack }) => {
    const [{ slug }] = (await stack.api('/api/blog?page=1&limit=1')).body.data;
    await visit(page, `/news/${slug}`);
    await page.evaluate(() => scrollTo({ top: 700, behavior: 'instant' }));
    await page.getByRole('contentinfo').getByRole('link', { name: 'Become Partner' }).dispatchEvent('click');
    await page.waitForURL('/become-partner');
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(700);
  });

  test('closes the registration dialog, and stays on the page', async ({ page }) => {
    await visit(page, '/privacy');
    await visit(page, '/events');
    await button(eventCard(page, 'cloud-security-meetup'), 'Register').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page).toHaveURL('/events');
  });
});

test('a press on Register before its script has come opens the dialog once it has', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await routeIslands(page, (route) => released.then(() => route.continue()));
  await page.goto('/events');
  await page.locator('html[data-ready]').waitFor();
  await button(eventCard(page, 'cloud-security-meetup'), 'Register').click();
  release();
  await expect(page.getByRole('dialog', { name: 'Register for Event' })).toBeVisible();
});

test('Back to top never covers the send button', async ({ page }) => {
  await visit(page, '/become-partner');
  const backToTop = page.locator('[data-back-to-top]');
  await page.evaluate(() => scrollTo({ top: 600, behavior: 'instant' }));
  await expect(backToTop).toBeVisible();
  await button(page, 'Submit Application').evaluate((element) =>
    element.scrollIntoView({ block: 'end', behavior: 'instant' }),
  );
  await expect(backToTop).toBeHidden();
});
