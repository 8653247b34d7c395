import { context, ROOT_CONTEXT, trace, type Span } from '@opentelemetry/api';
import { inSpan } from '#server/platform/tracing/spans.ts';

/** A request, with its span if its trace is being recorded. */
export type Traced<Request> = { request: Request; span: Span | undefined };

/**
 * One transaction serves many traces, and a span has one parent. The batch and its SQL go in the trace of its first
 * recorded request; it links to the other requests, and each of them links back.
 */
export function inBatchSpan<Request, Result>(
  eventId: number,
  batch: Traced<Request>[],
  work: (requests: Request[]) => Promise<Result>,
): Promise<Result> {
  const requests = batch.map(({ request }) => request);
  const [first, ...others] = batch.flatMap(({ span }) => span ?? []);
  // The batcher's loop runs in the context of whichever request woke it.
  if (!first) return context.with(ROOT_CONTEXT, work, undefined, requests);
  const options = {
    links: others.map((span) => ({ context: span.spanContext() })),
    attributes: { 'gardawan.event.id': eventId, 'gardawan.batch.size': batch.length },
  };
  function linkAndWork(batchSpan: Span): Promise<Result> {
    for (const span of others) span.addLink({ context: batchSpan.spanContext() });
    return work(requests);
  }
  return inSpan('registration batch', options, linkAndWork, trace.setSpan(ROOT_CONTEXT, first));
}
