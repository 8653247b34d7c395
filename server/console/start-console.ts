import path from 'node:path';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { Pool } from 'undici';
import { asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import { listen } from '#server/platform/http/listener.ts';
import { createRequestRecorder, finalStatus, REQUEST_ID_HEADER, requestIdOf } from '#server/platform/http/observe.ts';
import { packageRoot } from '#server/platform/package-root.ts';
import type { Platform, RunningRole } from '#server/platform/role.ts';
import { traceRequests } from '#server/platform/tracing/requests.ts';
import { CONSOLE_POLICY } from './page-policy.ts';
import { serveApp } from './serve-app.ts';
import { passToCore } from './pass-to-core.ts';
import { sessionCookie } from './session-cookie.ts';

const LONGEST_UPLOAD = 10 * 60_000;
const PAGE_HEADERS = {
  ...CONSOLE_POLICY,
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-robots-tag': 'noindex',
};
const HSTS = { 'strict-transport-security': 'max-age=31536000' };

function observe(platform: Platform, consoleUrl: string): RequestHandler {
  const record = createRequestRecorder('console', platform);
  const headers = { ...PAGE_HEADERS, ...(consoleUrl.startsWith('https:') && HSTS) };
  return (request, response, next) => {
    const [id, startedAt] = [requestIdOf(request), performance.now()];
    // Core names the route of each call that is passed on.
    const route = /^\/(?:api|assets)(?=\/)/.exec(request.path)?.[0] ?? '/';
    response.set({ ...headers, [REQUEST_ID_HEADER]: id });
    response.on('close', () => record({ id, method: request.method, route, status: finalStatus(response), startedAt }));
    next();
  };
}

function checkOrigin(consoleUrl: string): RequestHandler {
  return ({ method, headers }, _response, next) => {
    const site = headers['sec-fetch-site'];
    const isRead = method === 'GET' || method === 'HEAD';
    // A neighbouring host gets the cookie sent too, and an export is a read.
    const isOurs =
      site === undefined
        ? isRead || headers.origin === consoleUrl
        : site === 'same-origin' || (isRead && site === 'none');
    if (isOurs) return next();
    throw new Failure('forbidden', 'This request came from another site.', { reason: 'cross_site' });
  };
}

function answerErrors({ log }: Platform): ErrorRequestHandler {
  return (err: unknown, _request, response, _next) => {
    const failure = asFailure(err);
    if (!failure) log.error({ err }, 'Request failed');
    sendFailure(response, failure ?? new Failure('internal', 'Something went wrong on our side.'));
  };
}

export async function startConsole(platform: Platform, urls: { core: string; console: string }): Promise<RunningRole> {
  const { settings } = platform;
  const screens = await serveApp(path.join(packageRoot(), 'dist/console'));
  const core = new Pool(new URL(urls.core).origin, { connectTimeout: settings.CORE_TIMEOUT });
  const app = express()
    .disable('x-powered-by')
    .use(observe(platform, urls.console))
    .use('/api', checkOrigin(urls.console), passToCore(core, sessionCookie(urls.console), settings.TRUST_PROXY))
    .use(screens)
    .use(answerErrors(platform));
  const listener = await listen(traceRequests('console', settings, app), {
    host: settings.CONSOLE_HOST,
    port: settings.CONSOLE_PORT ?? 0,
    settingNames: 'CONSOLE_HOST and CONSOLE_PORT',
    keepAliveTimeout: settings.KEEP_ALIVE_TIMEOUT,
    requestTimeout: LONGEST_UPLOAD,
  });
  return {
    isReady: () => Promise.resolve(true),
    drain: listener.drain,
    stop: () => listener.close().finally(() => core.destroy()),
  };
}
