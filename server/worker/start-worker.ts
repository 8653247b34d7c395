import { Gauge } from 'prom-client';
import type { Core } from '#server/core/core.ts';
import type { Database } from '#server/core/db/database.ts';
import { isDatabaseReachable } from '#server/core/db/health.ts';
import { skipDeliveries } from '#server/core/outbox/deliveries.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import type { RunningRole } from '#server/platform/role.ts';
import type { Courier } from './courier.ts';
import { createDeliverer } from './deliver.ts';
import { createMailCourier } from './mail/mail-courier.ts';
import { openQueueBackend, type DeliveryQueue } from './queue/backend.ts';
import { QUEUE_DEADLINE, startRelay } from './queue/relay.ts';
import { repeat } from './repeat.ts';
import { startTimedJobs } from './timed-jobs.ts';
import { createWebhookCourier } from './webhooks/webhook-courier.ts';

const SKIP_INTERVAL = 5000;

function registerQueueMetrics({ registry }: Core, lanes: { courier: Courier; queue: DeliveryQueue }[]): void {
  registry.registerMetric(
    new Gauge({
      name: 'gardawan_queue_depth',
      help: 'Jobs waiting in BullMQ, or -1 while it cannot be reached; the backlog behind them is in the outbox',
      labelNames: ['channel'],
      registers: [],
      async collect() {
        await Promise.all(
          lanes.map(async ({ courier, queue }) => {
            const depth = await withDeadline(queue.count(), QUEUE_DEADLINE, 'The queue').catch(() => -1);
            this.set({ channel: courier.channel }, depth);
          }),
        );
      },
    }),
  );
}

export async function startWorker(core: Core, database: Database): Promise<RunningRole> {
  const { db, log } = core;
  const backend = await openQueueBackend(core, database);
  const deliver = createDeliverer(core);
  const webhooks = createWebhookCourier(core);
  const inHand = new Set<Promise<void>>();

  async function consume(courier: Courier, deliveryId: number): Promise<void> {
    // The lease runs out and the delivery is tried again.
    const work = deliver(courier, deliveryId).catch((err: unknown) => log.warn({ err }, 'Could not record a delivery'));
    inHand.add(work);
    await work;
    inHand.delete(work);
  }

  // A queue for each channel, so that a dead webhook receiver delays no mail.
  const lanes = [createMailCourier(core), ...(webhooks ? [webhooks] : [])].map((courier) => ({
    courier,
    ...backend.open(courier.channel, courier.concurrency, (job) => consume(courier, job.data.deliveryId)),
  }));
  registerQueueMetrics(core, lanes);
  const loops = [
    ...startTimedJobs(core),
    ...lanes.map(({ courier, queue }) => startRelay(core, courier.channel, queue)),
  ];
  if (!webhooks) loops.push(repeat('skip-webhooks', SKIP_INTERVAL, log, () => skipDeliveries(db, 'webhook')));

  return {
    isReady: () => isDatabaseReachable(db),
    async stop() {
      const closed = Promise.allSettled(lanes.map((lane) => lane.consumer.close()));
      await Promise.all(loops.map((stop) => stop()));
      await Promise.all(inHand);
      // BullMQ waits without end for a Redis that is away, and nothing is lost by leaving it.
      const queuesClosed = closed.then(() => Promise.allSettled(lanes.map((lane) => lane.queue.close())));
      await withDeadline(queuesClosed, QUEUE_DEADLINE, 'The queue').catch(() => undefined);
      for (const { courier } of lanes) courier.close();
      await withDeadline(backend.close(), QUEUE_DEADLINE, 'The queue').catch(() => undefined);
    },
  };
}
