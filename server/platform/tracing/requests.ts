import type { IncomingMessage, RequestListener } from 'node:http';
import { context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, type Span } from '@opentelemetry/api';
import type { Settings } from '../config/settings.ts';
import { contextOfTraceParent } from '../trace-parent.ts';
import { recordingSpan, tracer } from './spans.ts';
import { isTracing } from './start-tracing.ts';

// A page brings dozens of these, and each would be a trace of one span. A download would have hundreds of spans.
const NOT_WORTH_A_TRACE =
  /^[^?]*\.(?:js|css|woff2|svg|png|ico|webp|jpg|pdf|webmanifest)(?:\?|$)|^\/api\/(?:beacon|taken-down)/;

function startRequestSpan(role: 'web' | 'core' | 'console', request: IncomingMessage): Span {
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
