import type { IncomingMessage, RequestListener } from 'node:http';
import { context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, type Span } from '@opentelemetry/api';
import type { Settings } from '../config/settings.ts';
import { contextOfTraceParent } from '../trace-parent.ts';
import { recordingSpan, tracer } from './spans.ts';
import { isTracing } from './start-tracing.ts';

// A page brings dozens of these, and each would be a trace of one span. A download would have hundreds of spans.
// The calls of a batch have their own traces.
const NOT_WORTH_A_TRACE =
  /^[^?]*\.(?:js|css|woff2|svg|png|ico|webp|jpg|pdf|webmanifest)(?:\?|$)|^\/api\/(?:beacon|taken-down|events\/[^/]+\/batch$)/;

function startRequestSpan(role: 'web' | 'core' | 'console', request: Pick<IncomingMessage, 'headers'>): Span {
  const { traceparent } = request.headers;
  const caller = contextOfTraceParent(typeof traceparent === 'string' ? traceparent : null);
  if (role === 'core') return tracer().startSpan('HTTP', { kind: SpanKind.SERVER }, caller);
  // Anyone can call web or the console, so a caller is linked to and has no say in sampling.
  const link = trace.getSpanContext(caller);
  return tracer().startSpan('HTTP', { kind: SpanKind.SERVER, links: link && [{ context: link }] }, ROOT_CONTEXT);
}

/** Gives each request a span. With tracing off it returns `handler` itself. */
export function traceRequests(
  role: 'web' | 'core' | 'console',
  settings: Settings,
  handler: RequestListener,
): RequestListener {
  if (!isTracing(settings)) return handler;
  return (request, response) => {
    if (NOT_WORTH_A_TRACE.test(request.url ?? '')) return handler(request, response);
    const span = startRequestSpan(role, request);
    const traced = trace.setSpan(ROOT_CONTEXT, span);
    // After the other listeners, one of which names the span.
    response.once('close', () => queueMicrotask(() => span.end()));
    context.with(traced, handler, undefined, context.bind(traced, request), context.bind(traced, response));
  };
}

/** The same for one call of a batch to core. */
export function inRequestSpan<T>(
  settings: Settings,
  call: Pick<IncomingMessage, 'headers'>,
  work: () => Promise<T>,
): Promise<T> {
  if (!isTracing(settings)) return work();
  const span = startRequestSpan('core', call);
  return context.with(trace.setSpan(ROOT_CONTEXT, span), work).finally(() => span.end());
}

type Answered = { id: string; method: string; route: string; status: number };

/** The route is known only once the request has been answered. */
export function describeRequestSpan({ id, method, route, status }: Answered): void {
  const span = recordingSpan();
  if (!span) return;
  span.updateName(`${method} ${route}`).setAttributes({
    'http.request.method': method,
    'http.route': route,
    'http.response.status_code': status,
    'gardawan.request_id': id,
  });
  if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
}
