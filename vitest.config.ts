import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // A time-out only ends a test that is stuck; none measures speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    env: { TZ: 'UTC' },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{client,server,shared,infra,k6}/**/*.test.{ts,tsx}'] } },
      { extends: true, test: { name: 'integration', include: ['tests/**/*.test.{ts,tsx}'] } },
    ],
  },
});
