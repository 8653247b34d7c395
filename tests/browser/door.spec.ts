import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import express from 'express';
import sharp from 'sharp';
import { requireProgram } from '#infra/scripts/programs.ts';
import { serveApp } from '#server/console/serve-app.ts';
import { packageRoot } from '#server/platform/package-root.ts';
import { qrText, shortCode } from '#shared/rules/ticket.ts';
import { watchForErrors } from '#tests/harness/browser.ts';
import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import type { SignedIn } from '#tests/harness/console.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
test.use({ ...PHONE, stackOptions: { mode: 'real', console: true, env: { SAMPLE_CONTENT: 'off' } } });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const head = (page: Page) => page.locator('header');
const answer = (page: Page) => page.getByRole('alertdialog');
// A welcome leaves the screen by itself, and this line stays.
const lastScan = (page: Page) => page.locator('section[aria-label="Last scan"]');
const isInstalled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function scan(page: Page, text: string, end = 'Enter') {
  await page.keyboard.type(text);
  await page.keyboard.press(end);
}

async function doorWith(stack: Stack, staff: SignedIn, names: string[], fields = {}) {
  const event = await stack.publishEvent(fields);
  const guests = [];
  for (const full_name of names) {
    const guest = { full_name, email: uniqueEmail(), mail: false };
    const { id } = (await staff.call('POST', `/events/${event.slug}/guests`, guest)).body;
    const [{ ticket }] = await stack.query('select ticket from registrations where id = $1', [id]);
    guests.push({ id: String(id), ticket, qr: qrText(event.id, ticket) });
  }
  const scans = () =>
    stack.query('select * from check_ins where event_id = $1 and undone_at is null order by scanned_at', [event.id]);
  return { ...event, guests, scans };
}

async function volunteerOn(context: BrowserContext, staff: SignedIn, slug: string, button = 'Open the door screen') {
  const email = uniqueEmail('volunteer');
  const { url } = (await staff.call('POST', `/events/${slug}/door/volunteers`, { email })).body;
  const page = await context.newPage();
  await page.goto(url);
  await press(page, button);
  await expect(page.getByRole('searchbox')).toBeVisible();
  return { page, email };
}

/** All that IndexedDB holds, as text. */
const onPhone = async (context: BrowserContext) =>
  JSON.stringify((await context.storageState({ indexedDB: true })).origins);

test('the camera reads the ticket in the real mail, once while it is held in view, with no outside host', async ({
  stack,
  signInAs,
  launchOptions,
  request,
}, testInfo) => {
  const staff = await signInAs('marketing');
  const door = await doorWith(stack, staff, []);
  const email = uniqueEmail();
  await staff.call('POST', `/events/${door.slug}/guests`, { full_name: 'Tamu Satu', email, mail: true });
  const { attachments } = await stack.mailbox.waitFor(email, { subject: 'You are confirmed' });
  const film = testInfo.outputPath('ticket.mjpeg');
  const png = attachments.find(({ mimeType }) => mimeType === 'image/png')!.content;
  const grey = { background: '#888' };
  writeFileSync(
    film,
    await sharp(png)
      .rotate(12, grey)
      .resize(640, 480, { fit: 'contain', ...grey })
      .jpeg()
      .toBuffer(),
  );

  const camera = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`];
  // The headless shell gives no camera.
  const executablePath = await requireProgram('chromium');
  const browser = await chromium.launch({
    ...launchOptions,
    executablePath,
    args: [...launchOptions.args!, ...camera],
  });
  try {
    const context = await browser.newContext(PHONE);
    const errors = watchForErrors(context);
    const origins = new Set<string>();
    context.on('request', (each) => origins.add(new URL(each.url()).origin));
    const { page } = await volunteerOn(context, staff, door.slug);
    expect(page.url()).toBe(`${stack.consoleUrl}/door/${door.slug}`);
    await context.grantPermissions([]);
    await press(page, 'Camera');
    await expect(page.getByRole('alert')).toContainText('The camera is blocked');
    await context.grantPermissions(['camera']);
    await press(page, 'Camera');
    await expect(lastScan(page)).toContainText('Welcome: Tamu Satu');
    // A second reading would say "Already in", which does not go by itself.
    await expect(answer(page)).toBeHidden();
    await expect(head(page)).toContainText('1 of 1 inOnline · all scans sent');
    expect(await door.scans()).toHaveLength(1);
    expect([errors, [...origins]]).toEqual([[], [stack.consoleUrl]]);
  } finally {
    await browser.close();
  }

  const allowed = async (url: string) => {
    const headers = (await request.get(url)).headers();
    return [headers['permissions-policy'].split(',')[0], headers['content-security-policy'].includes('unsafe-eval')];
  };
  expect(await allowed('/door/any')).toEqual(['camera=(self)', true]);
  for (const url of ['/events', '/doorway', stack.url]) expect(await allowed(url)).toEqual(['camera=()', false]);
});

test('two phones go offline, reload, admit one ticket and return: both scans are kept, and staff see them', async ({
  page,
  browser,
  stack,
  signInAs,
}) => {
  const staff = await signInAs('marketing');
  const door = await doorWith(stack, staff, ['José Nguyễn', 'Tamu Dua']);
  const phones = [];
  for (const count of [0, 1]) {
    const context = await browser.newContext(PHONE);
    const phone = { context, ...(await volunteerOn(context, staff, door.slug)) };
    await isInstalled(phone.page);
    await context.setOffline(true);
    await phone.page.reload();
    await expect(head(phone.page)).toContainText('0 of 2 inOffline');
    if (count === 0) await scan(phone.page, door.guests[0].qr);
    else {
      await phone.page.getByRole('searchbox').fill('jose ngueyn');
      await phone.page.getByRole('button', { name: 'José Nguyễn' }).click();
    }
    await expect(lastScan(phone.page)).toContainText('Welcome: José Nguyễn');
    await phone.page.reload();
    await expect(head(phone.page)).toContainText('1 of 2 inOffline · 1 scan waits');
    phones.push(phone);
  }
  const [first, second] = phones;
  await press(first.page, 'Walk-in');
  await expect(first.page.getByRole('dialog')).toContainText('This needs a signal');
  const otherTab = await first.context.newPage();
  await otherTab.goto(`${stack.consoleUrl}/door`);
  await expect(head(otherTab)).toContainText('1 scan waits');
  const cached = await otherTab.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => new URL(url).pathname),
  );
  expect(cached.filter((path) => !path.startsWith('/assets/'))).toEqual(['/door']);

  // Their sessions end meanwhile.
  await stack.query('delete from sessions where event_id = $1', [door.id]);
  for (const phone of phones) {
    await phone.context.setOffline(false);
    await expect(head(phone.page)).toContainText('1 of 2 inOnline · all scans sent');
  }
  await expect(second.page.getByText('Already in: José Nguyễn').first()).toBeAttached();
  expect((await door.scans()).map(({ staff_email }) => staff_email)).toEqual([first.email, second.email]);

  await page.goto(`/events/${door.slug}/door`);
  const rows = page.getByRole('row', { name: 'José Nguyễn' });
  await expect(rows).toContainText([first.email, second.email]);
  await expectAccessible(page);
  await press(page, 'Undo this scan');
  await expect(rows).toHaveCount(0);
  await press(page, `Remove ${second.email}`);
  await press(page, 'Remove the volunteer');
  await expect(second.page.getByText('This door is not open to you')).toBeVisible();
  expect(await onPhone(second.context)).not.toContain('Tamu Dua');

  expect(await onPhone(first.context)).toContain('Tamu Dua');
  await stack.query(
    `update events set registration_deadline = now() - interval '13 h', event_date = now() - interval '13 h' where id = $1`,
    [door.id],
  );
  await expect(otherTab.getByText('This event is over')).toBeVisible();
  expect(await onPhone(first.context)).not.toContain('Tamu Dua');
  for (const { context } of phones) await context.close();
});

test('the door gives every answer, is corrected by core, and seats people while there is room', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 40[09]|ERR_FAILED/);
  const staff = await signInAs('marketing');
  const door = await doorWith(stack, staff, ['Tamu Satu', 'Tamu Dua'], { max_participants: 3 });
  const [one, two] = door.guests;
  const held = await stack.register(door.id);
  await page.goto(`/events/${door.slug}/door`);
  await press(page, 'Add a volunteer');
  await page.getByLabel('Email address').fill(uniqueEmail());
  await press(page, 'Add, and mail their link');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(new RegExp(`/door/${door.slug}#.`));
  await press(page, 'Close');
  await page.getByRole('link', { name: 'Open the door screen' }).click();

  const search = page.getByRole('searchbox');
  await search.fill('left over ');
  await scan(page, one.qr, 'Tab');
  await expect(lastScan(page)).toContainText('Welcome: Tamu Satu');
  await scan(page, one.qr.toLowerCase());
  await expect(answer(page)).toContainText(
    new RegExp(`Already inTamu SatuLet in at \\d+:\\d\\d [AP]M WIB by ${staff.email}`),
  );
  await expectAccessible(page);
  await press(page, 'Undo that check-in');
  await expect(head(page)).toContainText('0 of 2 inOnline · all scans sent');
  await scan(page, qrText(door.id + 1, one.ticket));
  await expect(answer(page)).toContainText('Another event');
  await scan(page, qrText(door.id, 'ZZZZZZZZ'));
  await expect(answer(page)).toContainText('Unknown ticket');
  await press(page, 'Next guest');

  await search.fill(held.email);
  await expectAccessible(page);
  const underSecondTap = await page.getByRole('button', { name: 'Not confirmed' }).evaluate(
    (guest: HTMLElement) =>
      new Promise((resolve) => {
        new MutationObserver((_changes, observer) => {
          const admit = [...document.querySelectorAll('dialog[open] button')].find(
            (key) => key.textContent === 'Admit',
          );
          if (!admit) return;
          observer.disconnect();
          const { x, y, width, height } = admit.getBoundingClientRect();
          resolve(document.elementFromPoint(x + width / 2, y + height / 2)?.tagName);
        }).observe(document.body, { childList: true, subtree: true });
        guest.click();
      }),
  );
  expect(underSecondTap).toBe('DIALOG');
  await press(page, 'Admit');
  await expect(head(page)).toContainText('1 of 3 in');
  await press(page, 'Walk-in');
  await page.getByLabel('Name', { exact: true }).fill('Tamu Baru');
  await press(page, 'Admit');
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(/Enter one address/);
  await page.getByLabel('Email', { exact: true }).fill(uniqueEmail());
  await press(page, 'Admit');
  await press(page, 'Add a seat and admit');
  await expect(lastScan(page)).toContainText('Welcome: Tamu Baru');
  await page.keyboard.press('Escape');

  // The list is held still, so that the phone has not heard.
  await page.context().route('**/door?since=*', (route) => route.abort());
  await expect(head(page)).toContainText('Offline');
  await staff.call('POST', `/guests/${two.id}/remove`, {});
  await search.fill(shortCode(two.ticket));
  await search.press('Enter');
  await expect(answer(page)).toContainText('CancelledTamu DuaCorrection');
  await press(page, 'Undo my scan');
  await expect.poll(door.scans).toHaveLength(2);
});

test('scans outlast a 503, a signal that hangs and a sign-out, which takes the list off the phone', async ({
  page,
  context,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of (401|503)/);
  const door = await doorWith(stack, await signInAs('marketing'), ['Tamu Satu', 'Tamu Dua']);
  await page.goto('/door');
  await page.getByRole('link', { name: door.title }).click();
  await expect(head(page)).toContainText('0 of 2 in');
  await isInstalled(page);
  let hangs = true;
  await context.route(/\/api\/events\/.+\/door/, (route) => (hangs ? undefined : route.fulfill({ status: 503 })));
  await page.reload();
  await page.getByRole('searchbox').waitFor();
  await scan(page, door.guests[0].qr);
  await expect(head(page)).toContainText('1 scan waits');
  hangs = false;
  await page.reload();
  await expect(head(page)).toContainText('Offline · 1 scan waits');

  await page.goto('/events');
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await press(page, 'Menu');
  await press(page, 'Sign out');
  await expect(page.getByRole('dialog')).toContainText('1 scan from the door could not be sent');
  await press(page, 'Sign out, and keep them');
  await page.waitForURL('/sign-in');
  expect(await onPhone(context)).not.toContain('Tamu');

  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await signInAs('admin');
  await page.goto(`/door/${door.slug}`);
  await expect(head(page)).toContainText('1 of 2 inOnline · all scans sent');
  expect(await door.scans()).toHaveLength(1);
  await press(page, 'Menu');
  await press(page, 'Sign out');
  await expect(page.getByText('You are not signed in')).toBeVisible();
  expect(await onPhone(context)).not.toContain('Tamu');
});

test('a volunteer’s phone speaks Indonesian, goes straight to its event, and says when that is full or cancelled', async ({
  browser,
  stack,
  signInAs,
}) => {
  const staff = await signInAs('marketing');
  const door = await doorWith(stack, staff, ['Tamu Satu'], { max_participants: 1 });
  const context = await browser.newContext({ ...PHONE, locale: 'id-ID' });
  const { page } = await volunteerOn(context, staff, door.slug, 'Buka layar pintu masuk');
  await page.goto(stack.consoleUrl);
  await expect(head(page)).toContainText('0 dari 1 hadir');
  await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  await scan(page, door.guests[0].qr);
  await scan(page, door.guests[0].qr);
  await expect(answer(page)).toContainText(/Masuk pukul \d\d\.\d\d WIB/);
  await press(page, 'Peserta berikutnya');
  await press(page, 'Daftar di tempat');
  await page.getByLabel('Nama', { exact: true }).fill('Tamu Baru');
  await page.getByLabel('Email', { exact: true }).fill(uniqueEmail());
  await press(page, 'Izinkan masuk');
  await expect(page.getByRole('alert')).toHaveText('Acara sudah penuh. Silakan hubungi panitia.');
  await press(page, 'Tutup');
  await press(page, 'Menu');
  await press(page, 'English');
  await stack.query('update events set cancelled_at = now() where id = $1', [door.id]);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This event has been cancelled');
  await context.close();
});

test('after an upgrade of the console the door opens as it was, takes the new version, and opens that offline', async ({
  browser,
}, testInfo) => {
  const [built, upgraded] = [`${packageRoot()}/dist/console`, testInfo.outputPath('console')];
  cpSync(built, upgraded, { recursive: true });
  const [script] = /assets\/door-[\w-]+\.js/.exec(readFileSync(`${built}/door.html`, 'utf8'))!;
  renameSync(`${upgraded}/${script}`, `${upgraded}/assets/door-new.js`);
  for (const file of ['door.html', 'door-worker.js']) {
    const text = readFileSync(`${built}/${file}`, 'utf8').replaceAll(script, 'assets/door-new.js');
    writeFileSync(`${upgraded}/${file}`, text.replace('"version":"', '"version":"new'));
  }
  let served = await serveApp(built);
  const server = express()
    .use((...call) => served(...call))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const page = await browser.newPage();
  async function openedWith() {
    await page.goto(`http://127.0.0.1:${port}/door`);
    await expect(page.getByRole('heading', { name: 'Choose an event' })).toBeVisible();
    return page.locator('script').getAttribute('src');
  }
  try {
    await openedWith();
    await isInstalled(page);
    served = await serveApp(upgraded);
    expect(await openedWith()).toBe(`/${script}`);
    // The browser would look by itself, in its own time.
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect.poll(openedWith).toBe('/assets/door-new.js');
  } finally {
    server.close().closeAllConnections();
  }
  expect(await openedWith()).toBe('/assets/door-new.js');
  await page.close();
});

test('a guest whose welcome was lost on its way from core is welcomed at their next scan, and only once', async ({
  page,
  context,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/ERR_FAILED/);
  const staff = await signInAs('marketing');
  const door = await doorWith(stack, staff, []);
  await page.goto(`/door/${door.slug}`);
  await page.getByRole('searchbox').waitFor();
  await context.route('**/door?since=*', (route) =>
    route.fulfill({ json: { as_of: '2000-01-01T00:00:00Z', guests: [] } }),
  );
  await context.route('**/door/scans', async (route) => {
    await staff.call('POST', `/events/${door.slug}/door/scans`, route.request().postDataJSON());
    await route.abort();
  });
  await staff.call('POST', `/events/${door.slug}/guests`, {
    full_name: 'Tamu Satu',
    email: uniqueEmail(),
    mail: false,
  });
  const [{ ticket }] = await stack.query('select ticket from registrations where event_id = $1', [door.id]);
  await scan(page, qrText(door.id, ticket));
  await expect(answer(page)).toContainText('Unknown ticket');
  await expect.poll(door.scans).toHaveLength(1);
  await context.unrouteAll({ behavior: 'wait' });
  await expect(head(page)).toContainText('1 of 1 in');
  await scan(page, qrText(door.id, ticket));
  await expect(lastScan(page)).toContainText('Welcome: Tamu Satu');
  await scan(page, qrText(door.id, ticket));
  await expect(answer(page)).toContainText('Already in');
});
