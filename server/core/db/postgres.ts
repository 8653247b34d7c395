import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from '#server/platform/log.ts';
import { withAnswerDeadline } from './answer-deadline.ts';
import type { Database } from './database.ts';
import type { Tables } from './schema.ts';
import { traceQuery } from './trace-query.ts';

const CONNECT_TIMEOUT = 4000;
const STATEMENT_TIMEOUT = 20_000;
const ANSWER_DEADLINE = STATEMENT_TIMEOUT + 2000;
// A frozen process must not keep an event's row locked.
const IDLE_TRANSACTION_TIMEOUT = 10_000;

function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  // As PGlite reads them. Counts and positions stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    application_name: 'gardawan',
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    statement_timeout: STATEMENT_TIMEOUT,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_TIMEOUT,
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

export function openPostgres(url: string, poolSize: number, log: Logger): Database {
  const pool = createPool({ connectionString: url, max: poolSize }, log);
  return {
    db: new Kysely<Tables>({
      dialect: new PostgresDialect({ pool: withAnswerDeadline(pool, ANSWER_DEADLINE) }),
      log: traceQuery,
    }),
    openQueuePool: () =>
      createPool({ connectionString: url, max: 8, options: '-c search_path=bullmq', types: pg.types }, log),
    poolUsage: () => ({ busy: pool.totalCount - pool.idleCount, idle: pool.idleCount, waiting: pool.waitingCount }),
    close: () => pool.end(),
  };
}
