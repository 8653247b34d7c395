import express, { type Express, type Request, type RequestHandler } from 'express';
import { withPlusSigns } from '#server/platform/http/email-query.ts';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS, type Action, type ActionName } from '#shared/actions.ts';
import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import { DRAFT_HEADER, IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import type { WebParts } from '../parts.ts';
import { perform } from './perform.ts';

const BODY_LIMIT = '32kb';

function headersForCore(request: Request): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const name of [IDEMPOTENCY_HEADER, ATTRIBUTION_HEADER, DRAFT_HEADER]) {
    const value = request.headers[name];
    if (typeof value === 'string') headers[name] = value;
  }
  return headers;
}

const requireJson: RequestHandler = (request, _response, next) => {
  if (request.body === undefined && request.is('json') === false) {
    throw new Failure('unsupported_type', 'Send the request body as application/json');
  }
  next();
};

export function addActionRoutes(app: Express, parts: WebParts): void {
  const ownPagesOnly: RequestHandler = (request, _response, next) => {
    parts.guards.refuseCrossSite(request);
    next();
  };
  const json = express.json({ limit: BODY_LIMIT });

  // Those of a link first: `/cancel/register` is a token, and not an event called "cancel".
  const actions = (Object.entries(ACTIONS) as [ActionName, Action][]).toSorted(
    ([, a], [, b]) => Number(b.room === 'links') - Number(a.room === 'links'),
  );
  for (const [name, { method, path, schema, changes }] of actions) {
    const answer: RequestHandler = async (request, response) => {
      const target = request.params.id ?? request.params.token;
      const slug = request.params.id && request.query.slug;
      const input: unknown = method === 'GET' ? withPlusSigns(request.query) : (request.body ?? {});
      response.setHeader('cache-control', 'no-store');
      sendJson(
        response,
        200,
        await perform(parts, name, response, { target, slug, input, headers: headersForCore(request) }),
      );
    };
    if (method === 'POST') {
      app.post(path, ownPagesOnly, json, schema ? [requireJson] : [], answer);
      continue;
    }
    // Express would answer HEAD with the GET handler, and a mail scanner's HEAD must change nothing.
    if (changes) app.head(path, (_request, response) => void response.set('cache-control', 'no-store').end());
    app.get(path, answer);
  }
}
