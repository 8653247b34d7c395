import { Router, type Request, type Response } from 'express';
import { Counter, Histogram } from 'prom-client';
import { withPlusSigns } from '#server/platform/http/email-query.ts';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { currentTraceParent } from '#server/platform/trace-parent.ts';
import { recordingSpan } from '#server/platform/tracing/spans.ts';
import { ACTIONS } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { RegistrationAnswer } from '#shared/contracts/answers.ts';
import { registrationRequest, resendSchema } from '#shared/contracts/forms.ts';
import { languageOf } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { BRIEF_KEY_PREFIX, CLIENT_HEADER, IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import type { Core } from '../core.ts';
import { isDatabaseOutage } from '../db/errors.ts';
import { isPrivate } from '../events/options.ts';
import { parseEventId, reachEvent } from '../events/queries.ts';
import { idempotencyKeyOf } from '../idempotency.ts';
import { attributionOf, publicJsonBody } from '../public-request.ts';
import { inBatchSpan, type Traced } from './batch-span.ts';
import { createBatcher } from './batcher.ts';
import { budgetKey, mailboxKey } from './budgets.ts';
import type { Arrival, SeatAnswer, SeatRequest } from './decide-seats.ts';
import { failureOf } from './event-rules.ts';
import { liveRegistrationsOf } from './find.ts';
import { refusalOf, SEAT_REFUSALS } from './refusals.ts';
import { resendMail } from './resend.ts';
import { ARRIVALS, STATUSES } from './statuses.ts';
import { takeSeats } from './take-seats.ts';

const MAX_BATCH = 500;
const MAX_WAITING = 2000;

function titleOf({ outcome }: Arrival, { registration, waitlist }: Messages): string {
  return {
    pending: registration.successTitle,
    waiting: waitlist.successTitle,
    unverified: registration.unverifiedTitle,
  }[outcome];
}

type SeatDesk = (eventId: number, response: Response, request: SeatRequest) => Promise<SeatAnswer>;

function createSeatDesk({ db, registry, settings }: Core): SeatDesk {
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
  for (const outcome of [...Object.keys(ARRIVALS), ...SEAT_REFUSALS, 'repeated', 'error']) outcomes.inc({ outcome }, 0);

  const submit = createBatcher<Traced<SeatRequest> & { response: Response }, SeatAnswer>({
    run(eventId, batch) {
      batchSize.observe(batch.length);
      return inBatchSpan(eventId, batch, (requests) =>
        takeSeats(db, { eventId, requests, holdDuration: settings.CONFIRMATION_TTL }),
      );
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
    const language = languageOf(request.body);
    const eventId = parseEventId(request.params.id);
    const {
      accept_unverified: acceptsUnverified,
      answers,
      ...form
    } = parseInput(registrationRequest, request.body ?? {}, language);
    const client = request.headers[CLIENT_HEADER];
    const answer = await askForSeat(eventId, response, {
      form,
      answers,
      language,
      slug: request.query.slug,
      willWait,
      acceptsUnverified,
      // With the event in it, so that it links no two of a visitor's registrations.
      client: client && budgetKey(core, 'client', eventId, client),
      mailbox: mailboxKey(core, form.business_email),
      idempotencyKey: idempotencyKeyOf(request, core.appSecret, [eventId, willWait, { ...form, answers }]),
      isKeyBrief: request.get(IDEMPOTENCY_HEADER)?.startsWith(BRIEF_KEY_PREFIX),
      attribution: attributionOf(request),
      traceParent: currentTraceParent(),
    });
    if (answer.outcome === 'invalid') throw failureOf(answer.faults, language);
    if (answer.outcome === 'not_open') {
      const time = formatDate(answer.opensAt, core.site.timeZone, language);
      throw new Failure('not_open', fill(MESSAGES[language].registration.notOpen, { time }));
    }
    if (!('registrationId' in answer)) throw refusalOf(answer, language);
    sendJson(response, 200, {
      status: true,
      message: titleOf(answer, MESSAGES[language]),
      registration_id: answer.registrationId,
      registration_status: answer.outcome,
      confirm_by: answer.confirmBy,
    } satisfies RegistrationAnswer);
  }

  return Router()
    .post(ACTIONS.register.path, publicJsonBody(), (request, response) => register(request, response, false))
    .post(ACTIONS.waitlist.path, publicJsonBody(), (request, response) => register(request, response, true))
    .get(ACTIONS.check_email.path, async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const { email } = parseInput(ACTIONS.check_email.schema, withPlusSigns(request.query));
      const event = await reachEvent(core.db, eventId, request.query.slug);
      const live = event && !isPrivate(event) ? await liveRegistrationsOf(core.db, eventId, email) : [];
      const exists = live.some(({ status }) => STATUSES[status].holdsSeat);
      if (!exists && !event?.published) throw refusalOf({ outcome: 'not_found' }, languageOf(request.query));
      sendJson(response, 200, { status: true, exists });
    })
    .post(ACTIONS.resend.path, publicJsonBody(), async (request, response) => {
      const eventId = parseEventId(request.params.id);
      const language = languageOf(request.body);
      const form = parseInput(resendSchema, request.body ?? {}, language);
      const key = idempotencyKeyOf(request, core.appSecret, ['resend', eventId, form]);
      const email = form.business_email;
      const event = await reachEvent(core.db, eventId, request.query.slug);
      if (!event) throw refusalOf({ outcome: 'not_registered' }, language);
      const asked = {
        eventId,
        isPrivate: isPrivate(event),
        email,
        mailbox: mailboxKey(core, email),
        idempotencyKey: key,
      };
      const result = await resendMail(core.db, asked);
      if (result.outcome !== 'queued' && !asked.isPrivate) throw refusalOf(result, language);
      sendJson(response, 200, {
        status: true,
        message: MESSAGES[language].resend[asked.isPrivate ? 'sentIfRegistered' : 'sent'],
      });
    });
}
