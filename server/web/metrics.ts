import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import { DURATION_BUCKETS } from '#server/platform/http/observe.ts';

export type CacheResult = 'hit' | 'miss' | 'stale';
export type CountCacheResult = (result: CacheResult) => void;

export type WebMetrics = {
  pageCache: CountCacheResult;
  dataCache: CountCacheResult;
  shellTime: Histogram<'route'>;
  coreCalls: Histogram<'call' | 'outcome'>;
  refused: Counter<'reason'>;
  waited: Histogram<'room'>;
};

export function createWebMetrics(registry: Registry): WebMetrics {
  const registers = [registry];
  const cacheAnswers = new Counter({
    name: 'gardawan_web_cache_answers_total',
    help: 'Look-ups in the page and data caches. Stale: answered while refreshing, or because core is down',
    labelNames: ['cache', 'result'],
    registers,
  });
  const refused = new Counter({
    name: 'gardawan_web_refused_total',
    help: 'Requests that web turned away itself',
    labelNames: ['reason'],
    registers,
  });
  for (const reason of ['overload', 'rate_limit', 'cross_site', 'honeypot']) refused.inc({ reason }, 0);

  function cacheCounter(cache: string): CountCacheResult {
    const series = {
      hit: cacheAnswers.labels(cache, 'hit'),
      miss: cacheAnswers.labels(cache, 'miss'),
      stale: cacheAnswers.labels(cache, 'stale'),
    };
    for (const counter of Object.values(series)) counter.inc(0);
    return (result) => series[result].inc();
  }

  return {
    pageCache: cacheCounter('page'),
    dataCache: cacheCounter('data'),
    refused,
    waited: new Histogram({
      name: 'gardawan_web_wait_seconds',
      help: 'Time that a request waited in line for a place, however the wait ended',
      labelNames: ['room'],
      buckets: DURATION_BUCKETS,
      registers,
    }),
    shellTime: new Histogram({
      name: 'gardawan_web_ssr_shell_seconds',
      help: 'Time from the start of a render, its data included, to its first flush',
      labelNames: ['route'],
      buckets: DURATION_BUCKETS,
      registers,
    }),
    coreCalls: new Histogram({
      name: 'gardawan_web_core_call_duration_seconds',
      help: 'Calls from web to core. Outcome: ok, refused (4xx), error (5xx), timeout or unreachable',
      labelNames: ['call', 'outcome'],
      buckets: DURATION_BUCKETS,
      registers,
    }),
  };
}

export function registerWaiting(registry: Registry, rooms: Record<string, { waiting: () => number }>): void {
  registry.registerMetric(
    new Gauge({
      name: 'gardawan_web_waiting',
      help: 'Requests that are waiting in line for a place',
      labelNames: ['room'],
      registers: [],
      collect() {
        for (const [room, { waiting }] of Object.entries(rooms)) this.set({ room }, waiting());
      },
    }),
  );
}

/** A gauge that is read when it is scraped. */
export function registerGauge(registry: Registry, name: string, help: string, read: () => number): void {
  registry.registerMetric(
    new Gauge({
      name,
      help,
      registers: [],
      collect() {
        this.set(read());
      },
    }),
  );
}
