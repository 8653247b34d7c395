import { afterAll, beforeAll, expect, test } from 'vitest';
import { metricsText } from '#tests/harness/metrics.ts';
import { startReceiver } from '#tests/harness/receiver.ts';
import { startStack } from '#tests/harness/stack.ts';

let outside;
let stack;

beforeAll(async () => {
  outside = await startReceiver();
  const env = {
    WARM_UP: undefined,
    RATE_LIMIT: 'on',
    ANALYTICS_URL: outside.url,
    OTEL_EXPORTER_OTLP_ENDPOINT: outside.url,
    OTEL_BSP_SCHEDULE_DELAY: '10',
  };
  stack = await startStack({ mode: 'real', workers: 0, env });
});
afterAll(() => Promise.all([stack?.stop(), outside?.stop()]));

test('web and core warm up before they are ready, and log nothing else of it', async () => {
  for (const role of [stack.web, stack.core]) {
    const said = () => role.logs().map(({ msg }) => msg);
    await expect.poll(() => said().filter((msg) => /warm|^ready|request/i.test(msg))).toEqual(['warmed up', 'ready']);
  }
});

test('the made-up crowd leaves no row, count, trace, page or page view behind', async () => {
  const written = await stack.query(
    'select 1 from registrations union all select 1 from outbox union all select 1 from idempotent_answers',
  );
  expect(written).toEqual([]);
  for (const role of [stack.web, stack.core]) {
    expect(await metricsText(role)).not.toMatch(/^gardawan_\w+(?:_total|_count)(?:\{.*\})? [1-9]/m);
  }
  expect(outside.received).toEqual([]);
  expect((await stack.api('/events/warm-up')).status).toBe(404);
  expect((await stack.api('/api/events/active')).body.data).toEqual([]);
});

test('the first visitor is served as usual', async () => {
  const event = await stack.publishEvent({ max_participants: 1 });
  expect((await stack.register(event.id)).body.registration_status).toBe('pending');
  expect((await stack.register(event.id)).body.code).toBe('full');
});
