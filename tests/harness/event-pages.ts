import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page, type Route } from '@playwright/test';
import { projectPath } from '#infra/scripts/project.ts';

export type Registrant = { email: string; name?: string; phone?: string };

/** Waits until the page's script has started and its islands are awake. */
export async function ready(page: Page): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-ready');
  await expect(page.locator('gw-island:not([data-awake])')).toHaveCount(0);
}

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await ready(page);
}

export const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });

export const registrationCard = (page: Page): Locator =>
  page.getByRole('region', { name: 'Registration', exact: true });

export const eventCard = (page: Page, slug: string): Locator =>
  page.getByRole('listitem').filter({ has: page.locator(`a[href="/events/${slug}"]`) });

/** Opens the form on an event's own page. */
export async function openForm(page: Page, opener = 'Register Now'): Promise<Locator> {
  const card = registrationCard(page);
  await button(card, opener).click();
  await expect(card.getByLabel('Full Name')).toBeVisible();
  return card;
}

export async function fillForm(form: Locator, { email, name = 'Sari Dewi', phone = '' }: Registrant): Promise<void> {
  await form.getByLabel('Full Name').fill(name);
  await form.getByLabel('Company/Organization').fill('PT Contoh');
  await form.getByLabel('Job Title').fill('Security Lead');
  await form.getByLabel('Mobile Phone').fill(phone);
  await form.getByLabel('Business Email').fill(email);
}

/** Fills the form and, where a script runs, lets the duplicate check finish: it disables the button for a moment. */
export async function fillAndSettle(form: Locator, registrant: Registrant): Promise<void> {
  const page = form.page();
  const scripted = (await page.locator('html[data-ready]').count()) > 0;
  const checked = scripted ? page.waitForResponse(/check-email/) : undefined;
  await fillForm(form, registrant);
  await checked;
}

/** The outcome of a form: a dialog where a script runs, and a notice in the page where none does. */
export const outcomeOf = (page: Page): Locator =>
  page.getByRole('alertdialog').or(registrationCard(page).getByRole('status'));

/** Keeps matching requests from the server until released. */
export async function holdRequests(page: Page, url: RegExp): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** Stops the page's timers, which from then on move only by `page.clock.runFor`. Needs `page.clock.install` first. */
export async function freezeTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}

/** Takes over the request for the islands' script. Its name is a hash, so it is known by what it holds. */
export function routeIslands(page: Page, handle: (route: Route) => unknown): Promise<unknown> {
  const folder = projectPath('dist/client/assets/chunks');
  const name = readdirSync(folder).find(
    (file) => file.endsWith('.js') && readFileSync(join(folder, file), 'utf8').includes('<font'),
  );
  return page.route(`**/${name}`, handle);
}
