import type { Attributes } from '@opentelemetry/api';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';

// An allowlist, so that a library's next release cannot add a URL, a header or a client's address.
const SAFE_ATTRIBUTES = new Set([
  'http.request.method',
  'http.response.status_code',
  'http.route',
  'server.address',
  'server.port',
  'error.type',
  'exception.type',
  'db.system.name',
  'db.operation.name',
  // Statements hold placeholders, and Redis commands only their name.
  'db.query.text',
  'bullmq.queue.name',
  'bullmq.queue.operation',
  'bullmq.job.id',
  'bullmq.job.name',
]);

function safe(attributes: Attributes = {}): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).filter(([name]) => SAFE_ATTRIBUTES.has(name) || name.startsWith('gardawan.')),
  );
}

/** An error keeps its type and loses its message, which may quote a row or an address. The log has it, redacted. */
export function withoutPersonalData(span: ReadableSpan): ReadableSpan {
  return {
    name: span.name,
    kind: span.kind,
    spanContext: () => span.spanContext(),
    parentSpanContext: span.parentSpanContext,
    startTime: span.startTime,
    endTime: span.endTime,
    duration: span.duration,
    ended: span.ended,
    status: { code: span.status.code },
    attributes: safe(span.attributes),
    events: span.events.map((event) => ({ ...event, attributes: safe(event.attributes) })),
    links: span.links,
    resource: span.resource,
    instrumentationScope: span.instrumentationScope,
    droppedAttributesCount: span.droppedAttributesCount,
    droppedEventsCount: span.droppedEventsCount,
    droppedLinksCount: span.droppedLinksCount,
  };
}
