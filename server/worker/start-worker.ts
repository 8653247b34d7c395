import type { Core } from '#server/core/core.ts';
import type { Database } from '#server/core/db/database.ts';
import { isDatabaseWritable } from '#server/core/db/health.ts';
import { countNewLinks, skipDeliveries } from '#server/core/outbox/deliveries.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import type { RunningRole } from '#server/platform/role.ts';
import type { Courier } from './courier.ts';
import { createDeliverer } from './deliver.ts';
import { createAttemptCounter } from './delivery-metrics.ts';
import { startErrands } from './errands/start-errands.ts';
import { createMailCourier } from './mail/mail-courier.ts';
import { startMessageLane } from './mail/message-courier.ts';
import { openQueueBackend } from './queue/backend.ts';
import { QUEUE_DEADLINE } from './queue/delivery-queue.ts';
import { openLocalQueue } from './queue/local-queue.ts';
import { registerQueueMetrics } from './queue/queue-metrics.ts';
import { startRelay } from './queue/relay.ts';
import { repeat } from './repeat.ts';
import { createRush, RUSH_RATE, RUSH_WATCH_INTERVAL } from './rush.ts';
import { startTimedJobs } from './timed-jobs.ts';
import { createWebhookCourier } from './webhooks/webhook-courier.ts';

const SKIP_INTERVAL = 5000;

export async function startWorker(core: Core, database: Database): Promise<RunningRole> {
  const { db, log } = core;
  const backend = await openQueueBackend(core, database);
  const countAttempt = createAttemptCounter(core.registry);
  const deliver = createDeliverer(core, countAttempt);
  const webhooks = createWebhookCourier(core);
  const rush = createRush(() => performance.now());
  const inHand = new Set<Promise<void>>();

  async function consume(courier: Courier, deliveryId: number): Promise<void> {
    // The lease runs out and the delivery is tried again.
    const work = deliver(courier, deliveryId).catch((err: unknown) => log.warn({ err }, 'Could not record a delivery'));
    inHand.add(work);
    await work;
    inHand.delete(work);
  }

  // A queue for each channel, so that a dead webhook receiver delays no mail.
  const lanes = [createMailCourier(core), ...(webhooks ? [webhooks] : [])].map((courier) => {
    const { channel, concurrency } = courier;
    const queue = backend.open(channel, concurrency, (id) => consume(courier, id));
    const bypass = openLocalQueue(channel, concurrency, (id) => consume(courier, id));
    return { courier, channel, queue, bypass, relay: startRelay(core, channel, { queue, bypass }, rush) };
  });
  registerQueueMetrics(core.registry, lanes);
  const loops = [
    repeat('watch-for-rush', RUSH_WATCH_INTERVAL, log, () => countNewLinks(db, 2 * RUSH_RATE).then(rush.note)),
    ...startTimedJobs(core, rush),
    ...startErrands(core, countAttempt),
    startMessageLane(core, consume),
    ...lanes.map(({ relay }) => relay.stop),
  ];
  if (!webhooks) loops.push(repeat('skip-webhooks', SKIP_INTERVAL, log, () => skipDeliveries(db, 'webhook')));

  return {
    isReady: () => isDatabaseWritable(db),
    async stop() {
      await Promise.all(loops.map((stop) => stop()));
      const closed = Promise.allSettled(lanes.flatMap(({ queue, bypass }) => [queue.close(), bypass.close()]));
      await Promise.all(inHand);
      // BullMQ waits without end for a Redis that is away, and nothing is lost by leaving it.
      await withDeadline(closed, QUEUE_DEADLINE, 'The queue').catch(() => undefined);
      for (const { courier } of lanes) courier.close();
      await withDeadline(backend.close(), QUEUE_DEADLINE, 'The queue').catch(() => undefined);
    },
  };
}
