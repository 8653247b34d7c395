import { propagation, ROOT_CONTEXT, SpanKind, trace, type Span } from '@opentelemetry/api';
import type { Channel } from '#server/core/db/schema.ts';
import type { DueDelivery } from '#server/core/outbox/deliveries.ts';
import { DELIVERY_ROUTES } from '#server/core/outbox/enqueue.ts';
import { contextOfTraceParent } from '#server/platform/trace-parent.ts';
import { tracer } from '#server/platform/tracing/spans.ts';

const BULK = DELIVERY_ROUTES.reminder.priority;

/** Picks up the trace that wrote an outbox row, and gives the headers that carry it on through the queue. */
export function startRelaySpan(
  channel: Channel,
  { id, kind, priority, trace_parent }: DueDelivery,
): { span: Span; traceCarrier: Record<string, string> } {
  const cause = contextOfTraceParent(trace_parent);
  // Changing an event can mail thousands, too many for one trace. Each gets its own, linked to the change.
  const link = priority >= BULK ? trace.getSpanContext(cause) : undefined;
  const span = tracer().startSpan(
    `outbox relay ${channel}`,
    {
      kind: SpanKind.PRODUCER,
      links: link && [{ context: link }],
      attributes: { 'gardawan.delivery.id': id, 'gardawan.delivery.kind': kind },
    },
    link ? ROOT_CONTEXT : cause,
  );
  const traceCarrier = {};
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), traceCarrier);
  return { span, traceCarrier };
}
