import { Router, type Request, type Response } from 'express';
import { Counter, Histogram } from 'prom-client';
import { parseEmailQuery } from '#server/platform/http/email-query.ts';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import { recordingSpan } from '#server/platform/tracing/spans.ts';
import type { RegistrationAnswer } from '#shared/contracts/answers.ts';
import type { FailureCode } from '#shared/contracts/failure.ts';
import { registrationSchema, resendSchema } from '#shared/contracts/forms.ts';
import { messages } from '#shared/messages.ts';
import type { Core } from '../core.ts';
import { isDatabaseOutage } from '../db/errors.ts';
import { isPublishedEvent, parseEventId } from '../events/queries.ts';
import { idempotencyKeyOf } from '../idempotency.ts';
import { attributionOf, publicJsonBody } from '../public-request.ts';
import { inBatchSpan, type Traced } from './batch-span.ts';
import { createBatcher } from './batcher.ts';
import type { Refusal, SeatAnswer, SeatRequest } from './decide-seats.ts';
import { findSeatHolder, resendMail } from './resend.ts';
import { takeSeats } from './take-seats.ts';

const MAX_BATCH = 500;
const MAX_WAITING = 2000;

const REFUSALS: Record<Refusal, [FailureCode, string]> = {
  not_found: ['not_found', messages.events.notFound],
  cancelled: ['closed', messages.confirmation.eventCancelled],
  closed: ['closed', messages.registration.closed],
  duplicate: ['duplicate', messages.registration.duplicateEmail],
  already_waiting: ['duplicate', messages.waitlist.alreadyWaiting],
  full: ['full', messages.registration.full],
};

type SeatDesk = (eventId: number, response: Response, request: SeatRequest) => Promise<SeatAnswer>;

function createSeatDesk({ db, registry }: Core): SeatDesk {
  const batchSize = new Histogram({
    name: 'gardawan_registration_batch_size',
    help: 'Requests answered by one pass over an event',
    buckets: [1, 2, 5, 10, 20, 50, 100, 200, MAX_BATCH],
    registers: [registry],
  });
  const outcomes = new Counter({
    name: 'gardawan_registrations_total',
    help: 'Requests for a seat or a place in line, by outcome; pending means that a seat is held',
    labelNames: ['outcome'],
    registers: [registry],
  });
  // From zero, so that a rate over a launch's first seconds counts them.
  for (const outcome of ['pending', 'waiting', 'repeated', 'error', ...Object.keys(REFUSALS)])
    outcomes.inc({ outcome }, 0);

  const submit = createBatcher<Traced<SeatRequest> & { response: Response }, SeatAnswer>({
    run(eventId, batch) {
      batchSize.observe(batch.length);
      return inBatchSpan(eventId, batch, (requests) => takeSeats(db, eventId, requests));
    },
    affectsAll: isDatabaseOutage,
    isAbandoned: ({ response }) => response.closed,
    maxBatch: MAX_BATCH,
    maxWaiting: MAX_WAITING,
  });
  return async (eventId, response, request) => {
    const span = recordingSpan();
    try {
      const answer = await submit(eventId, { request, span, response });
      const outcome = answer.repeated ? 'repeated' : answer.outcome;
      outcomes.inc({ outcome });
      span?.setAttribute('gardawan.registration.outcome', outcome);
      return answer;
    } catch (error) {
      outcomes.inc({ outcome: 'error' });
      throw error;
    }
  };
}

export function registrationRoutes(core: Core): Router {
  const askForSeat = createSeatDesk(core);

  async function register(request: Request, response: Response, willWait: boolean): Promise<void> {
    const eventId = parseEventId(request.params.id);
    const form = parseInput(registrationSchema, request.body ?? {});
    const answer = await askForSeat(eventId, response, {
      form,
      willWait,
      idempotencyKey: idempotencyKeyOf(request, core.appSecret, [eventId, willWait, form]),
      attribution: attributionOf(request),
      traceParent: currentTraceParent(),
    });
    if (!('registrationId' in answer)) throw new Failure(...REFUSALS[answer.outcome]);
    const wording = answer.outcome === 'pending' ? messages.registration : messages.waitlist;
    sendJson(response, 200, {
      status: true,
      message: wording.successTitle,
      registration_id: answer.registrationId,
      registration_status: answer.outcome,
    } satisfies RegistrationAnswer);
  }

  return Router()
    .post('/api/events/:id/register', publicJsonBody(), (request, response) => register(request, response, false))
    .post('/api/events/:id/waitlist', publicJsonBody(), (request, response) => register(request, response, true))
    .get('/api/events/:id/check-email', async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const email = parseEmailQuery(request.query.email);
      const exists = (await findSeatHolder(core.db, eventId, email)) !== undefined;
      if (!exists && !(await isPublishedEvent(core.db, eventId))) throw new Failure(...REFUSALS.not_found);
      sendJson(response, 200, { status: true, exists });
    })
    .post('/api/events/:id/resend', publicJsonBody(), async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const form = parseInput(resendSchema, request.body ?? {});
      const key = idempotencyKeyOf(request, core.appSecret, ['resend', eventId, form]);
      const result = await resendMail(core.db, eventId, form.business_email, key);
      if (result.outcome === 'too_soon') throw new Failure('rate_limited', messages.resend.tooSoon, result);
      if (result.outcome === 'not_registered') throw new Failure('not_found', messages.resend.notRegistered);
      sendJson(response, 200, { status: true, message: messages.resend.sent });
    });
}
