import {
  createPostgresBackend,
  Queue,
  runMigrations,
  type ConnectionOptions,
  type PostgresConnectionOptions,
  type PostgresQueueBackend,
  type RedisQueueBackend,
  type JobsOptions,
  type Telemetry,
} from 'bullmq';
import type { Core } from '#server/core/core.ts';
import type { Database } from '#server/core/db/database.ts';
import { createRedisClient } from '#server/platform/redis.ts';
import { isTracing } from '#server/platform/tracing/start-tracing.ts';
import { PatientWorker } from './patient-worker.ts';

/** All that a job holds. */
export type DeliveryJob = { deliveryId: number };

export type DeliveryQueue = {
  add: (name: string, data: DeliveryJob, options: JobsOptions) => Promise<unknown>;
  count: () => Promise<number>;
  close: () => Promise<void>;
};

type Processor = (job: { data: DeliveryJob }) => Promise<void>;

export type QueueBackend = {
  open: (
    name: string,
    concurrency: number,
    process: Processor,
  ) => { queue: DeliveryQueue; consumer: { close: () => Promise<void> } };
  close: () => Promise<void>;
};

const QUEUE_OPTIONS = {
  defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  streams: { events: { maxLen: 100 } },
};
const CONSUMER_OPTIONS = { drainDelay: 2, runRetryDelay: 1000 };

function redisBackend(url: string, { log }: Core, telemetry?: Telemetry): QueueBackend {
  const connection = createRedisClient(url, log);
  // Without both, BullMQ gives up for good on a Redis that is away at start.
  const options = { connection, prefix: 'gardawan:queue', skipWaitingForReady: true, skipVersionCheck: true };
  // The client itself reports each outage, once.
  const onError = (err: Error): void => log.debug({ err }, 'Queue error');
  return {
    open: (name, concurrency, process) => ({
      queue: new Queue<DeliveryJob>(name, { ...options, ...QUEUE_OPTIONS }).on('error', onError),
      consumer: new PatientWorker<DeliveryJob, RedisQueueBackend, ConnectionOptions>(name, process, {
        ...options,
        ...CONSUMER_OPTIONS,
        concurrency,
        telemetry,
      }).on('error', onError),
    }),
    close() {
      if (connection.isOpen) connection.destroy();
      return Promise.resolve();
    },
  };
}

async function postgresBackend(database: Database, { log }: Core, telemetry?: Telemetry): Promise<QueueBackend> {
  const connection = database.openQueuePool();
  const client = await connection.connect();
  try {
    await runMigrations(client);
  } finally {
    client.release();
  }
  const onError = (err: Error): void => log.warn({ err }, 'Queue error');
  return {
    open: (name, concurrency, process) => ({
      queue: new Queue(name, { connection, ...QUEUE_OPTIONS }, createPostgresBackend).on('error', onError),
      consumer: new PatientWorker<DeliveryJob, PostgresQueueBackend, PostgresConnectionOptions>(
        name,
        process,
        {
          connection,
          ...CONSUMER_OPTIONS,
          concurrency,
          telemetry,
        },
        createPostgresBackend,
      ).on('error', onError),
    }),
    close: () => connection.end(),
  };
}

export async function openQueueBackend(core: Core, database: Database): Promise<QueueBackend> {
  const url = core.settings.QUEUE_REDIS_URL ?? core.settings.REDIS_URL;
  const telemetry = isTracing(core.settings) ? (await import('./telemetry.ts')).jobTelemetry() : undefined;
  return url ? redisBackend(url, core, telemetry) : postgresBackend(database, core, telemetry);
}
