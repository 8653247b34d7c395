import { By, until, type WebDriver } from 'selenium-webdriver';
import { expect, test } from '#tests/harness/browser.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { startWebKit } from '#tests/harness/webkit.ts';

const PATIENCE = 30_000;

let webkit: Awaited<ReturnType<typeof startWebKit>>;
let driver: WebDriver;
test.beforeAll(async () => {
  test.setTimeout(600_000);
  webkit = await startWebKit();
  driver = webkit.driver;
});
test.afterAll(() => webkit?.stop());

const find = (locator: By) => driver.wait(until.elementLocated(locator), PATIENCE);
const shown = (selector = 'body') =>
  expect.poll(() => driver.executeScript('return document.querySelector(arguments[0])?.innerText ?? ""', selector));

async function visit(url: string) {
  await driver.get(url);
  await find(By.css('html[data-ready]:not(:has(gw-island:not([data-awake])))'));
}

async function click(locator: By) {
  const element = await find(locator);
  await driver.wait(until.elementIsEnabled(element), PATIENCE);
  await driver.executeScript('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', element);
  await element.click();
}
const press = (name: string) => click(By.xpath(`//button[normalize-space()="${name}"]`));

async function type(values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await (await find(By.name(name))).sendKeys(value);
}

test('in WebKit, a visitor registers, confirms by mail and cancels', async ({ stack }) => {
  const event = await stack.publishEvent({ max_participants: 10 });
  const email = uniqueEmail();
  await visit(`${stack.url}/events/${event.slug}`);
  await press('Register Now');
  await type({ fullname: 'Sari', company_organization: 'PT Contoh', job_title: 'CISO', business_email: email });
  await expect
    .poll(() => driver.executeScript('return performance.getEntriesByType("resource").map(({ name }) => name).join()'))
    .toContain(`check-email?email=${encodeURIComponent(email)}`);
  await press('Register');
  await shown('dialog[open]').toContain('Registration Successful!');
  await press('Great!');
  await shown().toContain('9 of 10 slots available');

  await visit((await stack.mailbox.waitFor(email)).link('/events/confirm/'));
  await shown().toContain('Registration Confirmed!');
  await shown().toMatch(/\w+ \d\d \d{4}, \d+:\d\d [AP]M WIB/);

  await visit((await stack.mailbox.waitFor(email, { subject: 'You are confirmed' })).link('/events/cancel/'));
  await press('Cancel my registration');
  await shown().toContain('Registration Cancelled');
});

test('in WebKit, a lead keeps its text through Back and a reload, and is sent', async ({ stack }) => {
  const email = uniqueEmail();
  await visit(`${stack.url}/become-partner`);
  await type({
    full_name: 'Budi',
    phone: '0812 3456 7890',
    email,
    company: 'PT Contoh',
    job_title: 'CEO',
    message: 'Hello',
  });
  await click(By.name('consent'));
  await click(By.linkText('privacy notice'));
  await driver.wait(until.urlContains('/privacy'), PATIENCE);
  await driver.navigate().back();
  await driver.wait(until.urlContains('/become-partner'), PATIENCE);
  await driver.navigate().refresh();
  await find(By.css('gw-island[data-awake]'));
  await press('Submit Application');
  await shown('dialog[open]').toContain('we will contacting you');
  const { stdout } = await stack.cli(['export', 'partners', '--json']);
  expect(JSON.parse(stdout)).toContainEqual(expect.objectContaining({ email, message: 'Hello' }));
});
