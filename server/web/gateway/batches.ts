import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import { batchAnswer, type BatchedAnswer, type BatchedCall } from '#shared/contracts/batch.ts';
import { CoreUnavailable, type CoreCall, type CoreResponse, type Send } from './core-call.ts';
import { jsonFields } from './loose-values.ts';

type Waiter = {
  call: BatchedCall;
  requestId: string;
  /** Sends it by itself, in its own trace. */
  alone: () => Promise<CoreResponse>;
  settle: (response: CoreResponse | Promise<CoreResponse>) => void;
};

function asResponse({ http_status: status, retry_after, body }: BatchedAnswer): CoreResponse {
  return { status, headers: { 'retry-after': retry_after?.toString() }, bytes: Buffer.from(body) };
}

/**
 * Sends in one request the calls for one event that come in one turn of the event loop. So nobody waits for company,
 * batches grow as the process gets busier, and an event that is held up delays no other.
 * `limit` is the most that core says it takes in one, or 0.
 */
export function inBatches(send: Send, limit: () => number): Send {
  const due = new Map<string, Waiter[]>();

  /** Undefined when core turned the batch away unread, as one of an earlier release does. */
  async function together(path: string, requestId: string, calls: BatchedCall[]): Promise<CoreResponse[] | undefined> {
    const response = await send({ name: 'batch', path, requestId, body: { calls } });
    if (response.status >= 400 && response.status < 500) return undefined;
    const answers = batchAnswer.safeParse(jsonFields(response.bytes)).data?.answers;
    if (answers?.length !== calls.length) throw new CoreUnavailable();
    return answers.map(asResponse);
  }

  function dispatch(path: string, waiters: Waiter[]): void {
    const [first, second] = waiters;
    if (!first || !second) return first?.settle(first.alone());
    const calls = waiters.map(({ call }) => call);
    const responses = together(path, first.requestId, calls);
    for (const [index, { settle, alone }] of waiters.entries())
      settle(responses.then((all) => all?.[index] ?? alone()));
  }

  function flush(): void {
    const size = Math.max(1, limit());
    for (const [path, waiters] of due) while (waiters.length > 0) dispatch(path, waiters.splice(0, size));
    due.clear();
  }

  function join(order: CoreCall, { path, ...naming }: NonNullable<CoreCall['batch']>): Promise<CoreResponse> {
    return new Promise((settle) => {
      const { requestId } = order;
      const traceparent = currentTraceParent();
      const headers = { ...order.headers, [REQUEST_ID_HEADER]: requestId, ...(traceparent && { traceparent }) };
      const call = { ...naming, headers, body: JSON.stringify(order.body) };
      const own = context.active();
      const waiter = { call, requestId, settle, alone: () => context.with(own, send, undefined, order) };
      if (due.size === 0) setImmediate(() => context.with(ROOT_CONTEXT, flush));
      if (!due.get(path)?.push(waiter)) due.set(path, [waiter]);
    });
  }

  return (order) => (order.batch && limit() > 0 ? join(order, order.batch) : send(order));
}
