import { setImmediate as nextTurn } from 'node:timers/promises';

const PATIENCE = 25;

/**
 * Node accepts one connection in each turn of the event loop. Long work in every turn would keep a new visitor
 * waiting behind a flood's connections for seconds, so work that has had to wait anyway lets arrivals go first.
 */
export type Lull = {
  noteArrival: () => void;
  /** Resolves after a turn in which no request arrived, or shortly if there is none. */
  next: () => Promise<void>;
};

export function createLull(now: () => number): Lull {
  let arrivals = 0;
  let coming: Promise<void> | undefined;

  async function watch(): Promise<void> {
    const until = now() + PATIENCE;
    await nextTurn();
    for (let seen = -1; seen !== arrivals && now() < until; await nextTurn()) seen = arrivals;
    coming = undefined;
  }

  return { noteArrival: () => arrivals++, next: () => (coming ??= watch()) };
}
