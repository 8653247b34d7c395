import type { Platform } from '#server/platform/role.ts';
import type { Language } from '#shared/language.ts';
import type { WebMetrics } from '../metrics.ts';
import type { RedisLink } from '../redis-link.ts';
import { createAsk, type Ask } from './actions.ts';
import { createCoreClient, type CoreClient } from './core-client.ts';
import { createDataCache, type DataCache } from './data-cache.ts';
import { createNormalizers } from './normalize.ts';
import { createResources, type Resources } from './resources.ts';
import { createSeatChanges, type SeatChanges } from './seat-changes.ts';
import { createSharedCopies } from './shared-copies.ts';
import { createSharedTakeDowns } from './shared-take-downs.ts';
import { createTakeDowns, type TakeDowns } from './take-downs.ts';
import { watchTakeDowns } from './watch-take-downs.ts';

/** Web's one way to core. */
export type Gateway = {
  client: CoreClient;
  resources: Record<Language, Resources>;
  cache: DataCache;
  ask: Ask;
  seatChanges: SeatChanges;
  takeDowns: TakeDowns;
  close: () => Promise<void>;
};

type Parts = { coreUrl: string; redis: RedisLink | undefined; metrics: WebMetrics };

export function createGateway(platform: Platform, { coreUrl, redis, metrics }: Parts): Gateway {
  const { settings, log } = platform;
  const client = createCoreClient(coreUrl, platform, metrics);
  const secure = settings.PUBLIC_URL?.startsWith('https:') ?? false;
  const takeDowns = createTakeDowns(redis && createSharedTakeDowns(redis, Date.now), Date.now);
  // Our own core always has a token, and no other has the list.
  const stopWatching = watchTakeDowns(settings.CORE_API_TOKEN ? client : undefined, takeDowns);
  return {
    client,
    resources: createResources(client, createNormalizers(coreUrl, settings.SITE_TIME_ZONE), log),
    cache: createDataCache({
      copies: redis && createSharedCopies(redis, Date.now),
      takeDowns,
      count: metrics.dataCache,
      now: Date.now,
    }),
    ask: createAsk(client),
    seatChanges: createSeatChanges({ redis, secure, now: Date.now }),
    takeDowns,
    close() {
      stopWatching();
      return client.close();
    },
  };
}
