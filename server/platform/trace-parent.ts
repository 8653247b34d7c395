import { context, propagation } from '@opentelemetry/api';

/** The active trace as a W3C `traceparent`, to be stored with work that continues later. Null when tracing is off. */
export function currentTraceParent(): string | null {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent ?? null;
}
