import { existsSync } from 'node:fs';
import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '#infra/scripts/project.ts';
import { startPostgres } from '#tests/harness/postgres.ts';
import { startChild } from '#tests/harness/processes.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startSmtp } from '#tests/harness/smtp.ts';
import { createClient } from 'redis';

test('PostgreSQL runs with fsync on, and keeps its commits through a crash', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const { query } = await postgres.createDatabase();
  expect(await query('show fsync')).toEqual([{ fsync: 'on' }]);
  await query('create table kept as select 7 as n');

  await postgres.crash();
  await expect(query('select 1')).rejects.toThrow('ECONNREFUSED');
  await postgres.start();
  expect(await query('select n from kept')).toEqual([{ n: 7 }]);
});

test('a frozen Redis answers only once thawed, and a restarted one is empty', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  await redis.command('SET', 'seat', 'taken');

  redis.freeze();
  const answer = redis.command('GET', 'seat');
  expect(await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 200, 'silence'))])).toBe('silence');
  redis.thaw();
  expect(await answer).toBe('taken');

  await redis.restart();
  expect(await redis.command('GET', 'seat')).toBeNull();
});

test('the SMTP server refuses, goes down and accepts as scripted', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const html = '<a href="https://example.com/?a=1&amp;b=2">Open</a>';
  const send = () => createTransport(smtp.url).sendMail({ from: 'a@example.com', to: 'b@example.com', html });

  smtp.script({ refuse: () => ({ code: 451, text: 'Try later' }) });
  await expect(send()).rejects.toMatchObject({ responseCode: 451 });
  smtp.script({});
  await smtp.down();
  await expect(send()).rejects.toThrow('ECONNREFUSED');
  await smtp.up();
  await send();

  expect((await smtp.mailbox.waitFor('B@example.com')).links).toEqual(['https://example.com/?a=1&b=2']);
  expect(smtp.deliveries).toHaveLength(1);
});

test('a killed test process leaves no server and no directory behind', async () => {
  const script = `
    import { temporaryDirectory } from '#tests/harness/processes.ts';
    import { startRedis } from '#tests/harness/redis.ts';
    console.log(JSON.stringify({ url: (await startRedis()).url, directory: temporaryDirectory() }));
    setInterval(() => {}, 1000);`;
  const owner = startChild(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    cwd: PROJECT_ROOT,
  });
  await owner.waitUntilReady(() => owner.output().endsWith('}\n'));
  const { url, directory } = JSON.parse(owner.output());

  await owner.kill('SIGKILL');
  await expect.poll(() => existsSync(directory)).toBe(false);
  const client = createClient({ url, socket: { reconnectStrategy: false } }).on('error', () => {});
  await expect(client.connect()).rejects.toThrow('ECONNREFUSED');
});
