import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import { asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import {
  createRequestRecorder,
  finalStatus,
  REQUEST_ID_HEADER,
  requestIdOf,
  type RecordRequest,
} from '#server/platform/http/observe.ts';
import { BATCH_LIMIT, BATCH_LIMIT_HEADER, BATCH_PATH } from '#shared/contracts/batch.ts';
import { TAKEN_DOWN_PATH } from '#shared/contracts/taken-down.ts';
import { attachmentRoutes } from './attachments/routes.ts';
import { requireToken } from './bearer-token.ts';
import { certificateRoutes } from './certificates/routes.ts';
import type { Core } from './core.ts';
import { eventRoutes } from './events/routes.ts';
import { explainError } from './explain-error.ts';
import { leadRoutes } from './leads/routes.ts';
import { mediaRoutes } from './media/routes.ts';
import { optOutRoutes } from './messages/opt-out-routes.ts';
import { newsRoutes } from './news/routes.ts';
import { operatorApi } from './operator-api.ts';
import { ownPageRoutes } from './own-page/routes.ts';
import { previewRoutes } from './publishing/previews.ts';
import { createLinkDesk } from './registrations/link-desk.ts';
import { linkRoutes } from './registrations/link-routes.ts';
import { registrationRoutes } from './registrations/routes.ts';
import { checkRole } from './staff/access.ts';
import { authenticate } from './staff/authenticate.ts';
import { signInRoutes } from './staff/sign-in-routes.ts';
import { createTakenDown } from './taken-down/routes.ts';
import { joinRoutes } from './webinars/join-routes.ts';

function routeTemplate(request: Request): string {
  const route: unknown = request.route;
  if (typeof route === 'object' && route !== null && 'path' in route) return String(route.path);
  // Without the database a call fails at its session, before any route, and the door's alert must still see it.
  return /^\/operator\/events\/[^/]+\/door(?:\/|$)/.test(request.path) ? '/operator/events/:slug/door' : 'unmatched';
}

/** Each web process asks for the first every second, and the calls of a batch are recorded one by one. */
const UNRECORDED = new Set([TAKEN_DOWN_PATH, BATCH_PATH]);

function observeRequests(record: RecordRequest): RequestHandler {
  return (request, response, next) => {
    const id = requestIdOf(request);
    const startedAt = performance.now();
    response.setHeader(REQUEST_ID_HEADER, id);
    response.on('close', () => {
      const route = routeTemplate(request);
      if (UNRECORDED.has(route) && response.statusCode < 400) return;
      record({ id, method: request.method, route, status: finalStatus(response), startedAt });
    });
    next();
  };
}

function answerErrors({ log }: Core): ErrorRequestHandler {
  return (err: unknown, request, response, _next) => {
    const where = { request_id: response.getHeader(REQUEST_ID_HEADER), route: routeTemplate(request) };
    const failure = explainError(log, err, where);
    if (asFailure(err) && where.route.startsWith('/operator/sign-in/'))
      log.warn({ reason: failure.details.reason, request_id: where.request_id }, 'Refused a sign-in');
    // Cutting the connection is the only way left to tell the caller that a streamed answer is incomplete.
    if (response.headersSent) response.destroy();
    else sendFailure(response, failure);
  };
}

const offerBatches: RequestHandler = (_request, response, next) => {
  response.setHeader(BATCH_LIMIT_HEADER, BATCH_LIMIT);
  next();
};

function refuseUnknown(): never {
  throw new Failure('not_found', 'Not found');
}

export function createCoreApp(core: Core): Express {
  const { CORE_API_TOKEN } = core.settings;
  const record = createRequestRecorder('core', core);
  const takenDown = createTakenDown(core);
  const links = createLinkDesk(core);
  const publicApi = express
    .Router()
    .use(
      registrationRoutes(core, record),
      linkRoutes(core, links),
      ownPageRoutes(core, links),
      joinRoutes(core, links),
      certificateRoutes(core),
      optOutRoutes(core),
      eventRoutes(core),
      leadRoutes(core),
      newsRoutes(core),
      previewRoutes(core),
      attachmentRoutes(core),
      mediaRoutes(core),
      takenDown.routes,
    );

  // Each token opens its own half and no more: web's does not reach the operator's routes.
  const operatorHalf = express
    .Router()
    .use(
      signInRoutes(core),
      authenticate(core),
      checkRole(core.log),
      takenDown.announceChanges,
      operatorApi(core),
      refuseUnknown,
    );
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use(observeRequests(record))
    .use((request, response, next) =>
      request.path.startsWith('/operator/') ? operatorHalf(request, response, next) : next(),
    )
    .use(requireToken('CORE_API_TOKEN', CORE_API_TOKEN), offerBatches, publicApi, refuseUnknown)
    .use(answerErrors(core));
}
