import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { LIFT_DEADLINE } from '#server/core/db/answer-deadline.ts';
import { isDatabaseOutage } from '#server/core/db/errors.ts';
import { checkedSessions } from '#server/core/db/sessions.ts';
import { createDatabase } from '#tests/harness/postgres.ts';

test('a query that is never answered ends as an outage, and the next gets a new connection', async () => {
  const server = await createDatabase();
  const pool = new pg.Pool({ connectionString: server.url, max: 1 }).on('error', () => undefined);
  const limits = { statement: 0, idleTransaction: 0, answer: 1000 };
  const db = new Kysely({ dialect: new PostgresDialect({ pool: checkedSessions(pool, limits, true) }) });
  onTestFinished(() => db.destroy().then(server.drop));

  const stuck = db.transaction().execute((tx) => sql`select pg_sleep(600)`.execute(tx));
  expect(isDatabaseOutage(await stuck.catch((error) => error))).toBe(true);

  const patient = await db.transaction().execute(async (tx) => {
    await sql.raw(LIFT_DEADLINE).execute(tx);
    return sql`select pg_sleep(1.2)`.execute(tx);
  });
  expect(patient.rows).toHaveLength(1);
});
