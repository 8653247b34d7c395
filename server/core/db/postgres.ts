import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from '#server/platform/log.ts';
import { withAnswerDeadline } from './answer-deadline.ts';
import type { Database, QueuePool } from './database.ts';
import type { Tables } from './schema.ts';
import { checkedSessions, inspectSession, refuseReadOnly, type TimeLimits } from './sessions.ts';
import { traceQuery } from './trace-query.ts';

const CONNECT_TIMEOUT = 4000;
const LIMITS: TimeLimits = {
  statement: 20_000,
  answer: 22_000,
  // A frozen process must not keep an event's row locked.
  idleTransaction: 10_000,
};

function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  // As PGlite reads them. Counts and positions stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    application_name: 'gardawan',
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types,
    ...config,
  });
  pool.on('error', (err) => log.warn({ err }, 'Lost an idle database connection'));
  // Without a listener, a connection that breaks between two statements of a transaction would end the process.
  pool.on('connect', (client) => client.on('error', (err) => log.debug({ err }, 'Lost a database connection')));
  return pool;
}

/** Without `needsPrimary` a read-only server will do, as it does for an export. */
export function openPostgres(url: string, poolSize: number, log: Logger, { needsPrimary = true } = {}): Database {
  const pool = createPool({ connectionString: url, max: poolSize }, log);

  async function openQueuePool(): Promise<QueuePool | undefined> {
    const client = await pool.connect();
    const { isShared } = await inspectSession(client, withAnswerDeadline(client, LIMITS.answer)).finally(() =>
      client.release(),
    );
    if (isShared) return undefined;
    const config = {
      verify: refuseReadOnly,
      options: '-c search_path=bullmq',
      statement_timeout: LIMITS.statement,
      idle_in_transaction_session_timeout: LIMITS.idleTransaction,
    };
    return createPool({ connectionString: url, max: 8, types: pg.types, ...config }, log);
  }

  return {
    db: new Kysely<Tables>({
      dialect: new PostgresDialect({ pool: checkedSessions(pool, LIMITS, needsPrimary) }),
      log: traceQuery,
    }),
    openQueuePool,
    poolUsage: () => ({ busy: pool.totalCount - pool.idleCount, idle: pool.idleCount, waiting: pool.waitingCount }),
    close: () => pool.end(),
  };
}
