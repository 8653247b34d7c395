import { setTimeout as delay } from 'node:timers/promises';
import type { Lull } from './lull.ts';

/** 400 a second, which is more than an office of 200 sends. Counted in parts, so that it cannot all come in one turn. */
export const REQUESTS_A_WINDOW = 100;
const WINDOW = 250;
export const SLOW_LANE_PER_TURN = 4;
/** Leaves time for the other processes on the machine. */
const PAUSE = 10;

/** Says whether it had anything to do. */
type Handle = () => boolean;
export type SlowLane = (client: string | undefined, handle: Handle) => void;

/**
 * Even refusing a request takes time, and hundreds in each turn of the event loop would delay every step of everyone
 * else's. So what a client sends beyond its rate is handled a few in a turn. Nothing is refused here.
 */
export function createSlowLane(lull: Lull, now: () => number): SlowLane {
  const counts = new Map<string, number>();
  const lane: Handle[] = [];
  let countedSince = now();

  async function drain(): Promise<void> {
    while (lane.length > 0) {
      await delay(PAUSE);
      await lull.next();
      for (let handled = 0; handled < SLOW_LANE_PER_TURN && lane.length > 0;) if (lane.shift()?.()) handled++;
    }
  }

  return (client, handle) => {
    if (client === undefined) return void handle();
    if (now() - countedSince >= WINDOW) {
      counts.clear();
      countedSince = now();
    }
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= REQUESTS_A_WINDOW) handle();
    else if (lane.push(handle) === 1) void drain();
  };
}
