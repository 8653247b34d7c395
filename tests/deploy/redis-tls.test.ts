import { once } from 'node:events';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { scrape } from '#tests/harness/metrics.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { createPrivateCa } from '#tests/harness/private-ca.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startStack } from '#tests/harness/stack.ts';

test('web and the worker reach a Redis behind a proxy that routes by name, under a private CA', async () => {
  const [{ key, cert, caFile }, redis, port] = await Promise.all([createPrivateCa(), startRedis(), reservePort()]);
  onTestFinished(redis.stop);
  const names = new Set();
  const proxy = createServer({ key, cert }, (client) => {
    names.add(client.servername);
    if (client.servername !== 'localhost') return void client.destroy();
    pipeline(client, connect(Number(new URL(redis.url).port), '127.0.0.1'), client, () => undefined);
  });
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());

  const env = { REDIS_URL: `rediss://localhost:${port}`, NODE_EXTRA_CA_CERTS: caFile };
  const stack = await startStack({ mode: 'real', env });
  onTestFinished(stack.stop);
  await expect.poll(() => scrape(stack.web)).toMatchObject({ gardawan_web_redis_up: 1 });
  await expect.poll(() => scrape(stack.worker)).toMatchObject({ 'gardawan_queue_bypassed{channel="mail"}': 0 });
  await stack.mailbox.waitFor((await stack.register((await stack.publishEvent()).id)).email);

  expect(await redis.command('KEYS', 'gardawan:queue:*')).not.toEqual([]);
  expect(names).toEqual(new Set(['localhost']));
});
