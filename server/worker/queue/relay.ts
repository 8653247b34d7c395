import type { Core } from '#server/core/core.ts';
import type { Channel } from '#server/core/db/schema.ts';
import { QUEUE_WINDOW, takeDueDeliveries } from '#server/core/outbox/deliveries.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import { repeat, type Stop } from '../repeat.ts';
import type { Rush } from '../rush.ts';
import { QUEUE_DEADLINE, type DeliveryJob, type DeliveryQueue } from './delivery-queue.ts';
import { startRelaySpan } from './relay-span.ts';

const POLL_INTERVAL = 150;
const WATCH_INTERVAL = 2000;
/** At most 20 deliveries a second. */
const WINDOW_IN_A_RUSH = 3;

export type Relay = { isBypassing: () => boolean; stop: Stop };

/**
 * Copies due outbox rows into the queue, and copies them again if the queue seems to have lost them. While the queue
 * takes no jobs they go to `bypass`.
 */
export function startRelay(
  { db, log }: Core,
  channel: Channel,
  { queue, bypass }: Record<'queue' | 'bypass', DeliveryQueue>,
  rush: Rush,
): Relay {
  let state: 'starting' | 'queueing' | 'bypassing' = 'starting';
  let shouldRequeue = false;

  function startBypassing(err: unknown): void {
    if (state !== 'bypassing') log.warn({ err, channel }, 'The queue takes no jobs; delivering without it');
    state = 'bypassing';
  }

  async function watch(): Promise<void> {
    try {
      const depth = await withDeadline(queue.probe().then(queue.count), QUEUE_DEADLINE, 'The queue');
      // A deep queue is slow, not lost, and more copies would only pile up in it.
      shouldRequeue = depth < 2 * QUEUE_WINDOW;
      if (state === 'bypassing') log.info({ channel }, 'The queue takes jobs again');
      state = 'queueing';
    } catch (err) {
      shouldRequeue = true;
      startBypassing(err);
    }
  }

  async function handOver(jobs: DeliveryJob[]): Promise<void> {
    if (state === 'queueing') await withDeadline(queue.add(jobs), QUEUE_DEADLINE, 'The queue').catch(startBypassing);
    if (state === 'bypassing') await bypass.add(jobs);
  }

  async function relay(): Promise<void> {
    if (state === 'starting') return;
    const again = shouldRequeue;
    shouldRequeue = false;
    const due = await takeDueDeliveries(db, channel, again, rush.slowsMail() ? WINDOW_IN_A_RUSH : QUEUE_WINDOW);
    if (due.length === 0) return;
    const jobs = due.map((delivery) => ({ ...delivery, ...startRelaySpan(channel, delivery) }));
    await handOver(jobs);
    for (const { span } of jobs) span.end();
  }

  const loops = [
    repeat(`watch-queue-${channel}`, WATCH_INTERVAL, log, watch),
    repeat(`relay-${channel}`, POLL_INTERVAL, log, relay),
  ];
  return {
    isBypassing: () => state === 'bypassing',
    async stop() {
      await Promise.all(loops.map((stop) => stop()));
    },
  };
}
