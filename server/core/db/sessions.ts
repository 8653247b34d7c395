import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { withAnswerDeadline, type Connection } from './answer-deadline.ts';

/** In milliseconds. `answer` is kept by this process, and the others by the server. */
export type TimeLimits = { statement: number; idleTransaction: number; answer: number };

type Session = { isShared: boolean; checkedAt: number };

const RECHECK_AFTER = 1000;
const OPENS_TRANSACTION = /^(?:begin|start transaction)\b/;

class ReadOnlyDatabaseError extends Error {
  override name = 'ReadOnlyDatabaseError';
  override message = 'The database is read-only';
  readonly code = '25006';
}

function setLimits(scope: 'session' | 'local', { statement, idleTransaction }: TimeLimits): string {
  return `set ${scope} statement_timeout = ${statement}; set ${scope} idle_in_transaction_session_timeout = ${idleTransaction}`;
}

/** `isShared`: a pooler such as PgBouncer is in between, so the next transaction may run in another server session. */
export async function inspectSession(
  client: pg.PoolClient,
  { query }: Connection,
): Promise<{ isShared: boolean; isReadOnly: boolean }> {
  const { rows } = await query<{ pid: number; read_only: boolean }>(
    `select pg_backend_pid() as pid, current_setting('transaction_read_only')::boolean as read_only`,
  );
  // A pooler greets with a process id of its own making. With none to compare, the slower and safer way is taken.
  const greetedAs = 'processID' in client ? client.processID : undefined;
  return { isShared: rows[0]?.pid !== greetedAs, isReadOnly: rows[0]?.read_only === true };
}

/** For `verify` of a pool that a library uses: it would go on trying to LISTEN on a standby. */
export function refuseReadOnly(client: pg.PoolClient, done: (error?: Error) => void): void {
  inspectSession(client, { query: (text) => client.query(text) }).then(
    ({ isReadOnly }) => done(isReadOnly ? new ReadOnlyDatabaseError() : undefined),
    done,
  );
}

/** Only a transaction can carry a setting through a pooler, so a lone statement is given one. */
function withLimitsInEachTransaction(client: pg.PoolClient, { query }: Connection, limits: TimeLimits): Connection {
  const setLocally = setLimits('local', limits);
  return {
    async query<Row extends pg.QueryResultRow>(text: string, parameters?: unknown[]) {
      if (OPENS_TRANSACTION.test(text)) return query<Row>(`${text}; ${setLocally}`);
      if (client.getTransactionStatus() !== 'I') return query<Row>(text, parameters);
      await query(`begin; ${setLocally}`);
      try {
        const result = await query<Row>(text, parameters);
        await query('commit');
        return result;
      } catch (error) {
        await query('rollback').catch(() => client.end());
        throw error;
      }
    },
  };
}

/**
 * Hands out connections on which the time limits hold. With `needsPrimary` it keeps none to a read-only server: after
 * a failover the old primary may go on answering, and only a new connection can find the new one.
 */
export function checkedSessions(pool: pg.Pool, limits: TimeLimits, needsPrimary: boolean): PostgresPool {
  const sessions = new WeakMap<pg.PoolClient, Session>();

  async function check(client: pg.PoolClient, connection: Connection): Promise<Session> {
    const known = sessions.get(client);
    if (known && performance.now() - known.checkedAt < RECHECK_AFTER) return known;
    const { isShared, isReadOnly } = await inspectSession(client, connection);
    if (isReadOnly && needsPrimary) throw new ReadOnlyDatabaseError();
    // Not as startup parameters, which a pooler refuses or ignores.
    if (!known && !isShared) await connection.query(setLimits('session', limits));
    const session = { isShared: known?.isShared ?? isShared, checkedAt: performance.now() };
    sessions.set(client, session);
    return session;
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const connection = withAnswerDeadline(client, limits.answer);
    try {
      const { isShared } = await check(client, connection);
      const { query } = isShared ? withLimitsInEachTransaction(client, connection, limits) : connection;
      // The function lacks only the overload for cursors, which nothing uses.
      return { query: query as unknown as PostgresPoolClient['query'], release: (destroy) => client.release(destroy) };
    } catch (error) {
      client.release(true);
      if (error instanceof ReadOnlyDatabaseError && sessions.has(client)) return connect();
      throw error;
    }
  }

  return { connect, end: () => pool.end() };
}
