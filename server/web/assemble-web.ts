import type { RequestListener } from 'node:http';
import { siteOf } from '#server/platform/config/site.ts';
import { createRequestRecorder } from '#server/platform/http/observe.ts';
import type { Platform } from '#server/platform/role.ts';
import { createApp } from './app.ts';
import { createBeacons } from './beacons/beacon-routes.ts';
import { createFrontDoor } from './front-door.ts';
import { createGateway } from './gateway/gateway.ts';
import { createGuards } from './guard/guards.ts';
import { securityHeaders } from './guard/security-headers.ts';
import { shareAssets } from './http/shared-assets.ts';
import { createWebMetrics, registerGauge, registerWaiting } from './metrics.ts';
import type { WebParts } from './parts.ts';
import { openRedisLink, type RedisLink } from './redis-link.ts';
import { sharingMissingPages } from './render/missing-pages.ts';
import { createPageCache } from './render/page-cache.ts';
import { createRenderer } from './render/renderer.ts';
import type { SiteBuild } from './render/site-build.ts';

const MEGABYTE = 1024 * 1024;

export type Web = { parts: WebParts; frontDoor: RequestListener; close: () => Promise<void> };

function registerGauges({ registry }: Platform, { guards, gateway }: WebParts, redis: RedisLink | undefined): void {
  const gauge = (name: string, help: string, read: () => number | boolean): void =>
    registerGauge(registry, `gardawan_web_${name}`, help, () => Number(read()));
  const { rooms } = guards.admission;
  gauge('in_flight', 'Requests that hold a place, in all rooms together', () =>
    Object.values(rooms).reduce((sum, room) => sum + room.inside(), 0),
  );
  registerWaiting(registry, rooms);
  gauge('core_up', 'Whether the latest call to core was answered without a 5xx', gateway.client.isReachable);
  if (redis) gauge('redis_up', 'Whether Redis is answering web in time', redis.isReachable);
}

export function assembleWeb(platform: Platform, build: SiteBuild, coreUrl: string): Web {
  const { settings, log, registry } = platform;
  const dev = build.devMiddleware !== undefined;
  const headers = securityHeaders(settings, dev);
  const site = siteOf(settings);
  const metrics = createWebMetrics(registry);
  const redis = settings.REDIS_URL ? openRedisLink(settings.REDIS_URL, log) : undefined;
  const gateway = createGateway(platform, { coreUrl, redis, metrics });
  const guards = createGuards({ settings, site, redis, metrics });
  const parts: WebParts = { site, log, metrics, gateway, guards, headers, downloads: new Set() };
  registerGauges(platform, parts, redis);

  const render = createRenderer(build.renderPage, parts);
  const maxBytes = settings.PAGE_CACHE_MB * MEGABYTE;
  const pageCache =
    settings.PAGE_CACHE && !dev
      ? createPageCache({
          render: sharingMissingPages(render, gateway),
          maxBytes,
          count: metrics.pageCache,
          now: Date.now,
        })
      : undefined;
  const beacons = createBeacons(platform, parts);
  const sharedAssets = shareAssets(build.files, redis);
  const otherFiles = build.devMiddleware ?? sharedAssets.serve;
  const app = createApp(parts, { render, cache: pageCache }, beacons.routes, otherFiles);
  const record = createRequestRecorder('web', platform);
  const frontDoor = createFrontDoor(parts, { app, files: build.files, pageCache, record });

  async function close(): Promise<void> {
    sharedAssets.close();
    redis?.close();
    await Promise.all([gateway.close(), beacons.close()]);
  }

  return { parts, frontDoor, close };
}
