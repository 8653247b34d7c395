import express, { type Express, type Request, type RequestHandler, type Response } from 'express';
import { parseEmailQuery } from '#server/platform/http/email-query.ts';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import { IDEMPOTENCY_HEADER, type Intent } from '#shared/outcome.ts';
import type { Caller } from '../gateway/actions.ts';
import type { RoomName } from '../guard/admission.ts';
import { BODY_LIMIT } from '../guard/guards.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';
import type { Submissions } from './submissions.ts';

function callerOf(request: Request): Caller {
  const headers: Record<string, string> = {};
  for (const name of [IDEMPOTENCY_HEADER, ATTRIBUTION_HEADER]) {
    const value = request.headers[name];
    if (typeof value === 'string') headers[name] = value;
  }
  return { requestId: exchangeOf(request).id, headers };
}

export function addActionRoutes(app: Express, { gateway, guards }: WebParts, submissions: Submissions): void {
  /** Comes after the body is in, so that slow uploads hold no places. */
  function inRoom(room: RoomName, answer: (request: Request, response: Response) => Promise<unknown>): RequestHandler {
    return async (request, response) => {
      response.setHeader('cache-control', 'no-store');
      sendJson(response, 200, await guards.admission.run(room, response, () => answer(request, response)));
    };
  }

  const ownPagesOnly: RequestHandler = (request, _response, next) => {
    guards.refuseCrossSite(request);
    next();
  };
  const json = express.json({ limit: BODY_LIMIT });
  const requireJson: RequestHandler = (request, _response, next) => {
    if (request.body === undefined && request.is('json') === false) {
      throw new Failure('unsupported_type', 'Send the request body as application/json');
    }
    next();
  };

  function submit(intent: Intent): RequestHandler {
    return inRoom(intent === 'confirm' || intent === 'cancel' ? 'links' : 'forms', (request, response) => {
      const target = request.params.id ?? request.params.token;
      const body: unknown = request.body ?? {};
      return submissions[intent]({ request, response, caller: callerOf(request), target, body });
    });
  }

  const form = [ownPagesOnly, json, requireJson];
  app.post('/api/events/cancel/:token', ownPagesOnly, json, submit('cancel'));
  app.post('/api/events/:id/register', ...form, submit('register'));
  app.post('/api/events/:id/waitlist', ...form, submit('waitlist'));
  app.post('/api/events/:id/resend', ...form, submit('resend'));
  app.post('/api/contact', ...form, submit('demo'));
  app.post('/api/partner', ...form, submit('partner'));

  // Express would answer HEAD with the GET handler, and a mail scanner's HEAD must confirm nothing.
  app.head('/api/events/confirm/:token', (_request, response) => void response.set('cache-control', 'no-store').end());
  app.get('/api/events/confirm/:token', submit('confirm'));

  app.get(
    '/api/events/cancel/:token',
    inRoom('links', async (request) => {
      await guards.limit('link', request);
      return gateway.actions.cancellation(callerOf(request), request.params.token);
    }),
  );

  app.get(
    '/api/events/:id/check-email',
    inRoom('checks', async (request) => {
      await guards.limit('emailCheck', request);
      const email = parseEmailQuery(request.query.email);
      return gateway.actions.checkEmail(callerOf(request), request.params.id, email);
    }),
  );
}
