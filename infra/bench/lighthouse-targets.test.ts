import { expect, test } from 'vitest';
import { medianAudit, shortfalls, untilRecorded } from './lighthouse-targets.ts';

const passing = {
  performance: 99,
  accessibility: 100,
  'best-practices': 100,
  seo: 100,
  cls: 0.019,
  lcpMs: 1600,
  tbtMs: 50,
};

test('passes a page that just meets every target', () => {
  expect(shortfalls(passing)).toEqual([]);
});

test.each([
  { performance: 98 },
  { lcpMs: 1601 },
  { accessibility: 99 },
  { 'best-practices': 99 },
  { seo: 99 },
  { cls: 0.02 },
  { cls: Number.NaN },
])('fails a page with %o', (miss) => {
  expect(shortfalls({ ...passing, ...miss })).toHaveLength(1);
});

test('reports the middle run, or the worse of the two in the middle', () => {
  const runs = [99, 80, 96, 100].map((performance) => ({ ...passing, performance }));
  expect(medianAudit(runs.slice(0, 3)).performance).toBe(96);
  expect(medianAudit(runs).performance).toBe(96);
});

test('repeats a run that fails to record, but not without end', async () => {
  const failing = (times: number) => {
    let runs = 0;
    return async () => (++runs > times ? runs : Promise.reject(new Error('NO_NAVSTART')));
  };
  expect(await untilRecorded(failing(2))).toBe(3);
  await expect(untilRecorded(failing(3))).rejects.toThrow('NO_NAVSTART');
});
