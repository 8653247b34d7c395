import { Gauge, type Registry } from 'prom-client';
import type { Channel } from '#server/core/db/schema.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import { QUEUE_DEADLINE, type DeliveryQueue } from './delivery-queue.ts';
import type { Relay } from './relay.ts';

type Lane = { channel: Channel; queue: DeliveryQueue; relay: Relay };

export function registerQueueMetrics(registry: Registry, lanes: Lane[]): void {
  function perLane(name: string, help: string, read: (lane: Lane) => Promise<number> | number): void {
    async function collect(this: Gauge): Promise<void> {
      await Promise.all(lanes.map(async (lane) => this.set({ channel: lane.channel }, await read(lane))));
    }
    registry.registerMetric(new Gauge({ name, help, labelNames: ['channel'], registers: [], collect }));
  }

  perLane(
    'gardawan_queue_depth',
    'Jobs waiting in BullMQ, or -1 while it cannot be reached; the backlog behind them is in the outbox',
    ({ queue }) => withDeadline(queue.count(), QUEUE_DEADLINE, 'The queue').catch(() => -1),
  );
  perLane(
    'gardawan_queue_bypassed',
    '1 while the queue takes no jobs and the worker delivers without it',
    ({ relay }) => Number(relay.isBypassing()),
  );
}
