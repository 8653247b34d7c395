import { expect, test } from '#tests/harness/browser.ts';
import {
  button,
  eventCard,
  fillAndSettle,
  fillForm,
  freezeTime,
  holdRequests,
  openForm,
  registrationCard,
  routeIslands,
  visit,
} from '#tests/harness/event-pages.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const UNLIMITED = '/events/cloud-security-meetup';
const DUPLICATE = 'Email ini sudah terdaftar untuk event ini';

async function formOf(page, path = UNLIMITED) {
  await visit(page, path);
  return openForm(page);
}

test('ties each error to its field, focuses the first, and clears one when its field is edited', async ({ page }) => {
  const form = await formOf(page);
  await expect(form.getByLabel('Full Name')).toBeFocused();
  await form.getByLabel('Full Name').fill('   ');
  await button(form, 'Register').click();
  await expect(form.getByRole('alert')).toHaveText([
    'Full name is required',
    'Business email is required',
    'Company/Organization is required',
    'Job title is required',
  ]);
  await expect(form.getByLabel('Full Name')).toBeFocused();
  await expect(form.getByLabel('Job Title')).toHaveAccessibleDescription('Job title is required');

  await form.getByLabel('Job Title').fill('CISO');
  await expect(form.getByRole('alert')).toHaveCount(3);
  await expect(form.getByLabel('Job Title')).not.toHaveAttribute('aria-invalid');

  await fillForm(form, { email: 'sari@example', phone: '+1 202 555 0100' });
  for (const [label, limit] of [
    ['Full Name', 100],
    ['Company/Organization', 150],
    ['Job Title', 100],
  ] as const) {
    await expect(form.getByLabel(label)).toHaveAttribute('maxlength', String(limit));
    // Autofill, like this, is not held to maxlength.
    await form
      .getByLabel(label)
      .evaluate((input: HTMLInputElement, text) => (input.value = text), 'x'.repeat(limit + 1));
  }
  await button(form, 'Register').click();
  await expect(form.getByRole('alert')).toHaveText([
    'Full name must not exceed 100 characters',
    'Please enter a valid email address',
    'Company/Organization must not exceed 150 characters',
    'Job title must not exceed 100 characters',
    'Please enter a valid Indonesian phone number',
  ]);
  await expect(form.getByText('Indonesian phone number format (optional)')).toBeVisible();

  await button(form, 'Cancel').click();
  await expect(button(form, 'Register Now')).toBeFocused();
});

test('accepts names and phone numbers as people write them', async ({ page, stack }) => {
  await visit(page, UNLIMITED);
  for (const [name, phone, sent] of [
    ["Nur'aini", '(021) 8350123', '0218350123'],
    ['Sukarno', '\u202D+62 812 3456 7890\u202C', '+6281234567890'],
    ['陈伟', '', null],
  ] as const) {
    const form = await openForm(page);
    const email = uniqueEmail();
    await fillAndSettle(form, { email, name, phone });
    const request = page.waitForRequest(/\/register$/);
    await button(form, 'Register').click();
    expect((await request).postDataJSON()).toEqual({
      fullname: name,
      mobile_phone: sent,
      business_email: email,
      company_organization: 'PT Contoh',
      job_title: 'Security Lead',
      accept_unverified: true,
    });
    await button(page, 'Great!').click();
    const { stdout } = await stack.cli(['erase', email, '--json']);
    expect(stdout).toContain(name);
  }
});

test('checks a well-formed address 500 ms after typing stops, and asks for patience meanwhile', async ({ page }) => {
  await page.clock.install();
  const form = await formOf(page);
  const release = await holdRequests(page, /check-email/);
  const asked: (string | null)[] = [];
  page.on('request', (request) => {
    if (request.url().includes('check-email')) asked.push(new URL(request.url()).searchParams.get('email'));
  });
  await freezeTime(page);

  for (const [typed, pause] of [
    ['sari@example', 2000],
    ['sari@example.co', 499],
    ['sari+cloud@example.co.id', 499],
  ] as const) {
    await form.getByLabel('Business Email').fill(typed);
    await page.clock.runFor(pause);
  }
  await expect(button(form, 'Register')).toBeEnabled();
  await page.clock.runFor(1);
  await expect(form.getByRole('status')).toHaveText('Checking email availability...');
  await expect(button(form, 'Register')).toBeDisabled();
  await expect.poll(() => asked).toEqual(['sari+cloud@example.co.id']);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('alertdialog', { name: 'Please wait' })).toContainText('Checking email availability...');
  await page.keyboard.press('Escape');
  await expect(form.getByLabel('Business Email')).toBeFocused();
  release();
  await expect(button(form, 'Register')).toBeEnabled();
});

test('blocks a duplicate, and ignores a late answer about an earlier address', async ({ page, stack }) => {
  const { body } = await stack.api(`/api${UNLIMITED}`);
  const { email: taken } = await stack.register(body.data.id);
  const form = await formOf(page);
  const emailField = form.getByLabel('Business Email');

  const release = await holdRequests(page, /check-email.*earlier/);
  const asked = page.waitForRequest(/check-email/);
  await fillForm(form, { email: 'earlier@example.com' });
  const late = await asked;
  await emailField.fill(taken);
  await expect(emailField).toHaveAccessibleDescription(DUPLICATE);
  release();
  await (await late.response())?.finished();

  await emailField.press('Enter');
  await expect(form.getByText(DUPLICATE)).toBeVisible();
  await expect(button(form, 'Register')).toBeDisabled();
  await expect(page.getByRole('alertdialog')).toBeHidden();
});

test('does not warn about a new address when a late answer finds the earlier one taken', async ({ page, stack }) => {
  const { body } = await stack.api(`/api${UNLIMITED}`);
  const { email: taken } = await stack.register(body.data.id, { business_email: `taken.${uniqueEmail()}` });
  const form = await formOf(page);

  const release = await holdRequests(page, /check-email.*taken/);
  const asked = page.waitForRequest(/check-email/);
  await fillForm(form, { email: taken });
  const late = await asked;
  await fillAndSettle(form, { email: uniqueEmail() });
  release();
  expect(await (await late.response())?.json()).toMatchObject({ exists: true });

  await button(form, 'Register').click();
  await expect(page.getByRole('alertdialog', { name: 'Registration Successful!' })).toBeVisible();
});

test('keeps what was typed through a failed check and a failed registration', async ({ page, expectConsoleError }) => {
  expectConsoleError(/status of (500|409)/);
  await page.route(/check-email|\/register$/, (route) => route.fulfill({ status: 500 }));
  const form = await formOf(page);
  await fillAndSettle(form, { email: uniqueEmail() });
  await button(form, 'Register').click();
  const failure = page.getByRole('alertdialog', { name: 'Registration Failed' });
  await expect(failure).toContainText('Registration failed. Please try again.');
  await button(failure, 'OK').click();

  const json = { status: false, code: 'conflict', error: 'Only <b>invited</b> guests' };
  await page.route(/\/register$/, (route) => route.fulfill({ status: 409, json }));
  await button(form, 'Register').click();
  await expect(failure).toContainText('Only <b>invited</b> guests');
  await button(failure, 'OK').click();
  await expect(form.getByLabel('Full Name')).toHaveValue('Sari Dewi');
});

test('offers the waiting list, with the form still filled, to someone who just missed the last seat', async ({
  page,
  stack,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 409/);
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const form = await formOf(page, `/events/${event.slug}`);
  await fillAndSettle(form, { email: uniqueEmail() });
  await stack.register(event.id);

  await button(form, 'Register').click();
  await expect(page.getByRole('alertdialog')).toContainText('Sorry, this event is fully booked.');
  await button(page, 'OK').click();
  await expect(button(form, 'Fully Booked')).toBeDisabled();
  await button(form, 'Join the waiting list').click();
  await expect(page.getByRole('alertdialog', { name: 'You are on the waiting list' })).toBeVisible();
});

test('registers from the list in a modal, by keyboard alone, and shows the seat taken', async ({ page, stack }) => {
  const event = await stack.publishEvent({ max_participants: 5 });
  const card = eventCard(page, event.slug);
  await expect.poll(async () => (await page.request.get('/events')).text()).toContain(event.slug);
  const release = await holdRequests(page, /\/register$/);
  await visit(page, '/events');
  const modal = page.getByRole('dialog', { name: 'Register for Event' });

  await button(card, 'Register').press('Enter');
  await expect(modal.getByRole('heading', { name: event.title })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(card, 'Register')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(modal.getByLabel('Full Name')).toBeFocused();
  const checked = page.waitForResponse(/check-email/);
  for (const text of ['Sari', uniqueEmail(), 'PT Contoh', 'CISO']) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  }
  await checked;
  await expect(button(modal, 'Register')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(button(modal, 'Registering...')).toBeDisabled();
  await expect(modal.getByLabel('Job Title')).toBeDisabled();
  await expect(button(modal, 'Cancel')).toBeDisabled();
  for (const _twice of [1, 2]) await page.keyboard.press('Escape');
  release();

  await expect(page.getByRole('heading', { name: 'Registration Successful!' })).toBeFocused();
  await expect(page.getByLabel('Full Name')).toHaveValue('');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(modal).toBeHidden();
  await expect(card).toContainText('4 slots available');
  await expect(button(card, 'Register')).toBeFocused();
});

test('keeps what was typed before the script arrived', async ({ page }) => {
  const release = await holdRequests(page, /\.js$/);
  await page.goto(`${UNLIMITED}?form=register`, { waitUntil: 'commit' });
  const form = registrationCard(page);
  await fillForm(form, { email: uniqueEmail() });
  const checked = page.waitForResponse(/check-email/);
  release();
  await checked;
  await button(form, 'Register').click();
  await expect(page.getByRole('alertdialog', { name: 'Registration Successful!' })).toBeVisible();
});

test('posts the form plainly when its script cannot be loaded', async ({ page, expectConsoleError }) => {
  expectConsoleError(/ERR_FAILED/);
  await routeIslands(page, (route) => route.abort());
  await page.goto(UNLIMITED);
  const form = await openForm(page);
  await fillForm(form, { email: uniqueEmail() });
  await button(form, 'Register').click();
  await expect(form.getByRole('status')).toContainText('Registration Successful!');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('leads from the list to the form, and shows errors with the typed values kept', async ({
    page,
    expectConsoleError,
  }) => {
    expectConsoleError(/status of 400/);
    await page.goto('/events');
    await button(eventCard(page, 'cloud-security-meetup'), 'Register').click();
    const form = registrationCard(page);
    await fillForm(form, { email: 'sari@', name: `Nur'aini "<b>"`, phone: '12345' });
    await button(form, 'Register').click();

    await expect(form.getByRole('alert')).toHaveText([
      'Please enter a valid email address',
      'Please enter a valid Indonesian phone number',
    ]);
    await expect(form.getByLabel('Business Email')).toBeInViewport();
    await expect(form.getByLabel('Full Name')).toHaveValue(`Nur'aini "<b>"`);
    await expect(form.getByLabel('Mobile Phone')).toHaveValue('12345');
  });

  test('says so when the last seat went while the form was open', async ({ page, stack, expectConsoleError }) => {
    expectConsoleError(/status of 409/);
    const event = await stack.publishEvent({ max_participants: 1 });
    await page.goto(`/events/${event.slug}`);
    const form = await openForm(page);
    await fillForm(form, { email: uniqueEmail() });
    await stack.register(event.id);
    await button(form, 'Register').click();
    await expect(form.getByRole('alert')).toContainText('Sorry, this event is fully booked.');
    await expect(button(form, 'Fully Booked')).toBeDisabled();
  });
});
