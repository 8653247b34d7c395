import { defineConfig } from '@playwright/test';

export default defineConfig<{ translated: boolean }>({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // A time-out only ends a test that is stuck; none measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { browserName: 'chromium', viewport: { width: 1440, height: 900 }, screenshot: 'only-on-failure' },
  projects: [
    { name: 'plain' },
    {
      name: 'translated',
      testMatch: ['journey', 'leads', 'registration-form', 'event-links'].map((name) => `${name}.spec.ts`),
      grepInvert: /without JavaScript/,
      use: { translated: true },
    },
  ],
});
