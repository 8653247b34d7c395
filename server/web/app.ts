import type { RequestListener } from 'node:http';
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { createActionRouter } from './api/action-routes.ts';
import { addCertificateRoute } from './api/certificate-route.ts';
import { addDownloadRoutes } from './api/download-routes.ts';
import { addFileRoutes } from './api/file-routes.ts';
import { addOneClickRoute } from './api/one-click.ts';
import { addReadRoutes } from './api/read-routes.ts';
import { addDiscoveryRoutes } from './discovery/discovery-routes.ts';
import { errorAnswer } from './error-answer.ts';
import type { WebParts } from './parts.ts';
import { addPageRoutes, type Pages } from './render/page-routes.ts';

/** An allowlist: each route calls core by a path of its own making, and nothing is forwarded blindly. */
export function createApp(
  parts: WebParts,
  pages: Pages,
  beaconRoutes: Router,
  /** Serves files that are not in this build: Vite's in development, else another release's. */
  otherFiles: RequestHandler,
): RequestListener {
  const app = express().disable('x-powered-by').disable('etag');

  addOneClickRoute(app, parts);
  addReadRoutes(app, parts);
  addDownloadRoutes(app, parts);
  addCertificateRoute(app, parts);
  addFileRoutes(app, parts);
  addDiscoveryRoutes(app, parts);
  app.use(otherFiles);
  // Never the 404 page: a tab from an older build asks for scripts that are gone.
  app.use(['/api', '/assets', '/media'], () => {
    throw new Failure('not_found', 'Not found');
  });
  addPageRoutes(app, parts, pages);
  app.use((_request, response) => {
    response.setHeader('allow', 'GET, HEAD, POST');
    throw new Failure('method_not_allowed', 'This method is not allowed here.');
  });
  const answerError = errorAnswer(parts);
  app.use(((error, request, response, _next) => answerError(error, request, response)) satisfies ErrorRequestHandler);

  const actions = createActionRouter(parts, beaconRoutes);
  return (request, response) => {
    // The router would answer OPTIONS by itself.
    if (request.method === 'OPTIONS') return void app(request, response);
    actions(request, response, (error) =>
      error ? answerError(error, request, response) : void app(request, response),
    );
  };
}
