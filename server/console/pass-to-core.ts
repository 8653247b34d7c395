import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { RequestHandler } from 'express';
import type { Pool } from 'undici';
import { clientAddressReader, clientNetwork } from '#server/platform/http/client-address.ts';
import { Failure } from '#server/platform/http/failure.ts';
import { REQUEST_ID_HEADER } from '#server/platform/http/observe.ts';
import { PASSIVE_HEADER, SESSION_HEADER, SIGN_IN_CLIENT_HEADER, STAFF_HEADER } from '#shared/console-marks.ts';
import type { SessionCookie } from './session-cookie.ts';

const SENT_ON = ['content-type', 'content-length', 'user-agent', PASSIVE_HEADER, STAFF_HEADER];
const SENT_BACK = ['content-type', 'content-length', 'content-disposition', 'retry-after'];
// Megabytes at a large event, and fetched over a phone's signal.
const DOOR_LIST = /^\/events\/[^/]+\/door$/;
// A stored drawing that is opened by itself must run no script here.
const ANSWER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

function pick(headers: IncomingHttpHeaders, names: string[]): IncomingHttpHeaders {
  return Object.fromEntries(names.flatMap((name) => (headers[name] === undefined ? [] : [[name, headers[name]]])));
}

/** Core may refuse an upload before its end. The rest is then read and dropped, or the browser's connection would hang. */
function bodyOf(request: IncomingMessage, response: ServerResponse): Readable {
  const body = request.pipe(new PassThrough());
  response.once('close', () => {
    request.unpipe(body).resume();
    body.destroy();
  });
  return body;
}

// Core takes a path as it is written, but a proxy on the way there may decode it and resolve its dots.
const LEAVES_ITS_FOLDER = /^(?!\/)|\\|%(?:2f|5c|25)|\/(?:\.|%2e){1,2}(?:[/;#]|$)/i;

/** Streams /api/X to core's /operator/X and back, with no authority but the caller's own session. */
export function passToCore(core: Pool, cookie: SessionCookie, trustedProxies: number | string[]): RequestHandler {
  const addressOf = clientAddressReader(trustedProxies);
  return async (request, response) => {
    if (LEAVES_ITS_FOLDER.test(request.url.split('?', 1).join(''))) throw new Failure('not_found', 'Not found');
    const hasBody = request.method !== 'GET' && request.method !== 'HEAD';
    const answer = await core
      .request({
        method: request.method,
        path: `/operator${request.url}`,
        headers: {
          ...pick(request.headers, SENT_ON),
          authorization: `Session ${cookie.read(request)}`.trim(),
          [SIGN_IN_CLIENT_HEADER]: clientNetwork(addressOf(request)),
          [REQUEST_ID_HEADER]: response.get(REQUEST_ID_HEADER),
        },
        body: hasBody ? bodyOf(request, response) : undefined,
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
    const isZipped = request.method === 'GET' && DOOR_LIST.test(request.path) && request.acceptsEncodings('gzip');
    if (isZipped) response.set('content-encoding', 'gzip').removeHeader('content-length');
    // Either side may hang up, and the other then learns of it by the same means.
    await pipeline([answer.body, ...(isZipped ? [createGzip()] : []), response]).catch(() => response.destroy());
  };
}
