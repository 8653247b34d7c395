import { context, propagation, ROOT_CONTEXT, type Context } from '@opentelemetry/api';

/** The active trace as a W3C `traceparent`, to be stored with work that continues later. Null when tracing is off. */
export function currentTraceParent(): string | null {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent ?? null;
}

/** The way back. What is absent or malformed gives a context with no trace. */
export function contextOfTraceParent(traceparent: string | null): Context {
  return traceparent === null ? ROOT_CONTEXT : propagation.extract(ROOT_CONTEXT, { traceparent });
}
