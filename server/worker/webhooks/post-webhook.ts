import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import type { Settings } from '#server/platform/config/settings.ts';
import { redact } from '#server/platform/redact.ts';
import type { WebhookPayload } from '#shared/contracts/webhooks.ts';
import type { Attempt } from '../courier.ts';

const ANSWER_DEADLINE = 15_000;
// The Standard Webhooks way for a receiver to say that it wants no more.
const GONE = 410;

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Unknown error';
  if (error.name === 'TimeoutError') return `No answer within ${ANSWER_DEADLINE / 1000} s`;
  const cause = error.cause instanceof Error ? error.cause : error;
  // A host with several addresses fails with a code and no message.
  return redact(cause.message || ('code' in cause ? String(cause.code) : error.message));
}

/** `fetch` refuses a user and password in a URL, so they go as Basic authentication. */
function splitCredentials(given: string): { url: URL; authorization?: string } {
  const url = new URL(given);
  if (!url.username && !url.password) return { url };
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`));
  url.username = '';
  url.password = '';
  return { url, authorization: `Basic ${credentials.toString('base64')}` };
}

export type PostWebhook = (messageId: string, payload: WebhookPayload) => Promise<Attempt>;

/** Undefined when there is no receiver. */
export function createWebhookPoster({ WEBHOOK_URL, WEBHOOK_SECRET }: Settings): PostWebhook | undefined {
  if (!WEBHOOK_URL || !WEBHOOK_SECRET) return undefined;
  const signer = new Webhook(Buffer.from(WEBHOOK_SECRET.replace(/^whsec_/, ''), 'base64'), { format: 'raw' });
  const { url, authorization } = splitCredentials(WEBHOOK_URL);
  return async (messageId, payload) => {
    const body = JSON.stringify(payload);
    const id = `msg_${messageId}`;
    const now = new Date();
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signer.sign(id, now, body),
      ...(authorization && { authorization }),
    };
    try {
      const signal = AbortSignal.timeout(ANSWER_DEADLINE);
      // A redirect would carry personal data to an address that nobody configured.
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      if (response.ok) return { outcome: 'sent' };
      return { outcome: response.status === GONE ? 'failed' : 'retry', cause: `HTTP ${response.status}` };
    } catch (error) {
      return { outcome: 'retry', cause: causeOf(error) };
    }
  };
}
