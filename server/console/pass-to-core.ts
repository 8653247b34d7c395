import type { IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { RequestHandler } from 'express';
import type { Pool } from 'undici';
import { Failure } from '#server/platform/http/failure.ts';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import { PASSIVE_HEADER, SESSION_HEADER } from '#shared/console-marks.ts';
import type { SessionCookie } from './session-cookie.ts';

const SENT_ON = ['content-type', 'content-length', PASSIVE_HEADER];
const SENT_BACK = ['content-type', 'content-length', 'content-disposition', 'retry-after'];
// A stored drawing that is opened by itself must run no script here.
const ANSWER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

function pick(headers: IncomingHttpHeaders, names: string[]): IncomingHttpHeaders {
  return Object.fromEntries(names.flatMap((name) => (headers[name] === undefined ? [] : [[name, headers[name]]])));
}

/** Streams /api/X to core's /operator/X and back, with no authority but the caller's own session. */
export function passToCore(core: Pool, cookie: SessionCookie): RequestHandler {
  return async (request, response) => {
    const hasBody = request.method !== 'GET' && request.method !== 'HEAD';
    const answer = await core
      .request({
        method: request.method,
        path: `/operator${request.url}`,
        headers: {
          ...pick(request.headers, SENT_ON),
          authorization: `Session ${cookie.read(request)}`.trim(),
          [REQUEST_ID_HEADER]: response.get(REQUEST_ID_HEADER),
        },
        body: hasBody ? request : undefined,
      })
      .catch(() => {
        throw new Failure('unavailable', 'The site’s core did not answer. Try again in a moment.', {
          reason: 'core_unavailable',
        });
      });
    const session = answer.headers[SESSION_HEADER];
    if (typeof session === 'string') cookie.write(response, session);
    response.status(answer.statusCode).setHeaders(
      new Map(
        Object.entries({
          ...pick(answer.headers, SENT_BACK),
          'cache-control': 'no-store',
          'content-security-policy': ANSWER_POLICY,
        }).map(([name, value]) => [name, String(value)]),
      ),
    );
    // Either side may hang up, and the other then learns of it by the same means.
    await pipeline(answer.body, response).catch(() => response.destroy());
  };
}
