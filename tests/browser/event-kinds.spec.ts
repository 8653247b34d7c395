import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '#tests/harness/browser.ts';
import { daysFromNow } from '#tests/harness/content.ts';
import { button, eventCard, fillForm, openForm, ready, registrationCard, visit } from '#tests/harness/event-pages.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const HOUR = 3_600_000;
const test = base.extend<{ calls: string[] }>({
  // What the page asks of the site's /api, but for its beacons.
  calls: async ({ page }, provide) => {
    const calls: string[] = [];
    page.on('request', (request) => {
      const { pathname } = new URL(request.url());
      if (/^\/api\/(?!beacon)/.test(pathname)) calls.push(pathname);
    });
    await provide(calls);
  },
});

test('the button comes alive by the server’s clock, on a phone that is a day fast', async ({ page, stack, calls }) => {
  const opens = Math.ceil(Date.now() / 1000) * 1000 + 2 * HOUR;
  const { slug } = await stack.publishEvent({ registration_opens: new Date(opens) });
  await page.clock.install({ time: daysFromNow(1) });
  const told = page.waitForResponse('**/api/time');
  await visit(page, `/events/${slug}`);
  await (await told).finished();
  const card = registrationCard(page);
  await expect(page.getByText(/^Opens in (1h 5\dm|2h 0m)$/)).toBeVisible();
  await page.clock.fastForward(1.5 * HOUR);
  await expect(page.getByText(/^Opens in \d+m \d+s$/)).toBeVisible();
  await expect(button(card, 'Not Open Yet')).toBeDisabled();
  await page.clock.fastForward(HOUR);
  await expect(button(card, 'Register Now')).toBeEnabled();
  await expect(page.getByText(/left to register/)).toBeVisible();
  expect(calls).toEqual(['/api/time']);
});

test('a card asks the time again on waking, and an early request keeps what was typed', async ({
  page,
  stack,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 409/);
  const opens = daysFromNow(1);
  const { slug } = await stack.publishEvent({ registration_opens: opens });
  await expect.poll(async () => (await page.request.get('/events')).text()).toContain(slug);
  const told = page.waitForResponse('**/api/time');
  await visit(page, '/events');
  await (await told).finished();
  await expect(eventCard(page, slug).getByRole('link', { name: 'Remind me' })).toBeVisible();
  await page.route('**/api/time', (route) => route.fulfill({ json: { status: true, now: opens.getTime() } }));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await button(eventCard(page, slug), 'Register').click();

  const dialog = page.getByRole('dialog');
  const checked = page.waitForResponse(/check-email/);
  await fillForm(dialog, { email: uniqueEmail() });
  await checked;
  await button(dialog, 'Register').click();
  await expect(page.getByRole('alertdialog')).toContainText('Registration for this event opens on');
  await button(page, 'OK').click();
  await expect(dialog.getByLabel('Full Name')).toHaveValue('Sari Dewi');
});

test('a guest answers questions and asks for a seat at a private event', async ({
  page,
  stack,
  calls,
  expectConsoleError,
}) => {
  expectConsoleError(/status of (400|409)/);
  const { id, slug } = await stack.publishEvent({
    visibility: 'unlisted',
    approval: true,
    business_email_only: true,
    questions: [
      { key: 'clouds', label: 'Clouds', type: 'choices', options: ['AWS', 'Azure'], required: true },
      { key: 'sponsor', label: 'Share my details', type: 'consent' },
    ],
  });
  await visit(page, `/events/${slug}`);
  const form = await openForm(page, 'Request a Seat');
  await fillForm(form, { email: 'sari@gmail.com' });
  await form.getByLabel('Share my details').check();
  await button(form, 'Send Request').click();
  await expect(form.getByLabel('AWS')).toBeFocused();
  await expect(form.getByLabel('AWS')).toHaveAccessibleDescription(/Please choose at least one/);
  expect((await new AxeBuilder({ page }).include('form[data-draft]').setLegacyMode().analyze()).violations).toEqual([]);
  await form.getByLabel('Azure').check();
  await expect(form.getByRole('alert')).toHaveCount(0);

  await page.reload();
  await ready(page);
  await expect(form.getByLabel('Azure')).toBeChecked();
  await expect(form.getByLabel('Share my details')).not.toBeChecked();
  await button(form, 'Send Request').click();
  const address = form.getByLabel('Business Email');
  await expect(address).toHaveAccessibleDescription(/Please use your work email address/);
  const email = uniqueEmail();
  await address.fill(email);
  await button(form, 'Send Request').click();
  await expect(page.getByRole('alertdialog')).toContainText('We then review your request');
  expect(calls).not.toContain(`/api/events/${id}/check-email`);

  const link = async () =>
    (await stack.mailbox.to(email)).flatMap((mail) => mail.links).find((each) => each.includes('/confirm/'));
  await expect.poll(link).toBeDefined();
  await visit(page, String(await link()));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your Request Is With Us');
  await expect(page.getByRole('link', { name: 'Manage your registration' })).toHaveAttribute('href', /^\/guest\//);
});

test('a webinar says that it is happening while it can be joined, and its link can be copied', async ({
  page,
  stack,
  context,
}) => {
  const [start, end] = [daysFromNow(30), daysFromNow(30.1)];
  const { slug } = await stack.publishEvent({
    event_type: 'online',
    event_date: start,
    end_date: end,
    registration_deadline: end,
  });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await visit(page, `/events/${slug}`);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const live = page.getByText('Happening now');
  await expect(live).toBeHidden();
  await page.clock.setSystemTime(start.getTime() + HOUR);
  await expect(live).toBeVisible();
  await expect(button(registrationCard(page), 'Register Now')).toBeEnabled();
  await page.clock.setSystemTime(end.getTime() + HOUR);
  await expect(live).toBeHidden();
});
