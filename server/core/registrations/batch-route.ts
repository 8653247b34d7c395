import express, { type RequestHandler } from 'express';
import { answerOf, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { CLIENT_WENT_AWAY, requestIdOf, type RecordRequest } from '#server/platform/http/observe.ts';
import { inRequestSpan } from '#server/platform/tracing/requests.ts';
import { ACTIONS } from '#shared/actions.ts';
import { batchRequest, type BatchedAnswer, type BatchedCall } from '#shared/contracts/batch.ts';
import type { Core } from '../core.ts';
import { explainError } from '../explain-error.ts';
import { readPublicJson } from '../public-request.ts';
import type { AnswerCall, Caller } from './event-call.ts';

const BODY_LIMIT = '4mb';

/** Only the trip is shared. Each call is checked, answered, logged, measured and traced as if it had come alone. */
export function batchHandlers(
  { log, settings }: Core,
  answerCall: AnswerCall,
  record: RecordRequest,
): RequestHandler[] {
  async function answer(call: BatchedCall, eventId: unknown, caller: Caller): Promise<BatchedAnswer> {
    const startedAt = performance.now();
    const { action, slug, headers } = call;
    const id = requestIdOf(call);
    const { method, path: route } = ACTIONS[action];
    let answered: { status: number; retryAfter?: number | undefined; body: object };
    try {
      const input = readPublicJson(call.body);
      answered = { status: 200, body: await answerCall({ action, id: eventId, slug, headers, input }, caller) };
    } catch (error) {
      answered = answerOf(explainError(log, error, { request_id: id, route }));
    }
    const { status, retryAfter, body } = answered;
    record({ id, method, route, status: caller.closed ? CLIENT_WENT_AWAY : status, startedAt });
    return { http_status: status, retry_after: retryAfter, body: JSON.stringify(body) };
  }

  const answerAll: RequestHandler = async (request, response) => {
    const { calls } = parseInput(batchRequest, request.body ?? {});
    const answers = await Promise.all(
      calls.map((call) => inRequestSpan(settings, call, () => answer(call, request.params.id, response))),
    );
    sendJson(response, 200, { status: true, answers });
  };
  return [express.json({ limit: BODY_LIMIT, type: () => true }), answerAll];
}
