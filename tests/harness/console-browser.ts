import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { StaffRole } from '#shared/contracts/staff.ts';
import { test as base, expect } from './browser.ts';
import { signIn, type SignedIn } from './console.ts';

/** For the console's screens: `page.goto('/events')` goes to the console. */
export const test = base.extend<{ signInAs: (role: StaffRole) => Promise<SignedIn> }>({
  baseURL: ({ stack }, provide) => provide(stack.consoleUrl),
  signInAs: ({ stack, context }, provide) =>
    provide(async (role) => {
      const signedIn = await signIn(stack, role);
      await context.addCookies([{ ...signedIn.cookie, url: stack.consoleUrl, httpOnly: true }]);
      return signedIn;
    }),
});

export async function expectAccessible(page: Page): Promise<void> {
  // Tried again, since it may catch the moment between one screen and the script of the next.
  await expect(async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  }).toPass({ timeout: 30_000 });
}

export { expect };
