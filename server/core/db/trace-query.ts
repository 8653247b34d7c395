import { SpanKind } from '@opentelemetry/api';
import type { LogEvent } from 'kysely';
import { markFailed, recordingSpan, tracer } from '#server/platform/tracing/spans.ts';

const MAX_STATEMENT_LENGTH = 2000;

/** Kysely's `log`: a span for each statement within a trace, on PostgreSQL and PGlite alike. Never the parameters. */
export function traceQuery(event: LogEvent): void {
  if (!recordingSpan()) return;
  const statement = event.query.sql.replaceAll(/\s+/g, ' ').trim().slice(0, MAX_STATEMENT_LENGTH);
  const operation = statement.split(' ', 1).join('').toUpperCase();
  const now = performance.now();
  const span = tracer().startSpan(`SQL ${operation}`, {
    kind: SpanKind.CLIENT,
    startTime: now - event.queryDurationMillis,
    attributes: { 'db.system.name': 'postgresql', 'db.operation.name': operation, 'db.query.text': statement },
  });
  if (event.level === 'error') markFailed(span, event.error);
  span.end(now);
}
