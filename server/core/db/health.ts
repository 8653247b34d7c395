import { sql } from 'kysely';
import { Gauge, type Registry } from 'prom-client';
import { withDeadline } from '#server/platform/deadline.ts';
import type { Database } from './database.ts';
import type { Db } from './schema.ts';

const PROBE_DEADLINE = 2000;

export function isDatabaseReachable(db: Db): Promise<boolean> {
  return withDeadline(sql`select 1`.execute(db), PROBE_DEADLINE, 'The database').then(
    () => true,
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
