import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Settings } from '#server/platform/config/settings.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { HONEYPOT_FIELD } from '#shared/contracts/request-marks.ts';
import type { Site } from '#shared/site.ts';
import type { WebMetrics } from '../metrics.ts';
import type { RedisLink } from '../redis-link.ts';
import { createAdmission, type Admission, type RoomName } from './admission.ts';
import { clientAddressReader, clientNetwork } from '#server/platform/http/client-address.ts';
import { createClientHash } from './client-hash.ts';
import { isCrossSite } from './cross-site.ts';
import { createLull } from './lull.ts';
import { createRateLimiter, type LimitName } from './rate-limits.ts';
import { createSlowLane } from './slow-lane.ts';

export type Guards = {
  admission: Admission;
  /** As `admission.run`, within the client's limit of renders. Each process counts its own, since it spends its own time. */
  admitRender: <T>(room: RoomName, response: ServerResponse, work: () => Promise<T>) => Promise<T>;
  /** Calls `handle` at once or, for a client that is flooding, when others have had their turn and if it is still there. */
  inTurn: (response: ServerResponse, handle: () => void) => void;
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

export function createGuards({ settings, site, redis, metrics }: Parts): Guards {
  const { refused } = metrics;
  const clientAddress = clientAddressReader(settings.TRUST_PROXY);
  const clientOf = (request: IncomingMessage): string | undefined =>
    settings.RATE_LIMIT ? clientNetwork(clientAddress(request)) : undefined;
  const hash = createClientHash({ secret: settings.CORE_API_TOKEN, redis, now: Date.now });
  const limiter = createRateLimiter({ redis, hash, now: Date.now });
  const lull = createLull(() => performance.now());
  const admission = createAdmission({ settings, metrics, lull, clientOf });
  const slowLane = createSlowLane(lull, () => performance.now());

  function refuseIfOver(retryAfterSeconds: number | undefined): void {
    if (retryAfterSeconds === undefined) return;
    refused.inc({ reason: 'rate_limit' });
    const details = { reason: 'client_rate', retryAfterSeconds } as const;
    throw new Failure('rate_limited', 'Too many requests. Please try again in a minute.', details);
  }

  return {
    admission,
    async admitRender(room, response, work) {
      const client = clientOf(response.req);
      if (client !== undefined) refuseIfOver(limiter.here('render', client));
      return admission.run(room, response, work);
    },
    inTurn(response, handle) {
      lull.noteArrival();
      slowLane(clientOf(response.req), () => {
        if (response.closed) return false;
        handle();
        return true;
      });
    },
    clientAddress,
    clientKey(request) {
      const client = clientOf(request);
      return client === undefined ? undefined : hash.of(client);
    },
    async limit(name, request) {
      const client = clientOf(request);
      if (client !== undefined) refuseIfOver(await limiter.everywhere(name, client));
    },
    refuseCrossSite(request, hasToken = false) {
      if (!isCrossSite(request.headers, site.publicUrl, hasToken)) return;
      refused.inc({ reason: 'cross_site' });
      throw new Failure('forbidden', 'This form can only be sent from its own page on this site.', {
        reason: 'cross_site',
      });
    },
    fellForHoneypot(body) {
      const filled =
        typeof body === 'object' && body !== null && HONEYPOT_FIELD in body && Boolean(body[HONEYPOT_FIELD]);
      if (filled) refused.inc({ reason: 'honeypot' });
      return filled;
    },
  };
}
