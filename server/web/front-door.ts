import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { sendFailure } from '#server/platform/http/failure.ts';
import { finalStatus, REQUEST_ID_HEADER, requestIdOf, type RecordRequest } from '#server/platform/http/observe.ts';
import { TIME_PATH } from '#shared/contracts/request-marks.ts';
import { campaignRedirect } from './render/campaign-redirect.ts';
import { createBurstSender } from '#server/platform/http/body.ts';
import { beginExchange, splitUrl, UNMATCHED_ROUTE, type Exchange } from './http/exchange.ts';
import { sendStaticFile, type StaticFile } from '#server/platform/http/static-files.ts';
import type { WebParts } from './parts.ts';
import { pageAddress } from './render/page-address.ts';
import type { PageCache } from './render/page-cache.ts';

const STATIC_ROUTE = 'static';
const TIME_HEADERS = ['content-type', 'application/json; charset=utf-8', 'cache-control', 'no-store'];
const REGISTER = { route: '/api/events/:id/register', url: /^\/api\/events\/[^/]+\/register(?:\?|$)/ };

type Options = {
  app: RequestListener;
  files: Map<string, StaticFile>;
  pageCache: PageCache | undefined;
  record: RecordRequest;
};

function expressRoute(request: IncomingMessage): string {
  const route = 'route' in request ? request.route : undefined;
  const path = typeof route === 'object' && route !== null && 'path' in route ? route.path : undefined;
  return typeof path === 'string' ? path : UNMATCHED_ROUTE;
}

/** Answers assets, the time and cached pages itself, since Express's router costs more than all the rest of such an answer. */
export function createFrontDoor(
  { gateway, guards, headers }: WebParts,
  { app, files, pageCache, record }: Options,
): RequestListener {
  const send = createBurstSender();

  /** Says whether it has taken the request. */
  function answerFromMemory(
    request: IncomingMessage,
    response: ServerResponse,
    id: string,
    startedAt: number,
  ): boolean {
    const { method } = request;
    if (method !== 'GET' && method !== 'HEAD') return false;
    const { path, search } = splitUrl(request.url ?? '/');
    const file = files.get(path);
    if (file) {
      sendStaticFile(request, response, file);
      record({ id, method, route: STATIC_ROUTE, status: response.statusCode, startedAt });
      return true;
    }
    // Here, where it waits in no line: a wait on the way in would be taken for half a round trip.
    if (path === TIME_PATH) {
      response.writeHead(200, [...headers.resource, ...TIME_HEADERS, REQUEST_ID_HEADER, id]);
      response.end(JSON.stringify({ status: true, now: Date.now() }));
      record({ id, method, route: TIME_PATH, status: 200, startedAt });
      return true;
    }
    if (!pageCache) return false;
    const address = pageAddress(path, search);
    if (!address.route || campaignRedirect(request, address)) return false;
    const page = pageCache.find(address, { requestId: id, seatsAfter: gateway.seatChanges.seatsAfter(request) });
    if (!page) return false;
    const answer = (): void => {
      send(request, response, page, REQUEST_ID_HEADER, id);
      record({ id, method, route: address.label, status: response.statusCode, startedAt });
    };
    // A form takes several turns of the event loop, and a flood of even these would make each a long one.
    if (guards.admission.rooms.forms.inside() > 0) guards.inTurn(response, answer);
    else answer();
    return true;
  }

  return (request, response) => {
    const startedAt = performance.now();
    const { method } = request;
    const id = requestIdOf(request);
    if (answerFromMemory(request, response, id, startedAt)) return;

    const exchange: Exchange = { id, route: undefined };
    beginExchange(request, exchange);
    response.setHeader(REQUEST_ID_HEADER, id);
    for (let at = 0; at < headers.resource.length; at += 2) {
      response.setHeader(headers.resource[at] ?? '', headers.resource[at + 1] ?? '');
    }
    response.once('close', () => {
      record({ id, method, route: exchange.route ?? expressRoute(request), status: finalStatus(response), startedAt });
    });
    guards.inTurn(response, () => {
      // An overload is made of these, so turning one away must cost far less than serving it.
      const registers = method === 'POST' && REGISTER.url.test(request.url ?? '');
      const refusal = registers ? guards.admission.refuseEarly('forms', request) : undefined;
      if (!refusal) return app(request, response);
      exchange.route = REGISTER.route;
      sendFailure(response, refusal);
    });
  };
}
