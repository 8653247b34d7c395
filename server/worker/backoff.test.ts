import { expect, test } from 'vitest';
import { retryDelay } from './backoff.ts';

const DAY = 86_400_000;
const POLICY = { firstDelay: 5000, giveUpAfter: DAY };

test('doubles up to ten minutes', () => {
  expect([1, 2, 3, 8, 5000].map((attempt) => retryDelay(POLICY, attempt, 0, 0))).toEqual([
    5000, 10_000, 20_000, 600_000, 600_000,
  ]);
});

test('spreads retries that failed together', () => {
  expect(retryDelay(POLICY, 1, 0, 1)).toBe(4000);
});

test('gives up after a day and no sooner', () => {
  expect(retryDelay(POLICY, 9, DAY - 1, 0)).toBeDefined();
  expect(retryDelay(POLICY, 9, DAY, 0)).toBeUndefined();
});
