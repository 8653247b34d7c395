import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '#server/platform/log.ts';

export type Stop = () => Promise<void>;

/** Runs `job` now and then `pause` ms after each run, never two at once. An outage is logged once, not on every run. */
export function repeat(
  name: string,
  pause: number,
  log: Logger,
  job: (stopping: AbortSignal) => Promise<unknown>,
): Stop {
  const stopping = new AbortController();

  async function loop(): Promise<void> {
    let failing = false;
    while (!stopping.signal.aborted) {
      try {
        await job(stopping.signal);
        if (failing) log.info({ job: name }, 'A timed job works again');
        failing = false;
      } catch (err) {
        if (!failing) log.warn({ err, job: name }, 'A timed job failed and will be tried again');
        failing = true;
      }
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const finished = loop();
  return () => {
    stopping.abort();
    return finished;
  };
}
