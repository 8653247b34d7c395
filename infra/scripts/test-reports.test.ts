import { expect, test } from 'vitest';
import { tallyPlaywright, tallyVitest, verdict } from './test-reports.ts';

test('a Vitest report is counted over all of its files, and skipped tests are named', () => {
  const file = (...statuses) => ({
    assertionResults: statuses.map((status) => ({ fullName: `is ${status}`, status })),
  });
  const tally = tallyVitest({ testResults: [file('passed', 'failed'), file('passed', 'skipped', 'todo')] });
  expect(tally).toEqual({ passed: 2, failed: 1, skipped: ['is skipped', 'is todo'] });
});

test('a Playwright report is counted through nested suites, and a flaky test is a failure', () => {
  const spec = (status) => ({ title: `is ${status}`, tests: [{ status }] });
  const report = { suites: [{ specs: [spec('expected')], suites: [{ specs: [spec('flaky'), spec('skipped')] }] }] };
  expect(tallyPlaywright(report)).toEqual({ passed: 1, failed: 1, skipped: ['is skipped'] });
});

test('a skip is reported on a developer machine and fails where skips are not allowed', () => {
  const tallies = [
    { passed: 3, failed: 0, skipped: [] },
    { passed: 0, failed: 0, skipped: ['browser tests'] },
  ];
  expect(verdict(tallies, true)).toEqual({ line: '3 passed, 0 failed, 1 skipped', success: true });
  expect(verdict(tallies, false)).toEqual({ line: '3 passed, 1 failed', success: false });
});
