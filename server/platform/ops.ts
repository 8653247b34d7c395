import express, { type Router } from 'express';
import { collectDefaultMetrics, Gauge, type Registry } from 'prom-client';
import { listen, type Listener } from './http/listener.ts';
import { builtRevision, packageVersion } from './release.ts';
import type { Platform, RoleName } from './role.ts';

// Gauges named like counters, which Prometheus's checker refuses.
const MISNAMED_METRICS = ['handles', 'requests', 'resources'].map((name) => `nodejs_active_${name}_total`);

/** Lets dashboards and alerts tell the roles apart, whatever labels the scraper gives its targets. */
export function announceRoles(registry: Registry, roles: readonly RoleName[]): void {
  const running = new Gauge({
    name: 'gardawan_role_running',
    help: 'Always 1, for each role of this process',
    labelNames: ['role'],
    registers: [registry],
  });
  for (const role of roles) running.set({ role }, 1);
}

function announceBuild(registry: Registry): void {
  new Gauge({
    name: 'gardawan_build_info',
    help: 'Always 1, with the release that this process runs',
    labelNames: ['version', 'revision'],
    registers: [registry],
  }).set({ version: packageVersion(), revision: builtRevision() }, 1);
}

export type Readiness = { status: boolean; cause?: string };

/** Probes and metrics, on a port of their own so that the site never exposes them. */
export function startOps(
  { settings, registry }: Platform,
  readiness: () => Promise<Readiness>,
  extras: Router[],
): Promise<Listener> {
  announceBuild(registry);
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED_METRICS) registry.removeSingleMetric(name);

  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    // Asks nothing of other parts: restarting this process would not mend them.
    .get('/healthz', (_request, response) => response.json({ status: true }))
    .get('/readyz', async (_request, response) => {
      const answer = await readiness();
      response.status(answer.status ? 200 : 503).json(answer);
    })
    .get('/metrics', async (_request, response) => {
      const metrics = await registry.metrics();
      response.set('content-type', registry.contentType).end(metrics);
    });
  for (const router of extras) app.use(router);
  return listen(app, { host: settings.OPS_HOST, port: settings.OPS_PORT, settingNames: 'OPS_HOST and OPS_PORT' });
}
