import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createLull } from './lull.ts';

test.each([
  ['they stop', 0, 50],
  ['its patience ends', 5, 5],
])('waits while requests keep arriving, until %s', async (_name, turnTakes, expected) => {
  let turns = 0;
  let waited: number | undefined;
  const lull = createLull(() => turns * turnTakes);
  const ended = lull.next().then(() => (waited = turns));
  for (; turns < 50; turns++) {
    lull.noteArrival();
    await nextTurn();
  }
  await ended;
  expect(waited).toBe(expected);
});
