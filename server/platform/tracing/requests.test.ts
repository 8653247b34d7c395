import { expect, test } from 'vitest';
import { readSettings } from '../config/settings.ts';
import { currentTraceParent } from '../trace-parent.ts';
import { traceRequests } from './requests.ts';
import { startTracing } from './start-tracing.ts';
import { inSpan } from './spans.ts';

const handler = () => undefined;

test('with no endpoint, nothing stands before a handler and no trace is made', async () => {
  const settings = readSettings({ OTEL_EXPORTER_OTLP_ENDPOINT: '' });
  await startTracing({ settings }, ['web']);
  expect(traceRequests('web', settings, handler)).toBe(handler);
  expect(await inSpan('work', {}, async () => currentTraceParent())).toBeNull();
});

test.each([
  ['OTEL_EXPORTER_OTLP_ENDPOINT', 'collector:4318'],
  ['OTEL_EXPORTER_OTLP_PROTOCOL', 'udp'],
])('names %s when it is %s', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
});
