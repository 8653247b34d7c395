import * as z from 'zod';
import { withDeadline } from '#server/platform/deadline.ts';
import { CoreUnavailable } from './core-call.ts';
import { createFreshCache, type CacheOptions } from './fresh-cache.ts';
import { CLOCK_TOLERANCE, lifetimeOf, standing, type Demand, type Freshness, type Lifetime } from './freshness.ts';
import { withoutPages } from './pages-shown.ts';
import type { SharedCopies } from './shared-copies.ts';
import type { TakeDowns } from './take-downs.ts';

const MEMORY_BYTES = 24 * 1024 * 1024;
const ENTRY_OVERHEAD = 1024;
/** With an older copy in hand, nobody waits longer than this for a newer one. */
const PATIENCE = 2000;
/** After a call has timed out, the next is not waited for at all. */
const HANGING_FOR = 2000;

export type Resource<T> = {
  key: string;
  freshness: Freshness;
  /** Checks a copy from Redis, which another release may have written. */
  schema: z.ZodType<T>;
  /** Null when core has no such thing. Throws when it cannot say. */
  fetch: (requestId: string) => Promise<T | null>;
  /** How long Redis keeps the copy against an outage of core; 0 for not at all. */
  keepFor: (answer: T) => number;
  /** The first moment after `now` at which the clock alone outdates the answer. */
  turnsAt?: ((answer: T, now: number) => number) | undefined;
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
type Options = CacheOptions & { copies: SharedCopies | undefined; takeDowns: TakeDowns };

const storedCopy = z.object({ asOf: z.number(), answer: z.unknown() });

function lifetimeFor<T>({ freshness, turnsAt }: Resource<T>, answer: T | null, asOf: number): Lifetime {
  return lifetimeOf(asOf, freshness, answer === null ? undefined : turnsAt?.(answer, asOf));
}

export function createDataCache({ copies, takeDowns, count, now }: Options): DataCache {
  const cache = createFreshCache<Entry, Flight>(MEMORY_BYTES, { count, now });
  const memory = cache.kept;

  function keep(key: string, entry: Entry): Entry {
    memory.set(key, entry, { size: entry.bytes + key.length + ENTRY_OVERHEAD });
    takeDowns.noteCopy(key, entry);
    return entry;
  }

  async function readShared<T>(resource: Resource<T>, newerThan: number): Promise<Entry | undefined> {
    const json = await copies?.read(resource.key);
    if (!json) return undefined;
    try {
      const { asOf, answer } = storedCopy.parse(JSON.parse(json));
      if (asOf <= newerThan || asOf > now() + CLOCK_TOLERANCE) return undefined;
      const checked = resource.schema.parse(answer);
      return { asOf, answer: checked, bytes: json.length, lifetime: lifetimeFor(resource, checked, asOf) };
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
    return { asOf, answer, bytes: json.length, lifetime: lifetimeFor(resource, answer, asOf) };
  }

  /** Undefined when core failed. */
  async function refresh<T>(resource: Resource<T>, demand: Demand): Promise<Entry | undefined> {
    const { key } = resource;
    try {
      const shared = await readShared(resource, memory.peek(key)?.asOf ?? 0);
      if (shared) keep(key, shared);
      if (shared && standing(shared.lifetime, now(), demand.seatsAfter) === 'fresh') return shared;
      return keep(key, await fetchAndShare(resource, demand.requestId));
    } catch (error) {
      const kept = memory.peek(key);
      if (kept && error instanceof CoreUnavailable && error.timedOut) kept.timedOutAt = now();
      return undefined;
    }
  }

  function startFlight<T>(resource: Resource<T>, demand: Demand): Flight {
    return cache.launch(resource.key, { startedAt: now(), result: refresh(resource, demand) });
  }

  function awaitFlight({ startedAt, result }: Flight, kept: Entry | undefined): Promise<Entry | undefined> {
    if (!kept) return result;
    const hanging = startedAt - (kept.timedOutAt ?? 0) < HANGING_FOR;
    const patience = hanging ? 0 : Math.max(0, startedAt + PATIENCE - now());
    return withDeadline(result, patience, 'A refresh').catch(() => undefined);
  }

  function find<T>(resource: Resource<T>, demand: Demand): Copy<unknown> | undefined {
    return cache.find(resource.key, demand, () => startFlight(resource, demand));
  }

  /** The last copy, less whatever has been taken down since it was made. */
  async function lastCopy<T>(resource: Resource<T>): Promise<Copy<unknown> | undefined> {
    const { key } = resource;
    await takeDowns.exchange();
    const { answer, asOf = 0 } = memory.get(key) ?? {};
    function isDown(page: string): boolean {
      const own = memory.peek(page);
      return (own?.answer === null && own.asOf > asOf) || takeDowns.isDown(page, asOf);
    }
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key belongs to one resource, and so to one type
    const left = withoutPages(key, answer, isDown) as T | null | undefined;
    // Good for as long as a new copy would be, so that pages are not rendered for every visitor during an outage.
    return left === undefined ? undefined : { answer: left, lifetime: lifetimeFor(resource, left, now()) };
  }

  async function get<T>(resource: Resource<T>, demand: Demand): Promise<Copy<unknown> | undefined> {
    const kept = find(resource, demand);
    if (kept) return kept;
    const join = (flight: Flight): Promise<Entry | undefined> => awaitFlight(flight, memory.peek(resource.key));
    const entry = await cache.share(resource.key, demand, { join, lead: () => join(startFlight(resource, demand)) });
    const fallback = entry ? undefined : await lastCopy(resource);
    count(fallback ? 'stale' : 'miss');
    return fallback ?? entry;
  }

  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a key belongs to one resource, and so to one type
  return { find, get } as DataCache;
}
