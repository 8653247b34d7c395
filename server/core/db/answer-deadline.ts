import type pg from 'pg';

/** A transaction that runs this, as a migration or a backup does, has no deadline on either side. */
export const LIFT_DEADLINE = 'set local statement_timeout = 0';

export type Connection = {
  query: <Row extends pg.QueryResultRow>(text: string, parameters?: unknown[]) => Promise<pg.QueryResult<Row>>;
};

/** `statement_timeout` needs a server that answers. One that has vanished would be waited on until TCP gives up. */
export function withAnswerDeadline(client: pg.PoolClient, deadline: number): Connection {
  let lifted = false;
  return {
    async query<Row extends pg.QueryResultRow>(text: string, parameters?: unknown[]) {
      lifted ||= text === LIFT_DEADLINE;
      // Ending a busy client cuts its socket, which fails the query and keeps the connection out of the pool.
      const timer = lifted ? undefined : setTimeout(() => void client.end(), deadline);
      try {
        return await client.query<Row>(text, parameters);
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
