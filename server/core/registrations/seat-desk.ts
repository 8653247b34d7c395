import { Counter, Histogram } from 'prom-client';
import { recordingSpan } from '#server/platform/tracing/spans.ts';
import type { Core } from '../core.ts';
import { isDatabaseOutage } from '../db/errors.ts';
import { createEventOutcomes } from '../gauges/event-outcomes.ts';
import { inBatchSpan, type Traced } from './batch-span.ts';
import { createBatcher } from './batcher.ts';
import type { SeatAnswer, SeatRequest } from './decide-seats.ts';
import type { Caller } from './event-call.ts';
import { SEAT_REFUSALS } from './refusals.ts';
import { ARRIVALS } from './statuses.ts';
import { takeSeats } from './take-seats.ts';

const MAX_BATCH = 500;
const MAX_WAITING = 2000;
const OUTCOMES = [...Object.keys(ARRIVALS), ...SEAT_REFUSALS, 'repeated', 'error'];

type SeatDesk = (eventId: number, caller: Caller, request: SeatRequest) => Promise<SeatAnswer>;

export function createSeatDesk(core: Core): SeatDesk {
  const { db, registry, settings } = core;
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
  for (const outcome of OUTCOMES) outcomes.inc({ outcome }, 0);
  const countAtEvent = createEventOutcomes(core, OUTCOMES);

  function count(eventId: number, outcome: string): void {
    outcomes.inc({ outcome });
    countAtEvent(eventId, outcome);
  }

  const submit = createBatcher<Traced<SeatRequest> & { caller: Caller }, SeatAnswer>({
    run(eventId, batch) {
      batchSize.observe(batch.length);
      return inBatchSpan(eventId, batch, (requests) =>
        takeSeats(db, { eventId, requests, holdDuration: settings.CONFIRMATION_TTL }),
      );
    },
    affectsAll: isDatabaseOutage,
    isAbandoned: ({ caller }) => caller.closed,
    maxBatch: MAX_BATCH,
    maxWaiting: MAX_WAITING,
  });
  return async (eventId, caller, request) => {
    const span = recordingSpan();
    try {
      const answer = await submit(eventId, { request, span, caller });
      const outcome = answer.repeated ? 'repeated' : answer.outcome;
      count(eventId, outcome);
      span?.setAttribute('gardawan.registration.outcome', outcome);
      return answer;
    } catch (error) {
      count(eventId, 'error');
      throw error;
    }
  };
}
