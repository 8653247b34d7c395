import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Histogram } from 'prom-client';
import type { Platform } from '../role.ts';
import { describeRequestSpan } from '../tracing/requests.ts';

export const REQUEST_ID_HEADER = 'x-request-id';

export const DURATION_BUCKETS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];
const KNOWN_METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'DELETE']);
const SAFE_REQUEST_ID = /^[\w-]{8,64}$/;
export const CLIENT_WENT_AWAY = 499;

/** A request, or one call of a batch. */
export type Headed = Pick<IncomingMessage, 'headers'>;

export function requestIdOf(request: Headed): string {
  const given = request.headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && SAFE_REQUEST_ID.test(given) ? given : randomUUID();
}

export type FinishedRequest = {
  id: string;
  method: string | undefined;
  /** A template such as `/events/:slug`. Never the path: it is unbounded, and may hold a token or an address. */
  route: string;
  status: number;
  /** From `performance.now()`. */
  startedAt: number;
};

export function finalStatus(response: ServerResponse): number {
  return response.headersSent ? response.statusCode : CLIENT_WENT_AWAY;
}

export type RecordRequest = (request: FinishedRequest) => void;

/** One log line and one measurement for each request. */
export function createRequestRecorder(role: 'web' | 'core' | 'console', platform: Platform): RecordRequest {
  const log = platform.log.child({ role });
  const duration = new Histogram({
    name: `gardawan_${role}_request_duration_seconds`,
    help: `Time that ${role} took to answer, by route template`,
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [platform.registry],
  });
  return ({ id, method = '', route, status, startedAt }) => {
    const elapsed = performance.now() - startedAt;
    const label = KNOWN_METHODS.has(method) ? method : 'OTHER';
    describeRequestSpan({ id, method: label, route, status });
    duration.observe({ method: label, route, status }, elapsed / 1000);
    log.info({ request_id: id, method, route, status, ms: Math.round(elapsed * 10) / 10 }, 'request');
  };
}
