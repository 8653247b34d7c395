import type { Core } from '#server/core/core.ts';
import type { Courier } from '../courier.ts';
import { payloadOf } from './payload.ts';
import { createWebhookPoster } from './post-webhook.ts';

const CONCURRENCY = 4;

/** Undefined when there is no receiver. */
export function createWebhookCourier({ settings }: Core): Courier | undefined {
  const post = createWebhookPoster(settings);
  if (!post) return undefined;
  return {
    channel: 'webhook',
    concurrency: CONCURRENCY,
    async attempt(delivery, subject) {
      const payload = payloadOf(delivery, subject);
      return payload && settings.WEBHOOK_EVENTS.includes(payload.type)
        ? post(delivery.message_id, payload)
        : { outcome: 'skipped' };
    },
    close: () => undefined,
  };
}
