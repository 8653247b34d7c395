import path from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '#server/core/db/postgres.ts';
import { registerAndConfirm } from '#tests/deploy/main-journey.ts';
import { auditEvent } from '#tests/harness/audit.ts';
import { runCli } from '#tests/harness/cli.ts';
import { startPgBouncer } from '#tests/harness/pgbouncer.ts';
import { createDatabase, queryAt } from '#tests/harness/postgres.ts';
import { createPrivateCa } from '#tests/harness/private-ca.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { DRILL_SETTINGS, pagesAnswerAndFormsFail, runDrill } from './drill.ts';

let stack: Stack;
let database, pooler, migration;
beforeAll(async () => {
  const ca = await createPrivateCa();
  database = await createDatabase();
  pooler = await startPgBouncer(database.url, ca);
  const access = {
    DATABASE_URL: `${pooler.url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full`,
    NODE_EXTRA_CA_CERTS: ca.caFile,
  };
  migration = await runCli(['migrate'], { env: access });
  // With no Redis, the queue would be on this database too.
  const env = { ...DRILL_SETTINGS, ...access, MIGRATE_ON_START: 'off', REDIS_URL: undefined };
  stack = await startStack({ mode: 'real', cores: 2, database, env });
});
afterAll(async () => {
  await pooler?.kill();
  await stack?.stop();
});

test('the main journey runs on a database that was migrated through it, over TLS under a private CA', async () => {
  expect(migration).toMatchObject({ code: 0, stdout: expect.stringContaining('Applied') });
  const { slug } = await stack.publishEvent();
  expect(await registerAndConfirm(stack.url, slug, stack.mailbox)).toContain('Registration Confirmed!');
});

test('a rush gives every seat once', async () => {
  const event = await stack.publishEvent({ max_participants: 100 });
  const crowd = await Promise.all(
    Array.from({ length: 200 }, (_, index) =>
      stack.register(event.id, {}, { headers: { 'x-forwarded-for': `198.51.100.${index}` } }),
    ),
  );
  const seated = crowd.filter(({ status }) => status === 200).map(({ email }) => email);
  expect(crowd.filter(({ body }) => body.code === 'full')).toHaveLength(100);
  expect(await auditEvent(stack, event.id, seated)).toMatchObject({ successes: 100, problems: [] });
});

test('a backup is made and restored through it', async () => {
  const { id } = await stack.publishEvent();
  const { email } = await stack.register(id);
  const file = path.join(stack.directory, 'site.backup');
  expect(await stack.cli(['backup', file])).toMatchObject({ code: 0 });

  const empty = await createDatabase();
  onTestFinished(empty.drop);
  const url = Object.assign(new URL(pooler.url), { pathname: new URL(empty.url).pathname }).href;
  expect(
    await stack.cli(['restore', file], { env: { DATABASE_URL: url, CORE_API_URL: '', MIGRATE_ON_START: 'on' } }),
  ).toMatchObject({ code: 0 });
  expect(await empty.query('select from registrations where email = $1', [email])).toHaveLength(1);
});

test.for(['through it', 'directly'])('the time limits hold in and out of a transaction, %s', async (way) => {
  const { db, close } = openPostgres(way === 'directly' ? database.url : pooler.url, 1, pino({ level: 'silent' }));
  onTestFinished(close);
  const read = `select current_setting('statement_timeout') as statement, current_setting('idle_in_transaction_session_timeout') as idle`;
  const limits = sql.raw(read);

  for (let round = 0; round < 8; round += 1) {
    await expect(sql`select 1 / 0`.execute(db)).rejects.toThrow('division by zero');
    const results = [
      await limits.execute(db),
      await db.transaction().execute((tx) => limits.execute(tx)),
      await db
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((tx) => limits.execute(tx)),
    ];
    for (const { rows } of results) expect(rows).toEqual([{ statement: '20s', idle: '10s' }]);
    expect(await queryAt(pooler.url)(read), 'another client of the pooler').toEqual([{ statement: '0', idle: '0' }]);
  }
});

test('a transaction through it is undone whole', async () => {
  const { db, close } = openPostgres(pooler.url, 1, pino({ level: 'silent' }));
  onTestFinished(close);
  const failing = db.transaction().execute(async (tx) => {
    await sql`create table undone ()`.execute(tx);
    throw new Error('Changed its mind');
  });
  await expect(failing).rejects.toThrow('Changed its mind');
  expect(await database.query(`select from pg_tables where tablename = 'undone'`)).toEqual([]);
});

test('drill: PgBouncer is killed', async () => {
  await runDrill(stack, { strike: () => pooler.kill(), during: pagesAnswerAndFormsFail, mend: () => pooler.start() });
});
