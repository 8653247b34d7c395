import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { withDeadline } from '#server/platform/deadline.ts';
import type { CountCacheResult } from '../metrics.ts';
import { CoreUnavailable } from './core-client.ts';
import { lifetimeOf, standing, type Freshness, type Lifetime } from './freshness.ts';
import type { SharedCopies } from './shared-copies.ts';

const MEMORY_BYTES = 24 * 1024 * 1024;
const ENTRY_OVERHEAD = 1024;
/** With an older copy in hand, nobody waits longer than this for a newer one. */
const PATIENCE = 2000;
/** After a call has timed out, the next is not waited for at all. */
const HANGING_FOR = 2000;
const CLOCK_TOLERANCE = 1000;

export type Resource<T> = {
  key: string;
  freshness: Freshness;
  /** Checks a copy from Redis, which another release may have written. */
  schema: z.ZodType<T>;
  /** Null when core has no such thing. Throws when it cannot say. */
  fetch: (requestId: string) => Promise<T | null>;
  /** How long Redis keeps the copy against an outage of core; 0 for not at all. */
  keepFor: (answer: T) => number;
};

export type Demand = {
  requestId: string;
  /** Seat counts must have been read after this time. */
  seatsAfter: number;
  /** For a render in the background, which would gain nothing from a copy that is due for refreshing. */
  waitForRefresh?: boolean;
};

export type Copy<T> = { answer: T | null; lifetime: Lifetime };

export type DataCache = {
  /** A copy that may be used at once. Refreshes it in the background when that is due. */
  find: <T>(resource: Resource<T>, demand: Demand) => Copy<T> | undefined;
  /** Undefined when core cannot answer and there is no copy of any age. */
  get: <T>(resource: Resource<T>, demand: Demand) => Promise<Copy<T> | undefined>;
};

type Entry = Copy<unknown> & { asOf: number; bytes: number; timedOutAt?: number };
type Flight = { startedAt: number; result: Promise<Entry | undefined> };
type Options = { copies: SharedCopies | undefined; count: CountCacheResult; now: () => number };

const storedCopy = z.object({ asOf: z.number(), answer: z.unknown() });

export function createDataCache({ copies, count, now }: Options): DataCache {
  const memory = new LRUCache<string, Entry>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: (entry, key) => entry.bytes + key.length + ENTRY_OVERHEAD,
  });
  const flights = new Map<string, Flight>();

  async function readShared<T>({ key, schema, freshness }: Resource<T>, newerThan: number): Promise<Entry | undefined> {
    const json = await copies?.read(key);
    if (!json) return undefined;
    try {
      const { asOf, answer } = storedCopy.parse(JSON.parse(json));
      if (asOf <= newerThan || asOf > now() + CLOCK_TOLERANCE) return undefined;
      return { asOf, answer: schema.parse(answer), bytes: json.length, lifetime: lifetimeOf(asOf, freshness) };
    } catch {
      return undefined;
    }
  }

  async function fetchAndShare<T>(resource: Resource<T>, requestId: string): Promise<Entry> {
    const asOf = now();
    const answer = await resource.fetch(requestId);
    const json = JSON.stringify({ asOf, answer });
    // That something is missing is remembered only in this process, so made-up addresses cannot fill Redis.
    copies?.store(resource.key, json, answer === null ? 0 : resource.keepFor(answer));
    return { asOf, answer, bytes: json.length, lifetime: lifetimeOf(asOf, resource.freshness) };
  }

  /** Undefined when core failed. */
  async function refresh<T>(resource: Resource<T>, demand: Demand): Promise<Entry | undefined> {
    const { key } = resource;
    try {
      const shared = await readShared(resource, memory.peek(key)?.asOf ?? 0);
      if (shared) memory.set(key, shared);
      if (shared && standing(shared.lifetime, now(), demand.seatsAfter) === 'fresh') return shared;
      const entry = await fetchAndShare(resource, demand.requestId);
      memory.set(key, entry);
      return entry;
    } catch (error) {
      const kept = memory.peek(key);
      if (kept && error instanceof CoreUnavailable && error.timedOut) kept.timedOutAt = now();
      return undefined;
    } finally {
      flights.delete(key);
    }
  }

  function startFlight<T>(resource: Resource<T>, demand: Demand): Flight {
    const flight = { startedAt: now(), result: refresh(resource, demand) };
    flights.set(resource.key, flight);
    return flight;
  }

  function awaitFlight({ startedAt, result }: Flight, kept: Entry | undefined): Promise<Entry | undefined> {
    if (!kept) return result;
    const hanging = startedAt - (kept.timedOutAt ?? 0) < HANGING_FOR;
    const patience = hanging ? 0 : Math.max(0, startedAt + PATIENCE - now());
    return withDeadline(result, patience, 'A refresh').catch(() => undefined);
  }

  async function newest<T>(resource: Resource<T>, demand: Demand): Promise<Entry | undefined> {
    for (;;) {
      const joined = flights.get(resource.key);
      const entry = await awaitFlight(joined ?? startFlight(resource, demand), memory.peek(resource.key));
      // A call that was already under way may have been sent before this visitor's seat was taken.
      if (!joined || !entry || entry.lifetime.seatsAsOf > demand.seatsAfter) return entry;
    }
  }

  function find<T>(resource: Resource<T>, demand: Demand): Copy<unknown> | undefined {
    const kept = memory.get(resource.key);
    const state = kept && standing(kept.lifetime, now(), demand.seatsAfter);
    if (state !== 'fresh' && (state !== 'stale' || demand.waitForRefresh)) return undefined;
    if (state === 'stale' && !flights.has(resource.key)) startFlight(resource, demand);
    count(state === 'fresh' ? 'hit' : 'stale');
    return kept;
  }

  async function get<T>(resource: Resource<T>, demand: Demand): Promise<Copy<unknown> | undefined> {
    const kept = find(resource, demand);
    if (kept) return kept;
    const entry = await newest(resource, demand);
    const fallback = entry ? undefined : memory.get(resource.key);
    count(fallback ? 'stale' : 'miss');
    // Good for as long as a new copy would be, so that pages are not rendered for every visitor during an outage.
    return fallback ? { answer: fallback.answer, lifetime: lifetimeOf(now(), resource.freshness) } : entry;
  }

  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key belongs to one resource, and so to one type
  return { find, get } as DataCache;
}
