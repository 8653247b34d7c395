import type { PostgresConnectionOptions } from 'bullmq';
import type { Db } from './schema.ts';

/** The part of `pg.Pool` that BullMQ uses. */
export type QueuePool = Extract<PostgresConnectionOptions, { end: () => Promise<void> }>;

export type PoolUsage = { busy: number; idle: number; waiting: number };

/** PostgreSQL or PGlite. Nothing above this knows which. */
export type Database = {
  db: Db;
  /**
   * Connections for BullMQ's PostgreSQL backend, used when there is no Redis. Behind a pooler there are none: it needs
   * sessions of its own, for LISTEN and its search path.
   */
  openQueuePool: () => QueuePool | Promise<QueuePool | undefined>;
  poolUsage: () => PoolUsage;
  close: () => Promise<void>;
};
