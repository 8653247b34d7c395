import { Webhook } from 'standardwebhooks';
import type { Core } from '#server/core/core.ts';
import { redact } from '#server/platform/redact.ts';
import type { Attempt, Courier } from '../courier.ts';
import { webhookPayload } from './payload.ts';

const CONCURRENCY = 4;
const ANSWER_DEADLINE = 15_000;
// The Standard Webhooks way for a receiver to say that it wants no more.
const GONE = 410;

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Unknown error';
  if (error.name === 'TimeoutError') return `No answer within ${ANSWER_DEADLINE / 1000} s`;
  return redact(error.cause instanceof Error ? error.cause.message || error.message : error.message);
}

/** Undefined when there is no receiver. */
export function createWebhookCourier({ settings }: Core): Courier | undefined {
  const { WEBHOOK_URL, WEBHOOK_SECRET } = settings;
  if (!WEBHOOK_URL || !WEBHOOK_SECRET) return undefined;
  const signer = new Webhook(WEBHOOK_SECRET);
  return {
    channel: 'webhook',
    concurrency: CONCURRENCY,
    async attempt(delivery, subject): Promise<Attempt> {
      const body = JSON.stringify(webhookPayload(delivery, subject));
      const id = `msg_${delivery.message_id}`;
      const now = new Date();
      const headers = {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': signer.sign(id, now, body),
      };
      try {
        const signal = AbortSignal.timeout(ANSWER_DEADLINE);
        // A redirect would carry personal data to an address that nobody configured.
        const response = await fetch(WEBHOOK_URL, { method: 'POST', headers, body, signal, redirect: 'manual' });
        await response.body?.cancel();
        if (response.ok) return { outcome: 'sent' };
        return { outcome: response.status === GONE ? 'failed' : 'retry', cause: `HTTP ${response.status}` };
      } catch (error) {
        return { outcome: 'retry', cause: causeOf(error) };
      }
    },
    close: () => undefined,
  };
}
