// What is kept in memory, and the one piece of work for each key that renews it. Pages and core's answers both use it.
import { LRUCache } from 'lru-cache';
import type { CountCacheResult } from '../metrics.ts';
import { standing, type Demand, type Lifetime } from './freshness.ts';

type Dated = { lifetime: Lifetime | undefined };
type Work = { result: Promise<unknown> };

export type FreshCache<Value extends object, Flight> = {
  kept: LRUCache<string, Value>;
  flights: ReadonlyMap<string, Flight>;
  /** A value that may be used at once. Calls `renew` when that is due and not yet under way. */
  find: (key: string, demand: Demand, renew: () => void) => Value | undefined;
  /** Makes this the key's flight until it ends. */
  launch: (key: string, flight: Flight) => Flight;
  /** Joins the flight that is under way or, when there is none, calls `lead`. */
  share: <Result extends Dated | undefined>(
    key: string,
    demand: Demand,
    ways: { join: (flight: Flight) => Promise<Result>; lead: () => Promise<Result> },
  ) => Promise<Result>;
};

export type CacheOptions = { count: CountCacheResult; now: () => number };

export function createFreshCache<Value extends { lifetime: Lifetime }, Flight extends Work>(
  maxBytes: number,
  { count, now }: CacheOptions,
): FreshCache<Value, Flight> {
  const kept = new LRUCache<string, Value>({ maxSize: maxBytes });
  const flights = new Map<string, Flight>();
  return {
    kept,
    flights,
    find(key, { seatsAfter, waitForRefresh }, renew) {
      const value = kept.get(key);
      const state = value && standing(value.lifetime, now(), seatsAfter);
      if (state !== 'fresh' && (state !== 'stale' || waitForRefresh)) return undefined;
      if (state === 'stale' && !flights.has(key)) renew();
      count(state === 'fresh' ? 'hit' : 'stale');
      return value;
    },
    launch(key, flight) {
      flights.set(key, flight);
      const land = (): boolean => flights.delete(key);
      // Registered first, so the flight is gone before anyone who waits for it goes on.
      flight.result.then(land, land);
      return flight;
    },
    async share(key, { seatsAfter }, { join, lead }) {
      const askedAt = now();
      for (let flight = flights.get(key); flight; flight = flights.get(key)) {
        const result = await join(flight);
        // Work that was already under way may be from before this visitor's seat was taken, or an event opened.
        if (!result?.lifetime) return result;
        const { seatsAsOf, turnsAt = Infinity } = result.lifetime;
        if (seatsAsOf > seatsAfter && turnsAt > askedAt) return result;
      }
      return lead();
    },
  };
}
