import { propagation, ROOT_CONTEXT, SpanKind } from '@opentelemetry/api';
import { inSpan } from '#server/platform/tracing/spans.ts';
import type { Consume, DeliveryJob, DeliveryQueue } from './delivery-queue.ts';

/** A queue in this process's memory. Losing it costs nothing, and a delivery's claim keeps two workers apart. */
export function openLocalQueue(name: string, concurrency: number, consume: Consume): DeliveryQueue {
  const waiting = new Map<number, DeliveryJob>();
  let running = 0;
  let isClosed = false;

  function mostUrgent(): DeliveryJob | undefined {
    return [...waiting.values()].toSorted((first, second) => first.priority - second.priority)[0];
  }

  async function work(): Promise<void> {
    running += 1;
    for (let job = mostUrgent(); job && !isClosed; job = mostUrgent()) {
      const { id, traceCarrier } = job;
      waiting.delete(id);
      const cause = propagation.extract(ROOT_CONTEXT, traceCarrier);
      await inSpan(`process ${name}`, { kind: SpanKind.CONSUMER }, () => consume(id), cause);
    }
    running -= 1;
  }

  return {
    add(jobs) {
      for (const job of jobs) waiting.set(job.id, job);
      for (let starts = Math.min(concurrency - running, waiting.size); starts > 0; starts -= 1) void work();
      return Promise.resolve();
    },
    count: () => Promise.resolve(waiting.size),
    probe: () => Promise.resolve(),
    close() {
      isClosed = true;
      return Promise.resolve();
    },
  };
}
