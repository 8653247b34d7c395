import { test as base, expect } from '#tests/harness/browser.ts';
import {
  button,
  eventCard,
  fillAndSettle,
  freezeTime,
  holdRequests,
  openForm,
  registrationCard,
  visit,
} from '#tests/harness/event-pages.ts';
import { type MinimalCore, startMinimalCore } from '#tests/harness/minimal-core.ts';
import { startStack } from '#tests/harness/stack.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const fromNow = (time) => new Date(Date.now() + time).toISOString();

// Web alone, over a minimal core whose events and faults each test sets.
let core: MinimalCore;
let web;
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  baseURL: ({}, provide) => provide(web?.url),
});
test.beforeAll(async () => {
  core = await startMinimalCore();
  web = await startStack({ mode: 'web', env: { CORE_API_URL: core.url, TZ: 'UTC' } });
});
test.afterEach(() => core.reset());
test.afterAll(() => Promise.all([web.stop(), core.stop()]));

async function visitOnceListed(page, { slug }) {
  await expect.poll(async () => (await page.request.get('/events')).text()).toContain(`/events/${slug}"`);
  await visit(page, '/events');
}

test('the list fails, is tried again, and is empty', async ({ page, startOwnStack, expectConsoleError }) => {
  expectConsoleError(/status of 503/);
  // A web that has never had a list, and so has no stale one to fall back on.
  const emptyCore = await startMinimalCore();
  const mend = emptyCore.fault('/api/events', { status: 500 });
  const fresh = await startOwnStack({ mode: 'web', env: { CORE_API_URL: emptyCore.url } });
  await visit(page, fresh.url);
  await expect(page.locator('#events').getByRole('alert')).toContainText('Failed to load events');
  await visit(page, `${fresh.url}/events`);
  await expect(page.getByRole('alert')).toContainText('Failed to load events');

  mend();
  await expect.poll(async () => (await fresh.api('/api/events/active')).status).toBe(200);
  await expect.poll(async () => (await fresh.api('/api/events/upcoming-closed')).status).toBe(200);
  const release = await holdRequests(page, /\/events$/);
  await button(page, 'Try Again').click();
  await expect(button(page, 'Try Again')).toBeDisabled();
  release();
  await expect(page.getByRole('heading', { name: 'No Events Available' })).toBeVisible();
  await expect(page.getByText('Check back later for upcoming events!')).toBeVisible();
  await expect(page.locator('#closed-events')).toHaveCount(0);
  await emptyCore.stop();
});

test('each card and page shows its event’s state, and a minimal core gets no extras', async ({ page }) => {
  const open = core.addEvent({ available_slots: '37' });
  const online = core.addEvent({ event_type: 'online', max_participants: null, available_slots: null });
  const full = core.addEvent({ available_slots: '-1' });
  const closed = core.addEvent({ registration_deadline: fromNow(-HOUR) });
  await visitOnceListed(page, open);
  await visitOnceListed(page, closed);

  for (const [event, facts, label, enabled] of [
    [open, /Offline.*Menara Contoh, Jakarta.*37 slots available/, 'Register', true],
    [online, /Online.*WIB ?AvailabilityUnlimited slots/, 'Register', true],
    [full, /Fully Booked/, 'Booked', false],
    [closed, /Registration Closed.*Registration Closed/, 'Registration Closed', false],
  ] as const) {
    const card = eventCard(page, event.slug);
    await expect(card).toContainText(facts);
    await expect(card.getByRole('button')).toHaveText([label]);
    await expect(card.getByRole('button')).toBeEnabled({ enabled });
  }
  await expect(eventCard(page, closed.slug).locator('[data-status=neutral]')).toHaveText('Registration Closed');
  await expect(page.getByRole('link', { name: 'Book a Demo' })).toHaveAttribute('href', '/#demo-form');
  await expect(page.getByRole('link', { name: 'Become a Partner' })).toHaveAttribute('href', '/become-partner');
  await expect(page.getByRole('main')).toContainText(/Why Attend.*Expert Knowledge.*Networking/);

  for (const [event, availability, label, enabled] of [
    [online, 'Unlimited slots available', 'Register Now', true],
    [full, 'Fully Booked', 'Fully Booked', false],
    [closed, '100 of 100 slots available', 'Registration Closed', false],
    [open, '37 of 100 slots available', 'Register Now', true],
  ] as const) {
    await eventCard(page, event.slug).getByRole('link').click();
    const card = registrationCard(page);
    await expect(card.getByRole('definition').last()).toHaveText(availability);
    await expect(card.getByRole('button').or(card.getByRole('link'))).toHaveText([label]);
    await expect(card.getByRole('button')).toBeEnabled({ enabled });
    const others = page.getByRole('region', { name: 'Other Upcoming Events' });
    await expect(others.getByRole('heading', { level: 3 }).first()).toBeVisible();
    await expect(others.getByRole('heading', { name: event.title, exact: true })).toHaveCount(0);
    await others.getByRole('link', { name: 'View All Events' }).click();
    await expect(page.getByRole('heading', { name: 'Why Attend' })).toBeVisible();
  }
});

test('registers and confirms through a minimal core, which is offered no resend', async ({ page }) => {
  const event = core.addEvent();
  await visit(page, `/events/${event.slug}`);
  await fillAndSettle(await openForm(page), { email: 'sari@example.com' });
  await button(registrationCard(page), 'Register').click();
  await button(page, 'Great!').click();

  const form = await openForm(page);
  await fillAndSettle(form, { email: 'sari@example.com' });
  await expect(form.getByRole('alert')).toContainText('Email ini sudah terdaftar untuk event ini');
  await expect(form.getByRole('button', { name: /again/ })).toHaveCount(0);

  await visit(page, `/events/confirm/${core.registrations.at(-1)?.token}`);
  await expect(page.getByRole('definition')).toHaveText([event.title, 'Confirmed']);
});

test('the countdown ticks down to a closed registration', async ({ page }) => {
  const event = core.addEvent({ registration_deadline: fromNow(3 * DAY) });
  const deadline = Date.parse(String(event.registration_deadline));
  await page.clock.install();
  const leave = async (time) => {
    await page.clock.setSystemTime(deadline - time);
    await page.clock.runFor(1000);
  };

  await visitOnceListed(page, event);
  await freezeTime(page);
  const card = eventCard(page, event.slug);
  for (const [time, text] of [
    [2 * DAY + 5.5 * HOUR, '2 days, 5h left'],
    [3 * HOUR + 7.5 * MINUTE, '3h 7m left'],
    [9.5 * MINUTE, '9m left'],
  ]) {
    await leave(time);
    await expect(card.locator('[data-status=warning]')).toHaveText(text);
  }
  await leave(0);
  await expect(card.locator('[data-status=error]')).toHaveText('Registration Closed');
  await expect(button(card, 'Closed')).toBeDisabled();

  await page.clock.resume();
  await leave(2 * DAY + 5.5 * HOUR);
  await card.getByRole('link').click();
  await expect(page.getByText('2 days, 5 hours left to register')).toBeVisible();
  await leave(0);
  await expect(button(registrationCard(page), 'Registration Closed')).toBeDisabled();
});

test('an event that is missing or cannot be loaded says so, with the true status', async ({ page }) => {
  core.fault('/api/events/refused', { body: { status: false } });
  core.fault('/api/events/broken', { status: 500 });
  for (const [slug, status, title] of [
    ['broken', 503, 'Failed to load event details'],
    ['refused', 404, 'Event not found'],
    ['unknown', 404, 'Event not found'],
  ] as const) {
    expect((await page.goto(`/events/${slug}`))?.status()).toBe(status);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('link', { name: 'Back to Events' })).toHaveAttribute('href', '/events');
  }
  await expect(page.getByText("The event you're looking for doesn't exist or has been removed.")).toBeVisible();
});

test('an event describes itself to search engines, and its editor’s HTML fits a phone', async ({ page }) => {
  const wide = 'x'.repeat(120);
  const event = core.addEvent({
    title: `R&D </script> ${wide}`,
    description: `<p>Q&amp;A ${'word '.repeat(60)}${wide}</p><pre>${wide}</pre><table><tr><td>${wide}</td></tr></table>`,
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, `/events/${event.slug}`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await expect(page).toHaveTitle(`${event.title} | Gardawan`);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', `Q&A${' word'.repeat(31)}…`);
  const trail = ['Home', 'Events', event.title];
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem')).toHaveText(trail);
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(scripts.map((json) => JSON.parse(json))).toMatchObject([
    {
      '@type': 'Event',
      name: event.title,
      location: {
        '@type': 'Place',
        name: event.event_location,
        address: { '@type': 'PostalAddress', streetAddress: event.event_location },
      },
    },
    { '@type': 'BreadcrumbList', itemListElement: trail.map((name) => ({ name })) },
  ]);
});

test.describe('in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('shows Jakarta’s time, and hydrates a page rendered a minute earlier', async ({ page }) => {
    const event = core.addEvent({ event_date: '2099-03-10T17:30:00Z', registration_deadline: fromNow(30 * MINUTE) });
    await page.clock.setFixedTime(Date.parse(String(event.registration_deadline)) - 28.5 * MINUTE);
    await visit(page, `/events/${event.slug}`);
    await expect(page.locator('time').first()).toHaveText('March 11 2099, 12:30 AM WIB');
    await expect(page.getByText('28 minutes left to register')).toBeVisible();
  });
});
