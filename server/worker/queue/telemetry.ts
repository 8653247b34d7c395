import { context, INVALID_SPAN_CONTEXT, trace, type Context } from '@opentelemetry/api';
import { suppressTracing } from '@opentelemetry/core';
import type { Telemetry } from 'bullmq';
import { BullMQOtel } from 'bullmq-otel';

/** BullMQ's spans for jobs, without those for its own polling, which would each be a trace. */
export function jobTelemetry(): Telemetry<Context> {
  const { tracer, contextManager } = new BullMQOtel({ tracerName: 'bullmq' });
  return {
    contextManager,
    tracer: {
      startSpan(name, options, given) {
        const parent = given ?? context.active();
        const isInTrace = trace.isSpanContextValid(trace.getSpanContext(parent) ?? INVALID_SPAN_CONTEXT);
        return tracer.startSpan(name, options, isInTrace ? parent : suppressTracing(parent));
      },
    },
  };
}
