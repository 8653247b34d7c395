import type { Platform } from '#server/platform/role.ts';
import type { WebMetrics } from '../metrics.ts';
import type { RedisLink } from '../redis-link.ts';
import { createAsk, type Ask } from './actions.ts';
import { createCoreClient, type CoreClient } from './core-client.ts';
import { createDataCache, type DataCache } from './data-cache.ts';
import { createNormalizers } from './normalize.ts';
import { createResources, type Resources } from './resources.ts';
import { createSeatChanges, type SeatChanges } from './seat-changes.ts';
import { createSharedCopies } from './shared-copies.ts';

/** Web's one way to core. */
export type Gateway = {
  client: CoreClient;
  resources: Resources;
  cache: DataCache;
  ask: Ask;
  seatChanges: SeatChanges;
};

type Parts = { coreUrl: string; redis: RedisLink | undefined; metrics: WebMetrics };

export function createGateway(platform: Platform, { coreUrl, redis, metrics }: Parts): Gateway {
  const { settings, log } = platform;
  const client = createCoreClient(coreUrl, platform, metrics);
  const secure = settings.PUBLIC_URL?.startsWith('https:') ?? false;
  return {
    client,
    resources: createResources(client, createNormalizers(coreUrl, settings.SITE_TIME_ZONE), log),
    cache: createDataCache({
      copies: redis && createSharedCopies(redis, Date.now),
      count: metrics.dataCache,
      now: Date.now,
    }),
    ask: createAsk(client),
    seatChanges: createSeatChanges({ redis, secure, now: Date.now }),
  };
}
