import { Registry } from 'prom-client';
import * as z from 'zod';
import type { Core } from '#server/core/core.ts';
import type { Db } from '#server/core/db/schema.ts';
import { operatorApi } from '#server/core/operator-api.ts';
import { signInRoutes } from '#server/core/staff/sign-in-routes.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { siteOf } from '#server/platform/config/site.ts';
import { createCommandLogger } from '#server/platform/log.ts';

const layer = z.object({
  route: z.object({ path: z.string(), methods: z.record(z.string(), z.boolean()) }).optional(),
  handle: z.unknown(),
});

/** Such as `get /api/events/{slug}`. HEAD is left out: it is routed only to be refused. */
export function routesOf(router: unknown): string[] {
  if (typeof router !== 'function' || !('stack' in router)) return [];
  return z
    .array(layer)
    .parse(router.stack)
    .flatMap(({ route, handle }) =>
      route
        ? Object.keys(route.methods).map((method) => `${method} ${route.path.replace(/:(\w+)/g, '{$1}')}`)
        : routesOf(handle),
    )
    .filter((route) => !route.startsWith('head'));
}

/** Enough to build routers with. */
export function idleCore(db: Db): Core {
  const settings = readSettings({});
  return {
    settings,
    log: createCommandLogger(),
    db,
    registry: new Registry(),
    site: siteOf(settings),
    appSecret: 'unused',
  };
}

export const operatorRoutes = (db: Db): string[] =>
  [signInRoutes, operatorApi].flatMap((make) => routesOf(make(idleCore(db))));
