import { expect, test } from 'vitest';
import { createSlowLane, REQUESTS_A_WINDOW, SLOW_LANE_PER_TURN } from './slow-lane.ts';

test("handles a flood's excess a few in each turn, everyone else at once, and drops nothing", async () => {
  let now = 0;
  const handledByTurn: number[] = [];
  const next = async () => void handledByTurn.push(handled.length);
  const lane = createSlowLane({ noteArrival: () => undefined, next }, () => now);
  const handled: string[] = [];
  const send = (client: string) => lane(client, () => handled.push(client) > 0);

  for (let n = 0; n < REQUESTS_A_WINDOW + 100; n++) send('flood');
  send('other');
  expect(handled.indexOf('other')).toBe(REQUESTS_A_WINDOW);
  await expect.poll(() => handled.length).toBe(REQUESTS_A_WINDOW + 101);
  expect(handledByTurn).toHaveLength(100 / SLOW_LANE_PER_TURN);

  now = 1000;
  send('flood');
  expect(handled).toHaveLength(REQUESTS_A_WINDOW + 102);
});
