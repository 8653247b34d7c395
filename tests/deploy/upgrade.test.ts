import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { temporaryDirectory } from '#tests/harness/processes.ts';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startStack } from '#tests/harness/stack.ts';
import { registerAndConfirm } from './main-journey.ts';

test('this release keeps serving, restarts and migrates nothing on a database that a later one has migrated', async () => {
  const stack = await startStack({ mode: 'real' });
  onTestFinished(stack.stop);
  const { slug } = await stack.publishEvent();
  const journey = () => registerAndConfirm(stack.url, slug, stack.mailbox);
  await journey();

  await stack.query(`
    alter table events add column later text;
    alter table registrations add column later text not null default '';
    insert into migrations (name) values ('999-later')`);
  expect(await journey()).toContain('Registration Confirmed!');

  expect(await stack.cli(['migrate'])).toMatchObject({ code: 0, stdout: 'The database is up to date.\n' });
  await Promise.all([stack.core, stack.worker].map((role) => role.restart({ MIGRATE_ON_START: 'off' })));
  expect(await journey()).toContain('Registration Confirmed!');
});

/** A copy of the built product whose assets include one that this release lacks. */
async function otherRelease(assetPath, content) {
  await ensureBuilt();
  const root = temporaryDirectory();
  for (const entry of ['package.json', 'dist']) cpSync(projectPath(entry), path.join(root, entry), { recursive: true });
  symlinkSync(projectPath('node_modules'), path.join(root, 'node_modules'));
  writeFileSync(path.join(root, 'dist/client', assetPath), content);
  return [process.execPath, path.join(root, 'dist/cli/gardawan.js')];
}

test("a web process serves another release's assets, also after Redis is flushed and after that release has gone", async () => {
  const [assetPath, content] = ['/assets/chunks/chunk-Other123.js', 'console.log("陈伟");'.repeat(100)];
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const env = { REDIS_URL: redis.url, CORE_API_URL: loopbackUrl(await reservePort()) };
  const ours = await startStack({ mode: 'web', env });
  onTestFinished(ours.stop);
  const statusOfAsset = async () => (await fetch(ours.url + assetPath, { method: 'HEAD' })).status;
  expect(await statusOfAsset()).toBe(404);

  const other = await startStack({ mode: 'web', env, command: await otherRelease(assetPath, content) });
  onTestFinished(other.stop);
  await expect.poll(statusOfAsset).toBe(200);
  await redis.flush();
  await expect.poll(statusOfAsset).toBe(200);

  await other.stop();
  const response = await vi.waitUntil(async () => [await fetch(ours.url + assetPath)].find(({ ok }) => ok), 30_000);
  expect(await response.text()).toBe(content);
  expect(response.headers.get('content-type')).toBe('text/javascript; charset=utf-8');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(response.headers.get('x-content-type-options')).toBe('nosniff');
});
