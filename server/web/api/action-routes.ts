import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse as parseQuery } from 'node:querystring';
import express, { Router } from 'express';
import { withPlusSigns } from '#server/platform/http/email-query.ts';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS, type Action, type ActionName } from '#shared/actions.ts';
import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import { DRAFT_HEADER, IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import { splitUrl } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';
import { perform } from './perform.ts';

const BODY_LIMIT = '32kb';

/** Node's own request, with only what the router and the body parser add. */
type Routed = IncomingMessage & { params: { id?: string; token?: string }; body?: unknown };

/** Calls `next` with an error, or with none for a request that is no action. */
export type ActionRouter = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

function headersForCore(request: Routed): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const name of [IDEMPOTENCY_HEADER, ATTRIBUTION_HEADER, DRAFT_HEADER]) {
    const value = request.headers[name];
    if (typeof value === 'string') headers[name] = value;
  }
  return headers;
}

function requireJson({ body, headers }: Routed, _response: ServerResponse, next: () => void): void {
  if (body === undefined && ('content-length' in headers || 'transfer-encoding' in headers)) {
    throw new Failure('unsupported_type', 'Send the request body as application/json');
  }
  next();
}

function answerNothing(_request: Routed, response: ServerResponse): void {
  response.writeHead(200, { 'cache-control': 'no-store' }).end();
}

/** Express's router without its app, which changes the prototype of each request and so slows all that is done with it. */
export function createActionRouter(parts: WebParts, beaconRoutes: Router): ActionRouter {
  function ownPagesOnly(request: Routed, _response: ServerResponse, next: () => void): void {
    parts.guards.refuseCrossSite(request);
    next();
  }
  const json = express.json({ limit: BODY_LIMIT });
  const router = Router();

  // Those of a link first: `/cancel/register` is a token, and not an event called "cancel".
  const actions = (Object.entries(ACTIONS) as [ActionName, Action][]).toSorted(
    ([, a], [, b]) => Number(b.room === 'links') - Number(a.room === 'links'),
  );
  for (const [name, { method, path, schema, changes }] of actions) {
    const answer = async (request: Routed, response: ServerResponse): Promise<void> => {
      const query = parseQuery(splitUrl(request.url ?? '').search.slice(1));
      const target = request.params.id ?? request.params.token;
      const slug = request.params.id && query.slug;
      const input: unknown = method === 'GET' ? withPlusSigns(query) : (request.body ?? {});
      response.setHeader('cache-control', 'no-store');
      sendJson(
        response,
        200,
        await perform(parts, name, response, { target, slug, input, headers: headersForCore(request) }),
      );
    };
    if (method === 'POST') {
      router.post(path, ownPagesOnly, json, schema ? [requireJson] : [], answer);
      continue;
    }
    // The router would answer HEAD with the GET handler, and a mail scanner's HEAD must change nothing.
    if (changes) router.head(path, answerNothing);
    router.get(path, answer);
  }
  // Its types ask for Express's request, but the router itself is made for Node's.
  return router.use(beaconRoutes) as unknown as ActionRouter;
}
