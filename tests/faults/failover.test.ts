import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { answers } from '#tests/harness/http.ts';
import { queryAt, startPostgres } from '#tests/harness/postgres.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startServiceProxy } from '#tests/harness/service-proxy.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { DRILL_SETTINGS, isQueueBypassed, mailGoesPastTheQueue, pagesAnswerAndFormsFail, runDrill } from './drill.ts';

// Each address stands for a name in DNS: when it moves, the connections that are open stay where they are.
let stack: Stack;
let postgres, postgresAddress, redis, redisAddress;
beforeAll(async () => {
  [postgres, redis] = [await startPostgres(), await startRedis({ args: ['--repl-diskless-sync-delay', '0'] })];
  [postgresAddress, redisAddress] = [await startServiceProxy(), await startServiceProxy()];
  const url = postgresAddress.standInFor(postgres.url);
  const database = { url, query: queryAt(url), drop: () => postgres.stop() };
  const env = { ...DRILL_SETTINGS, REDIS_URL: redisAddress.standInFor(redis.url) };
  stack = await startStack({ mode: 'real', database, env });
});
afterAll(async () => {
  await stack?.stop();
  for (const part of [redis, postgresAddress, redisAddress]) await part?.stop();
});

const readiness = () => Promise.all([stack.core, stack.worker].map(({ opsUrl }) => answers(`${opsUrl}/readyz`)));

async function nothingIsReady(scene) {
  await expect.poll(readiness).toEqual([false, false]);
  // A connection from before may still read, and so truly answer that the drill's made-up event is not there.
  await vi.waitFor(() => pagesAnswerAndFormsFail(scene), { timeout: 30_000 });
  expect(await readiness()).toEqual([false, false]);
}

async function failOver() {
  const old = postgres;
  onTestFinished(old.stop);
  postgres = await old.startStandby();
  await runDrill(stack, {
    strike: () => old.demote().then(postgres.promote),
    during: nothingIsReady,
    mend: () => postgresAddress.routeTo(postgres.url),
  });
  expect(await readiness()).toEqual([true, true]);
}

test('PostgreSQL fails over to its standby, while its address still leads to the old primary', failOver);

test('PostgreSQL turns read-only under open connections', async () => {
  async function setReadOnly(value: string) {
    await stack.query(`alter system set default_transaction_read_only = ${value}`);
    await stack.query('select pg_reload_conf()');
  }
  await runDrill(stack, { strike: () => setReadOnly('on'), during: nothingIsReady, mend: () => setReadOnly('off') });
});

test('with no Redis, the queue on PostgreSQL follows a failover too', async () => {
  await stack.worker.restart({ REDIS_URL: '' });
  onTestFinished(() => stack.worker.restart());
  await failOver();
});

test('the Redis primary is demoted, and web and the worker find the new one', async () => {
  const old = redis;
  onTestFinished(old.stop);
  const follow = (leader) => ['REPLICAOF', '127.0.0.1', new URL(leader.url).port];
  redis = await startRedis({ args: ['--repl-diskless-sync-delay', '0'] });
  await redis.command(...follow(old));
  await expect.poll(() => redis.command('INFO', 'replication')).toContain('master_link_status:up');

  await runDrill(stack, {
    strike: () => redis.command('REPLICAOF', 'NO', 'ONE').then(() => old.command(...follow(redis))),
    during: mailGoesPastTheQueue,
    mend: () => redisAddress.routeTo(redis.url),
  });

  await waitUntil('the queue to be used again', async () => !(await isQueueBypassed(stack)));
  await redis.flush();
  const event = await stack.publishEvent();
  async function writersAfterAVisit() {
    await stack.api(`/api/events/${event.slug}`);
    await stack.mailbox.waitFor((await stack.register(event.id)).email);
    return [...new Set((await redis.command('KEYS', '*')).map((key) => key.split(':')[1]))];
  }
  await expect.poll(writersAfterAVisit, { interval: 1000 }).toEqual(expect.arrayContaining(['web', 'queue']));
});
