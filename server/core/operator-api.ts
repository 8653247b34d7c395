import { Router } from 'express';
import { contentOperatorRoutes } from './content/operator-routes.ts';
import type { Core } from './core.ts';

/** Everything under /operator. The caller checks the token. */
export function operatorApi(core: Core): Router {
  return Router().use(contentOperatorRoutes(core));
}
