import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Settings } from '#server/platform/config/settings.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { HONEYPOT_FIELD } from '#shared/outcome.ts';
import type { Site } from '#shared/site.ts';
import type { WebMetrics } from '../metrics.ts';
import type { RedisLink } from '../redis-link.ts';
import { createAdmission, type Admission } from './admission.ts';
import { clientAddressReader, clientNetwork } from './client-address.ts';
import { isCrossSite } from './cross-site.ts';
import { createRateLimiter, type LimitName } from './rate-limits.ts';

export const BODY_LIMIT = '32kb';

export type Guards = {
  admission: Admission;
  clientAddress: (request: IncomingMessage) => string;
  /** The name by which core knows this client, for its budget of seats. Undefined when limits are off. */
  clientKey: (request: IncomingMessage) => string | undefined;
  /** Throws a 429. */
  limit: (name: LimitName, request: IncomingMessage) => Promise<void>;
  /** Throws a 403. */
  refuseCrossSite: (request: IncomingMessage, hasToken?: boolean) => void;
  fellForHoneypot: (body: unknown) => boolean;
};

type Parts = { settings: Settings; site: Site; redis: RedisLink | undefined; metrics: WebMetrics };

export function createGuards({ settings, site, redis, metrics: { refused } }: Parts): Guards {
  const clientAddress = clientAddressReader(settings.TRUST_PROXY);
  const secondsToWait = createRateLimiter({ redis, secret: settings.CORE_API_TOKEN ?? '', now: Date.now });
  return {
    admission: createAdmission(settings.MAX_IN_FLIGHT, () => refused.inc({ reason: 'overload' })),
    clientAddress,
    clientKey: (request) =>
      settings.RATE_LIMIT
        ? createHmac('sha256', settings.CORE_API_TOKEN ?? '')
            .update(clientNetwork(clientAddress(request)))
            .digest('base64url')
        : undefined,
    async limit(name, request) {
      if (!settings.RATE_LIMIT) return;
      const retryAfterSeconds = await secondsToWait(name, clientAddress(request));
      if (retryAfterSeconds === undefined) return;
      refused.inc({ reason: 'rate_limit' });
      throw new Failure('rate_limited', 'Too many requests. Please try again in a minute.', { retryAfterSeconds });
    },
    refuseCrossSite(request, hasToken = false) {
      if (!isCrossSite(request.headers, site.publicUrl, hasToken)) return;
      refused.inc({ reason: 'cross_site' });
      throw new Failure('forbidden', 'This form can only be sent from its own page on this site.');
    },
    fellForHoneypot(body) {
      const filled =
        typeof body === 'object' && body !== null && HONEYPOT_FIELD in body && Boolean(body[HONEYPOT_FIELD]);
      if (filled) refused.inc({ reason: 'honeypot' });
      return filled;
    },
  };
}
