import type { Locator, Page } from '@playwright/test';
import { expect, test } from '#tests/harness/browser.ts';
import { routeIslands, visit } from '#tests/harness/event-pages.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const THANKS = 'Thank for you for your response, we will contacting you';
const LEADS_EMAIL = 'hello@gardawan.example';

const FORMS = [
  {
    name: 'Request a demo',
    path: '/',
    endpoint: '**/api/contact',
    payload: (email: string) => ({
      mobile_phone: '+6561234567',
      business_email: email,
      selected_package: 'Orca Security',
      marketing_opt_in: 1,
    }),
  },
  {
    name: 'Partner application',
    path: '/become-partner',
    endpoint: '**/api/partner',
    payload: (email: string) => ({ phone: '+6561234567', email, consent: 1 }),
  },
];

const submitButton = (form: Locator) => form.locator('[type=submit]');
const dialog = (page: Page, name: string) => page.getByRole('alertdialog', { name });

async function openForm(page: Page, path: string) {
  await visit(page, path);
  const form = page.getByRole('form');
  await expect(submitButton(form)).toBeDisabled();
  return form;
}

async function fill(form: Locator, email: string) {
  await form.getByLabel('Full Name').fill(" Nur'aini 陈 ");
  await form.getByLabel('Mobile Phone').fill('+65 6123-4567');
  await form.getByLabel('Business Email').fill(email);
  await form.getByLabel('Company/Org').fill('PT Contoh');
  await form.getByLabel('Job Title').fill('CISO');
  await form.getByLabel('Message').fill('Two clouds.\nOne audit.');
  for (const select of await form.locator('select:enabled').all()) await select.selectOption('Orca Security');
  await form.getByRole('checkbox').check();
}

function recordPosts(page: Page) {
  const posts: unknown[] = [];
  page.on('request', (request) => {
    if (/\/api\/(contact|partner)$/.test(request.url())) posts.push(request.postDataJSON());
  });
  return posts;
}

test.use({ reducedMotion: 'reduce' });

for (const { name, path, endpoint, payload } of FORMS) {
  test.describe(name, () => {
    test('sends the lead while disabled and loading, then thanks the visitor and clears', async ({ page, stack }) => {
      let release = () => {};
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.route(endpoint, (route) => held.then(() => route.continue()));
      const posts = recordPosts(page);
      const email = uniqueEmail();
      const form = await openForm(page, path);
      await expect(form.locator('label', { hasText: '*' })).toHaveCount(6);
      await expect(form.getByLabel('Message')).toHaveAttribute('rows', '4');
      await expect(form.getByLabel('Business Email')).toHaveAttribute('type', 'email');
      await expect(form.getByRole('link', { name: 'privacy notice' })).toHaveAttribute('href', '/privacy');

      await fill(form, email);
      await submitButton(form).click();
      await expect(submitButton(form)).toHaveText('Loading');
      await expect(form.locator('fieldset :is(input, select, textarea, button):enabled')).toHaveCount(0);
      release();

      await expect(dialog(page, 'Success')).toContainText(THANKS);
      expect(posts).toEqual([
        {
          full_name: "Nur'aini 陈",
          company: 'PT Contoh',
          job_title: 'CISO',
          message: 'Two clouds.\nOne audit.',
          ...payload(email),
        },
      ]);
      await page.getByRole('button', { name: 'OK' }).click();
      for (const field of await form.locator('fieldset :is(input:not([type=checkbox]), select, textarea)').all())
        await expect(field).toHaveValue('');
      await expect(form.getByRole('checkbox')).not.toBeChecked();
      await expect(submitButton(form)).toBeDisabled();
      await expect(form.getByLabel('Full Name')).toBeFocused();
      await expect
        .poll(async () => (await stack.mailbox.to(LEADS_EMAIL)).filter((mail) => mail.text.includes(email)))
        .toHaveLength(1);
    });

    test('keeps what was typed when sending fails, and can be sent again', async ({ page, expectConsoleError }) => {
      expectConsoleError(/status of 500/);
      await page.route(endpoint, (route) =>
        route.fulfill({ status: 500, json: { status: false, error: 'Broken', code: 'internal' } }),
      );
      const form = await openForm(page, path);
      await fill(form, uniqueEmail());
      await submitButton(form).click();
      await expect(dialog(page, 'Error')).toContainText('Something went wrong...');
      await page.keyboard.press('Escape');
      await expect(submitButton(form)).toBeFocused();
      await expect(form.getByLabel('Company/Org')).toHaveValue('PT Contoh');
      await expect(form.getByRole('checkbox')).toBeChecked();

      await page.unroute(endpoint);
      await page.keyboard.press('Enter');
      await expect(dialog(page, 'Success')).toBeVisible();
    });

    test('names each bad field, focuses the first, sends nothing, and clears an error on editing', async ({ page }) => {
      const posts = recordPosts(page);
      const form = await openForm(page, path);
      await fill(form, 'budi@contoh');
      await form.getByLabel('Mobile Phone').fill(' ');
      await form.getByLabel('Message').fill('x'.repeat(5001));
      await submitButton(form).click();
      await expect(form.getByRole('alert')).toHaveText([
        'Mobile phone is required',
        'Please enter a valid email address',
        'Message must not exceed 5,000 characters',
      ]);
      await expect(form.getByLabel('Mobile Phone')).toBeFocused();
      await expect(form.getByLabel('Mobile Phone')).toHaveAccessibleDescription('Mobile phone is required');
      await page.keyboard.type('0');
      await expect(form.getByRole('alert')).toHaveCount(2);
      expect(posts).toEqual([]);
    });

    test.describe('without JavaScript', () => {
      test.use({ javaScriptEnabled: false });

      test('shows errors with the typed values, then accepts the corrected form', async ({
        page,
        stack,
        expectConsoleError,
      }) => {
        expectConsoleError(/status of 400/);
        const email = uniqueEmail();
        await page.goto(path);
        const form = page.getByRole('form');
        await fill(form, email);
        await form.getByLabel('Mobile Phone').fill('ask my assistant');
        await submitButton(form).click();
        await expect(form.getByLabel('Mobile Phone')).toHaveAccessibleDescription('Please enter a valid phone number');
        await expect(form.getByLabel('Business Email')).toHaveValue(email);

        await form.getByLabel('Mobile Phone').fill('0812 3456 7890');
        await submitButton(form).click();
        await expect(form.getByText(THANKS)).toBeInViewport();
        await expect(form.getByLabel('Business Email')).toHaveValue('');
        await expect
          .poll(async () => (await stack.mailbox.to(LEADS_EMAIL)).filter((mail) => mail.text.includes(email)))
          .toHaveLength(1);
      });
    });
  });
}

test('requires a message from a partner', async ({ page }) => {
  const form = await openForm(page, '/become-partner');
  await form.getByRole('checkbox').check();
  await submitButton(form).click();
  await expect(form.getByRole('alert')).toHaveText([
    'Full name is required',
    'Mobile phone is required',
    'Business email is required',
    'Company/Organization is required',
    'Job title is required',
    'Message is required',
  ]);
});

test('shows the first empty field on a phone once the product dialog is closed', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const form = await openForm(page, '/');
  await form.getByRole('checkbox').check();
  await submitButton(form).click();
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(form.getByLabel('Full Name')).toBeFocused();
  await expect(form.getByLabel('Full Name')).toBeInViewport();
});

test('asks for a product before sending a demo request, which a keyboard alone can complete', async ({ page }) => {
  const posts = recordPosts(page);
  const form = await openForm(page, '/?product=unknown');
  await form.getByLabel('Full Name').focus();
  for (const value of ['Sukarno', '081234567890', uniqueEmail(), 'PT Contoh', 'CTO', '', '']) {
    await page.keyboard.insertText(value);
    await page.keyboard.press('Tab');
  }
  for (const key of ['Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(dialog(page, 'Error')).toContainText('Please select product');
  expect(posts).toEqual([]);

  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(form.getByRole('combobox')).toBeFocused();
  for (const key of ['ArrowDown', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(dialog(page, 'Success')).toBeVisible();
  expect(posts).toMatchObject([{ selected_package: 'Orca Security', message: '' }]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test('locks and sends the product named in the address, in any letter case', async ({ page, stack }) => {
      const path = '/?product=withsecure+elements+CLOUD';
      await (javaScriptEnabled ? openForm(page, path) : page.goto(path));
      const form = page.getByRole('form');
      const email = uniqueEmail();
      await fill(form, email);
      await submitButton(form).click();
      await expect(page.getByText(THANKS)).toBeVisible();
      await expect(form.locator('select')).toBeDisabled();
      await expect(form.locator('select')).toHaveValue('WithSecure Elements Cloud');
      await expect
        .poll(async () => (await stack.mailbox.to(LEADS_EMAIL)).find((mail) => mail.text.includes(email))?.text)
        .toContain('WithSecure Elements Cloud');
    });
  });
}

test('keeps what was typed and ticked before the page became interactive', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/become-partner', { waitUntil: 'commit' });
  const form = page.getByRole('form');
  await fill(form, uniqueEmail());
  release();
  await expect(form).toHaveAttribute('novalidate');
  await submitButton(form).click();
  await expect(dialog(page, 'Success')).toBeVisible();
});

test('posts the form plainly when the script that sends it cannot be fetched', async ({
  page,
  stack,
  expectConsoleError,
}) => {
  expectConsoleError(/ERR_FAILED|dynamically imported module/);
  await routeIslands(page, (route) => route.abort());
  await page.goto('/become-partner');
  const form = page.getByRole('form');
  const email = uniqueEmail();
  await fill(form, email);
  await submitButton(form).click();
  await expect(form.getByText(THANKS)).toBeVisible();
  await expect
    .poll(async () => (await stack.mailbox.to(LEADS_EMAIL)).filter((mail) => mail.text.includes(email)))
    .toHaveLength(1);
});

test('keeps the product in the address when Book Demo is followed from the banner', async ({ page }) => {
  await openForm(page, '/?product=Orca+Security');
  await page.getByRole('main').getByRole('link', { name: 'Book Demo' }).first().click();
  await expect(page).toHaveURL('/?product=Orca+Security#demo-form');
  await expect(page.getByRole('form').locator('select')).toBeDisabled();
});
