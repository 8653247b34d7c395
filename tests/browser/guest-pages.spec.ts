import type { Page } from '@playwright/test';
import { expect, test } from '#tests/harness/browser.ts';
import { expectAccessible } from '#tests/harness/console-browser.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const questions = [
  { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail'], required: true },
  { key: 'topics', label: 'Topics', type: 'choices', options: ['AI', 'Cloud'] },
  { key: 'sponsor', label: 'Share my details with the sponsor', type: 'consent' },
];

const linkTo = async (stack: Stack, email: string) => (await stack.mailbox.waitFor(email)).link('/invitation/');

async function invite(stack: Stack, slug: string) {
  const email = uniqueEmail();
  await stack.coreApi(`/operator/events/${slug}/invitations`, {
    body: { people: [{ email, full_name: 'Guest One' }] },
    headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
  });
  return linkTo(stack, email);
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const unfold = (page: Page, name: string) => page.locator('summary', { hasText: name }).click();

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, viewport: { width: 360, height: 740 } });

    test('an invited guest accepts, mends, withdraws a consent, offers the seat and cancels', async ({
      page,
      stack,
      expectConsoleError,
    }) => {
      expectConsoleError(/status of 400/);
      const { slug } = await stack.publishEvent({
        questions,
        blocked_domains: ['rival.example'],
        map_url: 'https://maps.example/a',
      });
      const heading = page.getByRole('heading', { level: 1 });
      const link = await invite(stack, slug);
      await page.goto(link);
      await expect(page.getByLabel('Full Name')).toHaveValue('Guest One');
      await expect(page.getByLabel('Share my details')).not.toBeChecked();
      await page.getByLabel('Company').fill('PT Contoh');
      await page.getByLabel('Job Title').fill('CISO');
      await page.getByLabel('Mobile Phone').fill('12');
      await page.getByLabel('Industry').selectOption('Retail');
      await page.getByLabel('Cloud').check();
      await page.getByLabel('Share my details').check();
      await press(page, 'Accept the invitation');
      await expect(page.getByLabel('Mobile Phone')).toHaveAttribute('aria-invalid', 'true');
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByLabel('Mobile Phone').fill('');
      await press(page, 'Accept the invitation');
      await expect(heading).toHaveText('Your Seat Is Confirmed');

      await page.goto(link);
      await page.getByRole('link', { name: 'Open your own page' }).click();
      await expect(page.getByRole('link', { name: 'Open the map' })).toBeVisible();
      await unfold(page, 'Change your details');
      await expect(page.getByLabel('Cloud')).toBeChecked();
      await page.getByLabel('Full Name').fill('Guest Two');
      await page.getByLabel('Industry').selectOption('Banking');
      if (javaScriptEnabled) {
        await page.reload();
        await unfold(page, 'Change your details');
        await expect(page.getByLabel('Full Name')).toHaveValue('Guest Two');
      }
      await press(page, 'Save changes');
      await expect(page.getByText('Your details are saved.')).toBeVisible();
      await expect(page.getByText('Guest Two', { exact: true })).toBeVisible();
      await expect(page.getByLabel('Industry')).toHaveValue('Banking');

      await press(page, 'Withdraw this consent');
      await expect(page.getByText(/^Withdrawn on/)).toBeVisible();

      const colleague = uniqueEmail('colleague');
      await unfold(page, 'Pass your seat');
      await page.getByLabel('colleague’s business email').fill('a@rival.example');
      await press(page, 'Offer them my seat');
      await expect(page.getByLabel('colleague’s business email')).toHaveAttribute('aria-invalid', 'true');
      await page.getByLabel('colleague’s business email').fill(colleague);
      await press(page, 'Offer them my seat');
      await expect(page.getByText(`You have offered your seat to ${colleague}`)).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);
      const offer = await linkTo(stack, colleague);
      await press(page, 'Take the offer back');
      await expect(page.getByText('you keep your seat')).toBeVisible();

      await unfold(page, 'Cancel your registration');
      await press(page, 'Yes, give up my seat');
      await expect(heading).toHaveText('Registration Cancelled');
      await expect(heading).toBeInViewport();

      await page.goto(offer);
      await expect(heading).toHaveText('Invitation Ended');
      await page.goto(await invite(stack, slug));
      await unfold(page, 'I cannot come');
      await press(page, 'Turn it down');
      await expect(heading).toHaveText('Thank You for Telling Us');
      expect((await page.goto('/guest/cut-short'))?.status()).toBe(404);
      await expect(heading).toHaveText('This Link Does Not Work');
    });
  });
}
