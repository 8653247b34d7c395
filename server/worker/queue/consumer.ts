import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '#server/platform/log.ts';
import { isReadOnlyReply } from '#server/platform/redis.ts';

const REST_AFTER_ERROR = 500;

/** The part of BullMQ's Worker that is the same on every backend. */
export type Consumer = {
  on: (event: 'error', listener: (err: Error) => void) => unknown;
  pause: (atOnce: boolean) => Promise<void>;
  resume: () => unknown;
  close: (atOnce?: boolean) => Promise<void>;
};

/**
 * Pauses the consumer after each error. BullMQ waits only after those that it knows for a refused connection. After any
 * other, such as node-redis being offline or Redis being out of memory, it asks again at once, in a loop so tight that
 * no socket gets a turn.
 */
export function keepConsuming(open: () => Consumer, log: Logger): { close: () => Promise<void> } {
  let isResting = false;
  let isClosed = false;
  let consumer = start();

  function start(): Consumer {
    const started = open();
    started.on('error', (err) => {
      // The relay reports each outage, once.
      log.debug({ err }, 'Queue error');
      if (started === consumer && !isResting) void rest(err);
    });
    return started;
  }

  async function rest(cause: Error): Promise<void> {
    isResting = true;
    await consumer.pause(true);
    await sleep(REST_AFTER_ERROR);
    isResting = false;
    if (isClosed) return;
    if (isReadOnlyReply(cause)) {
      // It waits for jobs on a connection of its own, which would stay with a demoted Redis for good.
      void consumer.close(true);
      consumer = start();
    } else {
      await consumer.resume();
    }
  }

  return {
    close() {
      isClosed = true;
      return consumer.close();
    },
  };
}
