import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/** A transaction that runs this, as a migration or a backup does, has no deadline on either side. */
export const LIFT_DEADLINE = 'set local statement_timeout = 0';

function limitedClient(client: pg.PoolClient, deadline: number): PostgresPoolClient {
  let lifted = false;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    lifted ||= text === LIFT_DEADLINE;
    // Ending a busy client cuts its socket, which fails the query and keeps the connection out of the pool.
    const timer = lifted ? undefined : setTimeout(() => void client.end(), deadline);
    try {
      return await client.query(text, parameters);
    } finally {
      clearTimeout(timer);
    }
  }
  // The function lacks only the overload for cursors, which nothing uses.
  return { query: query as unknown as PostgresPoolClient['query'], release: (destroy) => client.release(destroy) };
}

/** `statement_timeout` needs a server that answers. One that has vanished would be waited on until TCP gives up. */
export function withAnswerDeadline(pool: pg.Pool, deadline: number): PostgresPool {
  return { connect: async () => limitedClient(await pool.connect(), deadline), end: () => pool.end() };
}
