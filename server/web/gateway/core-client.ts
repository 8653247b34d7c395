import { EventEmitter } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { Pool } from 'undici';
import { Failure } from '#server/platform/http/failure.ts';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import type { Platform } from '#server/platform/role.ts';
import type { WebMetrics } from '../metrics.ts';
import { jsonFields } from './loose-values.ts';

const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
/** For each place in a room: pictures and reads make one fill, and a render a few. */
const FILLS_PER_PLACE = 6;
const LEAST_FILLS = 256;
const WARNING_INTERVAL = 5000;

export type CoreCall = {
  /** The label in metrics. */
  name: string;
  path: string;
  requestId: string;
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
};

export type CoreResponse = { status: number; headers: IncomingHttpHeaders; bytes: Buffer };

export type CoreClient = {
  /** Any answer at all, or throws CoreUnavailable. */
  call: (call: CoreCall) => Promise<CoreResponse>;
  /** A call to fill a cache. Those made in the background hold no place in a room, so fills have a limit of their own. */
  fill: (call: CoreCall) => Promise<CoreResponse>;
  /** A conditional GET that core may hold for `wait`. It is made all day long, so it is neither logged nor measured. */
  watch: (path: string, etag: string | undefined, wait: number) => Promise<CoreResponse | undefined>;
  /** Whether the latest call got an answer that was not a 5xx. */
  isReachable: () => boolean;
  close: () => Promise<void>;
};

export class CoreUnavailable extends Failure {
  readonly timedOut: boolean;

  constructor({ timedOut = false } = {}) {
    super('unavailable', 'The service is unavailable. Please try again in a moment.', { reason: 'core_unavailable' });
    this.timedOut = timedOut;
  }
}

function outcomeOf(status: number): string {
  if (status >= 500) return 'error';
  return status >= 400 ? 'refused' : 'ok';
}

export function createCoreClient(coreUrl: string, { settings, log }: Platform, metrics: WebMetrics): CoreClient {
  const { origin, pathname } = new URL(coreUrl);
  // Given with or without the /api that every call starts with.
  const basePath = pathname.replace(/(?:\/api)?\/*$/, '');
  const pool = new Pool(origin, { maxResponseSize: MAX_ANSWER_BYTES, connectTimeout: settings.CORE_TIMEOUT });
  const standing: Record<string, string> = { 'content-type': 'application/json' };
  if (settings.CORE_API_TOKEN) standing.authorization = `Bearer ${settings.CORE_API_TOKEN}`;
  const maxFills = Math.max(LEAST_FILLS, FILLS_PER_PLACE * settings.MAX_IN_FLIGHT);
  let fills = 0;
  let reachable = true;
  let warnedAt = 0;

  function warn(fields: object, message: string): void {
    if (Date.now() - warnedAt < WARNING_INTERVAL) return;
    warnedAt = Date.now();
    log.warn(fields, message);
  }

  async function call({ name, path, requestId, body, headers }: CoreCall): Promise<CoreResponse> {
    const startedAt = performance.now();
    let outcome = 'unreachable';
    // undici takes an emitter for a signal, which costs far less than an AbortController.
    const signal = new EventEmitter();
    const deadline = setTimeout(() => {
      outcome = 'timeout';
      signal.emit('abort');
    }, settings.CORE_TIMEOUT);
    try {
      const response = await pool.request({
        method: body ? 'POST' : 'GET',
        path: basePath + path,
        headers: { ...standing, ...headers, [REQUEST_ID_HEADER]: requestId },
        body: body && JSON.stringify(body),
        signal,
      });
      const bytes = Buffer.from(await response.body.arrayBuffer());
      outcome = outcomeOf(response.statusCode);
      if (response.statusCode === 401) warn({ call: name }, 'Core refused web: check CORE_API_TOKEN');
      return { status: response.statusCode, headers: response.headers, bytes };
    } catch (err) {
      warn(
        { err, call: name, request_id: requestId },
        outcome === 'timeout' ? 'Core took too long' : 'Core is unreachable',
      );
      throw new CoreUnavailable({ timedOut: outcome === 'timeout' });
    } finally {
      clearTimeout(deadline);
      reachable = outcome === 'ok' || outcome === 'refused';
      metrics.coreCalls.observe({ call: name, outcome }, (performance.now() - startedAt) / 1000);
    }
  }

  async function fill(order: CoreCall): Promise<CoreResponse> {
    if (fills >= maxFills) throw new CoreUnavailable();
    fills++;
    const response = await call(order).finally(() => fills--);
    // Our own core refuses in JSON. Any other 404 is a proxy's, and must not replace a good copy with "not found".
    const isStray = response.status === 404 && settings.CORE_API_TOKEN && !jsonFields(response.bytes);
    if (isStray) throw new CoreUnavailable();
    return response;
  }

  async function watch(path: string, etag: string | undefined, wait: number): Promise<CoreResponse | undefined> {
    try {
      const { statusCode, headers, body } = await pool.request({
        method: 'GET',
        path: basePath + path,
        headers: { ...standing, 'if-none-match': etag },
        signal: AbortSignal.timeout(wait + settings.CORE_TIMEOUT),
      });
      return { status: statusCode, headers, bytes: Buffer.from(await body.arrayBuffer()) };
    } catch {
      return undefined;
    }
  }

  return { call, fill, watch, isReachable: () => reachable, close: () => pool.destroy() };
}
