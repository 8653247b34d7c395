import { SpanStatusCode } from '@opentelemetry/api';
import type { Core } from '#server/core/core.ts';
import type { OutboxRow } from '#server/core/db/schema.ts';
import { claimDelivery, finishDelivery, recordFailure, renewLease } from '#server/core/outbox/deliveries.ts';
import { loadSubject } from '#server/core/outbox/subjects.ts';
import { recordingSpan } from '#server/platform/tracing/spans.ts';
import { retryDelay } from './backoff.ts';
import type { Attempt, Courier } from './courier.ts';
import type { CountAttempt } from './delivery-metrics.ts';
import { underLease } from './lease.ts';

export type Deliver = (courier: Courier, deliveryId: number) => Promise<void>;

function describeAttempt({ id, kind, attempts }: OutboxRow, outcome: Attempt['outcome']): void {
  const span = recordingSpan()?.setAttributes({
    'gardawan.delivery.id': id,
    'gardawan.delivery.kind': kind,
    'gardawan.delivery.attempt': attempts,
    'gardawan.delivery.outcome': outcome,
  });
  if (outcome === 'retry' || outcome === 'failed') span?.setStatus({ code: SpanStatusCode.ERROR });
}

/** Makes one attempt at a delivery and records how it went. Retries live in the outbox, since the queue may be lost. */
export function createDeliverer({ db, log, settings }: Core, countAttempt: CountAttempt): Deliver {
  const policy = { firstDelay: settings.RETRY_DELAY, giveUpAfter: settings.RETRY_FOR };

  async function tryOnce(courier: Courier, delivery: OutboxRow): Promise<Attempt> {
    try {
      const subject = await loadSubject(db, delivery);
      return subject ? await courier.attempt(delivery, subject) : { outcome: 'skipped' };
    } catch (err) {
      log.error({ err, delivery: delivery.id }, 'Could not prepare a delivery');
      return { outcome: 'retry', cause: 'It could not be prepared; see the log of the worker' };
    }
  }

  return async (courier, deliveryId) => {
    const delivery = await claimDelivery(db, deliveryId);
    if (!delivery) return;
    const { channel, kind } = delivery;
    const attempt = await underLease(
      log,
      () => renewLease(db, delivery),
      () => tryOnce(courier, delivery),
    );
    const failingSince = 'cause' in attempt && attempt.persists ? null : delivery.failing_since;
    const failingFor = failingSince ? Date.now() - failingSince.getTime() : 0;
    const retryIn =
      attempt.outcome === 'retry' ? retryDelay(policy, delivery.attempts, failingFor, Math.random()) : undefined;

    await db.transaction().execute(async (tx) => {
      if (retryIn === undefined) await attempt.consequence?.(tx);
      if ('cause' in attempt)
        await recordFailure(tx, { ...delivery, failing_since: failingSince }, attempt.cause, retryIn);
      else await finishDelivery(tx, delivery, attempt.outcome);
    });

    const outcome = attempt.outcome === 'retry' && retryIn === undefined ? 'failed' : attempt.outcome;
    countAttempt(delivery, outcome);
    describeAttempt(delivery, outcome);
    const facts = { delivery: delivery.id, channel, kind, attempt: delivery.attempts, outcome };
    if ('cause' in attempt) log.warn({ ...facts, cause: attempt.cause, retry_in_ms: retryIn }, 'delivery');
    else log.info(facts, 'delivery');
  };
}
