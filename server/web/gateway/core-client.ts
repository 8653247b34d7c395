import { EventEmitter } from 'node:events';
import { Pool } from 'undici';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import type { Platform } from '#server/platform/role.ts';
import { BATCH_LIMIT_HEADER } from '#shared/contracts/batch.ts';
import type { WebMetrics } from '../metrics.ts';
import { inBatches } from './batches.ts';
import { CoreUnavailable, type CoreCall, type CoreResponse, type Send } from './core-call.ts';
import { jsonFields } from './loose-values.ts';

const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
/** For each place in a room: pictures and reads make one fill, and a render a few. */
const FILLS_PER_PLACE = 6;
const LEAST_FILLS = 256;
const WARNING_INTERVAL = 5000;

export type CoreClient = {
  call: Send;
  /** A call to fill a cache. Those made in the background hold no place in a room, so fills have a limit of their own. */
  fill: Send;
  /** A conditional GET that core may hold for `wait`. It is made all day long, so it is neither logged nor measured. */
  watch: (path: string, etag: string | undefined, wait: number) => Promise<CoreResponse | undefined>;
  /** Whether the latest call got an answer that was not a 5xx. */
  isReachable: () => boolean;
  close: () => Promise<void>;
};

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
  let batchLimit = 0;
  let warnedAt = 0;

  function warn(fields: object, message: string): void {
    if (Date.now() - warnedAt < WARNING_INTERVAL) return;
    warnedAt = Date.now();
    log.warn(fields, message);
  }

  async function send({ name, path, requestId, body, headers }: CoreCall): Promise<CoreResponse> {
    let timedOut = false;
    // undici takes an emitter for a signal, which costs far less than an AbortController.
    const signal = new EventEmitter();
    const deadline = setTimeout(() => {
      timedOut = true;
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
      batchLimit = Number(response.headers[BATCH_LIMIT_HEADER]) || 0;
      if (response.statusCode === 401) warn({ call: name }, 'Core refused web: check CORE_API_TOKEN');
      return { status: response.statusCode, headers: response.headers, bytes };
    } catch (err) {
      warn({ err, call: name, request_id: requestId }, timedOut ? 'Core took too long' : 'Core is unreachable');
      throw new CoreUnavailable({ timedOut });
    } finally {
      clearTimeout(deadline);
    }
  }

  const sendInTurn = inBatches(send, () => batchLimit);

  async function call(order: CoreCall): Promise<CoreResponse> {
    const startedAt = performance.now();
    let outcome = 'unreachable';
    try {
      const response = await sendInTurn(order);
      outcome = outcomeOf(response.status);
      return response;
    } catch (error) {
      if (!(error instanceof CoreUnavailable)) throw new CoreUnavailable();
      if (error.timedOut) outcome = 'timeout';
      throw error;
    } finally {
      reachable = outcome === 'ok' || outcome === 'refused';
      metrics.coreCalls.observe({ call: order.name, outcome }, (performance.now() - startedAt) / 1000);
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
      batchLimit = Number(headers[BATCH_LIMIT_HEADER]) || 0;
      return { status: statusCode, headers, bytes: Buffer.from(await body.arrayBuffer()) };
    } catch {
      return undefined;
    }
  }

  return { call, fill, watch, isReachable: () => reachable, close: () => pool.destroy() };
}
