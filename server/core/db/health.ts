import { sql } from 'kysely';
import { Gauge, type Registry } from 'prom-client';
import { withDeadline } from '#server/platform/deadline.ts';
import type { Database } from './database.ts';
import type { Db } from './schema.ts';

const PROBE_DEADLINE = 2000;

/** It asks for itself, since the pool trusts for a moment what a connection last said. */
export function isDatabaseWritable(db: Db): Promise<boolean> {
  const probe = sql<{ read_only: boolean }>`select current_setting('transaction_read_only')::boolean as read_only`;
  return withDeadline(probe.execute(db), PROBE_DEADLINE, 'The database').then(
    ({ rows }) => rows[0]?.read_only === false,
    () => false,
  );
}

export function registerPoolMetrics(database: Database, registry: Registry): void {
  registry.registerMetric(
    new Gauge({
      name: 'gardawan_database_connections',
      help: 'Connections that are busy or idle, and callers waiting for one',
      labelNames: ['state'],
      registers: [],
      collect() {
        for (const [state, count] of Object.entries(database.poolUsage())) this.set({ state }, count);
      },
    }),
  );
}
