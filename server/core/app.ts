import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import { asFailure, Failure, sendFailure } from '#server/platform/http/failure.ts';
import { createRequestRecorder, finalStatus, REQUEST_ID_HEADER, requestIdOf } from '#server/platform/http/observe.ts';
import { TAKEN_DOWN_PATH } from '#shared/contracts/taken-down.ts';
import { attachmentRoutes } from './attachments/routes.ts';
import { requireToken } from './bearer-token.ts';
import { certificateRoutes } from './certificates/routes.ts';
import type { Core } from './core.ts';
import { isDatabaseOutage } from './db/errors.ts';
import { eventRoutes } from './events/routes.ts';
import { leadRoutes } from './leads/routes.ts';
import { mediaRoutes } from './media/routes.ts';
import { optOutRoutes } from './messages/opt-out-routes.ts';
import { newsRoutes } from './news/routes.ts';
import { operatorApi } from './operator-api.ts';
import { ownPageRoutes } from './own-page/routes.ts';
import { previewRoutes } from './publishing/previews.ts';
import { NotServedError } from './registrations/batcher.ts';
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
  return typeof route === 'object' && route !== null && 'path' in route ? String(route.path) : 'unmatched';
}

function observeRequests(core: Core): RequestHandler {
  const record = createRequestRecorder('core', core);
  return (request, response, next) => {
    const id = requestIdOf(request);
    const startedAt = performance.now();
    response.setHeader(REQUEST_ID_HEADER, id);
    response.on('close', () => {
      // Each web process asks this every second.
      if (request.path === TAKEN_DOWN_PATH && response.statusCode < 400) return;
      record({ id, method: request.method, route: routeTemplate(request), status: finalStatus(response), startedAt });
    });
    next();
  };
}

function answerErrors({ log }: Core): ErrorRequestHandler {
  return (err: unknown, request, response, _next) => {
    let failure = asFailure(err);
    if (failure && routeTemplate(request).startsWith('/operator/sign-in/')) {
      log.warn(
        { reason: failure.details.reason, request_id: response.getHeader(REQUEST_ID_HEADER) },
        'Refused a sign-in',
      );
    }
    if (!failure) {
      const isPassing = err instanceof NotServedError || isDatabaseOutage(err);
      const where = { request_id: response.getHeader(REQUEST_ID_HEADER), route: routeTemplate(request) };
      log[isPassing ? 'warn' : 'error']({ err, ...where }, 'Request failed');
      failure = isPassing
        ? new Failure('unavailable', 'The service is busy or unavailable. Please try again.')
        : new Failure('internal', 'Something went wrong on our side.');
    }
    // Cutting the connection is the only way left to tell the caller that a streamed answer is incomplete.
    if (response.headersSent) response.destroy();
    else sendFailure(response, failure);
  };
}

function refuseUnknown(): never {
  throw new Failure('not_found', 'Not found');
}

export function createCoreApp(core: Core): Express {
  const { CORE_API_TOKEN } = core.settings;
  const takenDown = createTakenDown(core);
  const links = createLinkDesk(core);
  const publicApi = express
    .Router()
    .use(
      registrationRoutes(core),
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
    .use(observeRequests(core))
    .use((request, response, next) =>
      request.path.startsWith('/operator/') ? operatorHalf(request, response, next) : next(),
    )
    .use(requireToken('CORE_API_TOKEN', CORE_API_TOKEN), publicApi, refuseUnknown)
    .use(answerErrors(core));
}
