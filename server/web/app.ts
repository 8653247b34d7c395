import express, { type Express, type RequestHandler, type Router } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { addActionRoutes } from './api/action-routes.ts';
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
): Express {
  const app = express().disable('x-powered-by').disable('etag');

  addActionRoutes(app, parts);
  addOneClickRoute(app, parts);
  addReadRoutes(app, parts);
  addDownloadRoutes(app, parts);
  addCertificateRoute(app, parts);
  addFileRoutes(app, parts);
  addDiscoveryRoutes(app, parts);
  app.use(beaconRoutes);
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
  app.use(errorAnswer(parts));
  return app;
}
