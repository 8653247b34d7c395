import { randomUUID } from 'node:crypto';
import type { Core } from '#server/core/core.ts';
import type { Channel } from '#server/core/db/schema.ts';
import { QUEUE_WINDOW, REQUEUE_AFTER, takeDueDeliveries } from '#server/core/outbox/deliveries.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import { markFailed } from '#server/platform/tracing/spans.ts';
import { repeat, type Stop } from '../repeat.ts';
import type { DeliveryQueue } from './backend.ts';
import { startRelaySpan } from './relay-span.ts';

const POLL_INTERVAL = 150;
export const QUEUE_DEADLINE = 2000;

/** Copies due outbox rows into the queue, and copies them again if the queue seems to have lost them. */
export function startRelay({ db, log }: Core, channel: Channel, queue: DeliveryQueue): Stop {
  let checkedAt = -Infinity;

  async function shouldRequeue(): Promise<boolean> {
    if (performance.now() - checkedAt < REQUEUE_AFTER / 2) return false;
    const depth = await withDeadline(queue.count(), QUEUE_DEADLINE, 'The queue');
    checkedAt = performance.now();
    // A deep queue is slow, not lost, and more copies would only pile up in it.
    return depth < 2 * QUEUE_WINDOW;
  }

  return repeat(`relay-${channel}`, POLL_INTERVAL, log, async () => {
    const due = await takeDueDeliveries(db, channel, await shouldRequeue());
    if (due.length === 0) return;
    const relayed = due.map((delivery) => ({ ...delivery, ...startRelaySpan(channel, delivery) }));
    // Not addBulk, which on node-redis never reloads the script that a restarted Redis has forgotten.
    const added = relayed.map(({ id, kind, priority, telemetry }) =>
      // Never the same id twice: after an eviction, a job's leftover key would pass for the job and block its copy.
      queue.add(kind, { deliveryId: id }, { priority, jobId: `delivery-${id}-${randomUUID()}`, telemetry }),
    );
    try {
      await withDeadline(Promise.all(added), QUEUE_DEADLINE, 'The queue');
    } catch (error) {
      for (const { span } of relayed) markFailed(span, error);
      throw error;
    } finally {
      for (const { span } of relayed) span.end();
    }
  });
}
