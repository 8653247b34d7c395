import type { Core } from '#server/core/core.ts';
import type { Channel } from '#server/core/db/schema.ts';
import { recordErasureWebhook } from '#server/core/outbox/erasure-webhook.ts';
import { claimErrand, endErrand, postponeErrand, renewErrand, type Errand } from '#server/core/outbox/errands.ts';
import { retryDelay } from '../backoff.ts';
import type { CountAttempt } from '../delivery-metrics.ts';
import { underLease } from '../lease.ts';
import { createMailTransport } from '../mail/transport.ts';
import { repeat, type Stop } from '../repeat.ts';
import { createWebhookPoster } from '../webhooks/post-webhook.ts';
import { sendStaffMail, type ErrandAttempt } from './staff-mail.ts';

const POLL_INTERVAL = { mail: 300, webhook: 1000 };

type Send = (errand: Errand) => Promise<ErrandAttempt>;

/** They go past the queue, and their mail has a connection of its own. */
export function startErrands(core: Core, countAttempt: CountAttempt): Stop[] {
  const { db, log, settings } = core;
  const policy = { firstDelay: settings.RETRY_DELAY, giveUpAfter: settings.RETRY_FOR };

  async function run(channel: Channel, errand: Errand, send: Send): Promise<void> {
    const attempt = await underLease(
      log,
      () => renewErrand(db, errand),
      () => send(errand),
    );
    const failingFor = errand.failing_since ? Date.now() - errand.failing_since.getTime() : 0;
    const retryIn =
      attempt.outcome === 'retry' ? retryDelay(policy, errand.attempts, failingFor, Math.random()) : undefined;
    const cause = 'cause' in attempt ? attempt.cause : undefined;
    if (cause !== undefined && retryIn !== undefined) await postponeErrand(db, errand, cause, retryIn);
    else await endErrand(db, errand, cause !== undefined, attempt.report);

    const outcome = attempt.outcome === 'retry' && retryIn === undefined ? 'failed' : attempt.outcome;
    countAttempt({ ...errand, channel }, outcome);
    const facts = { delivery: errand.id, channel, kind: errand.kind, attempt: errand.attempts, outcome };
    log[cause === undefined ? 'info' : 'warn']({ ...facts, cause, retry_in_ms: retryIn }, 'delivery');
  }

  function startLane(channel: Channel, send: Send): Stop {
    return repeat(`errands-${channel}`, POLL_INTERVAL[channel], log, async (stopping) => {
      while (!stopping.aborted) {
        const errand = await claimErrand(db, channel);
        if (!errand) return;
        await run(channel, errand, send);
      }
    });
  }

  const transport = createMailTransport({ ...settings, SMTP_CONNECTIONS: 1 });
  const stopMail = startLane('mail', (errand) => sendStaffMail(core, transport, errand));
  const post = settings.WEBHOOK_EVENTS.includes('person.erased') ? createWebhookPoster(settings) : undefined;
  return [
    () => stopMail().finally(transport.close),
    // Again and again, since a restore replaces the record.
    repeat('record-erasure-webhook', 2000, log, () => recordErasureWebhook(db, post !== undefined)),
    startLane('webhook', async ({ message_id, address, created_at }) => {
      if (!post) return { outcome: 'skipped' };
      return post(message_id, { type: 'person.erased', timestamp: created_at.toISOString(), data: { email: address } });
    }),
  ];
}
