import { expect, test } from '#tests/harness/browser.ts';
import { button, holdRequests, registrationCard, visit } from '#tests/harness/event-pages.ts';

const GREEN = 'rgb(22, 101, 52)';
const RED = 'rgb(180, 35, 24)';
const AMBER = 'rgb(138, 75, 0)';
const BLUE = 'rgb(29, 78, 216)';
const CONFIRM_CALL = /\/api\/events\/confirm\//;

const heading = (page, name) => page.getByRole('heading', { level: 1, name });

async function registered(stack, slug = 'cloud-security-meetup') {
  const { body } = await stack.api(`/api/events/${slug}`);
  const { email } = await stack.register(body.data.id);
  const mail = await stack.mailbox.waitFor(email);
  return { email, mail, confirm: mail.link('/events/confirm/'), cancel: mail.link('/events/cancel/') };
}

test('a mail scanner changes nothing; the person who then clicks is confirmed, with one mail', async ({
  page,
  request,
  stack,
}) => {
  const { email, mail, confirm, cancel } = await registered(stack);
  for (const link of mail.links.filter((url) => url.includes('/events/'))) {
    expect((await request.head(link)).status()).toBe(200);
    expect((await request.get(link)).status()).toBe(200);
  }
  const standing = await stack.api(`/api${new URL(cancel).pathname}`);
  expect(standing.body.registration_status).toBe('pending');

  const release = await holdRequests(page, CONFIRM_CALL);
  await visit(page, confirm);
  await expect(heading(page, 'Confirming Your Registration...')).toHaveCSS('color', BLUE);
  await expect(page.getByText('Please wait while we process your confirmation')).toBeVisible();
  release();
  await expect(heading(page, 'Registration Confirmed!')).toHaveCSS('color', GREEN);
  await expect(page.getByRole('main')).toContainText(/Welcome!.*confirmation email.*spam/s);
  await expect(page.getByRole('link', { name: 'View All Events' })).toHaveAttribute('href', '/events');
  await expect(page.getByRole('link', { name: /@/ })).toHaveAttribute('href', /^mailto:/);
  await expect(page.getByRole('banner').or(page.getByRole('contentinfo'))).toHaveCount(0);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);

  await page.reload();
  await expect(page.getByText('You had already confirmed, so no new email will follow.')).toBeVisible();
  // Mail leaves in order, so a second "you are confirmed" would have come before this later one.
  await registered(stack);
  await stack.mailbox.waitFor(email, { subject: /^You are confirmed/ });
  expect(await stack.mailbox.to(email)).toHaveLength(2);

  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page.getByRole('banner')).toBeVisible();
});

test('says that an unknown link has expired or is not valid', async ({ page, expectConsoleError }) => {
  expectConsoleError(/status of 404/);
  await visit(page, '/events/confirm/unknown');
  await expect(heading(page, 'Link Expired')).toHaveCSS('color', AMBER);
  await expect(page.getByText('The confirmation link has expired. Please register again for the event.')).toBeVisible();
  await expect(
    page.getByText('The confirmation link has expired or is invalid. Please try registering again.'),
  ).toBeVisible();

  expect((await page.goto('/events/cancel/unknown'))?.status()).toBe(404);
  await expect(page.getByText('This cancellation link is not valid.')).toBeVisible();
});

test('explains a failed confirmation, and can try again', async ({ page, stack, expectConsoleError }) => {
  expectConsoleError(/status of 500/);
  const { confirm } = await registered(stack);
  for (const [answer, message] of [
    [{ json: { status: false, error: 'Token already used' } }, 'Token already used'],
    [{ json: { status: false } }, 'Confirmation failed'],
    [{ status: 500 }, 'An error occurred during confirmation. Please try again or contact support.'],
  ] as const) {
    await page.route(CONFIRM_CALL, (route) => route.fulfill(answer), { times: 1 });
    await visit(page, confirm);
    await expect(heading(page, 'Confirmation Failed')).toHaveCSS('color', RED);
    await expect(page.getByText(message, { exact: true })).toBeVisible();
    await expect(page.getByText('If the problem continues, please contact support.')).toBeVisible();
  }
  await button(page, 'Try Again').click();
  await expect(heading(page, 'Registration Confirmed!')).toBeVisible();
});

test('keeps the button when cancelling fails, and will not confirm once cancelled', async ({
  page,
  stack,
  expectConsoleError,
}) => {
  expectConsoleError(/status of (500|409)/);
  const { confirm, cancel } = await registered(stack);
  await visit(page, cancel);
  await page.route(/\/api\/events\/cancel\//, (route) => route.fulfill({ status: 500 }), { times: 1 });
  await button(page, 'Cancel my registration').click();
  await expect(page.getByRole('alert')).toContainText('We could not cancel your registration.');
  await button(page, 'Cancel my registration').click();
  await expect(heading(page, 'Registration Cancelled')).toBeVisible();

  await visit(page, confirm);
  await expect(page.getByText(/^Your registration for .+ is cancelled\./)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Register again' })).toHaveAttribute(
    'href',
    /cloud-security-meetup\?form=/,
  );
});

test('says on its page and behind its links that an event was cancelled', async ({ page, stack }) => {
  const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
  const { cancel } = await registered(stack, event.slug);
  expect((await stack.cli(['events', 'cancel', event.slug])).code).toBe(0);

  await expect.poll(async () => (await page.request.get(`/events/${event.slug}`)).text()).toContain('EventCancelled');
  await visit(page, `/events/${event.slug}`);
  const card = registrationCard(page);
  await expect(card).toContainText('This event has been cancelled');
  await expect(card.getByRole('button')).toBeDisabled();
  await expect(card.getByRole('link')).toHaveCount(0);

  await visit(page, cancel);
  await expect(heading(page, 'Event Cancelled')).toBeVisible();
  await expect(page.getByText(`${event.title} has been cancelled.`)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('offers a calendar file, which like the page keeps an online event’s link to itself', async ({ page, stack }) => {
  const event = await stack.publishEvent({ event_type: 'online', join_url: 'https://meet.example.com/private-room' });
  await visit(page, `/events/${event.slug}`);
  const link = await page.getByRole('link', { name: 'Add to calendar' }).getAttribute('href');
  const invite = await (await page.request.get(String(link))).text();
  expect(invite).toContain(`SUMMARY:${event.title}`);
  expect(invite + (await page.content())).not.toContain('private-room');
});
