import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import { batchAnswer, type BatchedAnswer, type BatchedCall } from '#shared/contracts/batch.ts';
import { CoreUnavailable, type CoreCall, type CoreResponse, type Send } from './core-call.ts';
import { jsonFields } from './loose-values.ts';

/** The least time between two trips for one event, unless this many calls are waiting. */
export const PACE = 25;
export const WORTH_A_TRIP = 16;

type Waiter = {
  call: BatchedCall;
  requestId: string;
  /** Sends it by itself, in its own trace. */
  alone: () => Promise<CoreResponse>;
  settle: (response: CoreResponse | Promise<CoreResponse>) => void;
};

type Line = { path: string; waiters: Waiter[]; timer?: NodeJS.Timeout };

function asResponse({ http_status: status, retry_after, body }: BatchedAnswer): CoreResponse {
  return { status, headers: { 'retry-after': retry_after?.toString() }, bytes: Buffer.from(body) };
}

/**
 * Sends an event's calls to core together. The first goes at once, and those that follow hard on it wait a moment for
 * each other: a trip costs web, core and the database many times what a call does. Each event has a line for checks and
 * another for seats, so whatever is held up delays nothing else. `limit` is the most that core takes in one, or 0.
 */
export function inBatches(send: Send, limit: () => number): Send {
  const lines = new Map<string, Line>();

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

  function leave(key: string, line: Line): void {
    clearTimeout(line.timer);
    if (line.waiters.length === 0) return void lines.delete(key);
    line.timer = setTimeout(leave, PACE, key, line);
    while (line.waiters.length > 0) dispatch(line.path, line.waiters.splice(0, Math.max(1, limit())));
  }

  function join(order: CoreCall, { path, input, ...naming }: NonNullable<CoreCall['batch']>): Promise<CoreResponse> {
    return new Promise((settle) => {
      const { requestId } = order;
      const traceparent = currentTraceParent();
      const headers = { ...order.headers, [REQUEST_ID_HEADER]: requestId, ...(traceparent && { traceparent }) };
      const call = { ...naming, headers, body: JSON.stringify(input) };
      const own = context.active();
      const key = `${naming.action === 'check_email'} ${path}`;
      const line = lines.get(key) ?? { path, waiters: [] };
      lines.set(key, line);
      const waiting = line.waiters.push({
        call,
        requestId,
        settle,
        alone: () => context.with(own, send, undefined, order),
      });
      if (waiting !== (line.timer ? WORTH_A_TRIP : 1)) return;
      // With whoever else comes in this turn of the event loop, and in none of their traces.
      setImmediate(() => line.waiters.length > 0 && context.with(ROOT_CONTEXT, leave, undefined, key, line));
    });
  }

  return (order) => (order.batch && limit() > 0 ? join(order, order.batch) : send(order));
}
