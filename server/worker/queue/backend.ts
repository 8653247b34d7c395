import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createPostgresBackend, Queue, runMigrations, Worker, type JobsOptions, type Telemetry } from 'bullmq';
import type { Core } from '#server/core/core.ts';
import type { Database, QueuePool } from '#server/core/db/database.ts';
import type { Logger } from '#server/platform/log.ts';
import { createRedisClient, probeWrites } from '#server/platform/redis.ts';
import { isTracing } from '#server/platform/tracing/start-tracing.ts';
import { keepConsuming, type Consumer } from './consumer.ts';
import type { Consume, DeliveryQueue } from './delivery-queue.ts';
import { openLocalQueue } from './local-queue.ts';

export type QueueBackend = {
  open: (name: string, concurrency: number, consume: Consume) => DeliveryQueue;
  close: () => Promise<void>;
};

/** All that a job holds. */
type JobData = { deliveryId: number };

type Producer = {
  on: (event: 'error', listener: (err: Error) => void) => unknown;
  add: (name: string, data: JobData, options: JobsOptions) => Promise<unknown>;
  count: () => Promise<number>;
  close: () => Promise<void>;
};

const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  streams: { events: { maxLen: 100 } },
};
const CONSUMER_OPTIONS = { drainDelay: 2, runRetryDelay: 1000 };

function bullQueue(
  producer: Producer,
  openConsumer: () => Consumer,
  probe: () => Promise<unknown>,
  log: Logger,
): DeliveryQueue {
  producer.on('error', (err) => log.debug({ err }, 'Queue error'));
  const consumer = keepConsuming(openConsumer, log);
  return {
    // Not addBulk, which on node-redis never reloads the script that a restarted Redis has forgotten.
    add: (jobs) =>
      Promise.all(
        jobs.map(({ id, kind, priority, traceCarrier }) => {
          // Never the same id twice: after an eviction, a job's leftover key would pass for the job and block its copy.
          const jobId = `delivery-${id}-${randomUUID()}`;
          const isTraced = Object.keys(traceCarrier).length > 0;
          const telemetry = isTraced ? { metadata: JSON.stringify(traceCarrier) } : undefined;
          return producer.add(kind, { deliveryId: id }, { priority, jobId, telemetry });
        }),
      ),
    count: () => producer.count(),
    probe,
    close: () => consumer.close().finally(() => producer.close()),
  };
}

function processor(consume: Consume): (job: { data: JobData }) => Promise<void> {
  return (job) => consume(job.data.deliveryId);
}

function redisBackend(url: string, log: Logger, telemetry?: Telemetry): QueueBackend {
  const connection = createRedisClient(url, log);
  const firstAttempt = once(connection, 'ready').catch(() => undefined);
  // Without both, BullMQ gives up for good on a Redis that is away at start.
  const options = { connection, prefix: 'gardawan:queue', skipWaitingForReady: true, skipVersionCheck: true };
  return {
    open: (name, concurrency, consume) =>
      bullQueue(
        new Queue<JobData>(name, { ...options, ...QUEUE_OPTIONS }),
        () => new Worker(name, processor(consume), { ...options, ...CONSUMER_OPTIONS, concurrency, telemetry }),
        () => firstAttempt.then(() => probeWrites(connection)),
        log,
      ),
    close() {
      if (connection.isOpen) connection.destroy();
      return Promise.resolve();
    },
  };
}

async function postgresBackend(connection: QueuePool, log: Logger, telemetry?: Telemetry): Promise<QueueBackend> {
  const client = await connection.connect();
  try {
    await runMigrations(client);
  } finally {
    client.release();
  }
  const options = { connection, ...CONSUMER_OPTIONS, telemetry };
  return {
    open: (name, concurrency, consume) =>
      bullQueue(
        new Queue(name, { connection, ...QUEUE_OPTIONS }, createPostgresBackend),
        () => new Worker(name, processor(consume), { ...options, concurrency }, createPostgresBackend),
        // It lives beside the outbox: while one takes no writes, neither does the other.
        () => Promise.resolve(),
        log,
      ),
    close: () => connection.end(),
  };
}

export async function openQueueBackend({ settings, log }: Core, database: Database): Promise<QueueBackend> {
  const url = settings.QUEUE_REDIS_URL ?? settings.REDIS_URL;
  const telemetry = isTracing(settings) ? (await import('./telemetry.ts')).jobTelemetry() : undefined;
  if (url) return redisBackend(url, log, telemetry);
  const pool = await database.openQueuePool();
  return pool ? postgresBackend(pool, log, telemetry) : { open: openLocalQueue, close: () => Promise.resolve() };
}
