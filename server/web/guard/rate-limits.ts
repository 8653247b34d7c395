import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';
import type { ClientHash } from './client-hash.ts';

/** For one client in a minute. Sized so that an office of 200 behind one address can all register at once. */
export const RATE_LIMITS = {
  emailCheck: 1200,
  registration: 600,
  link: 1200,
  lead: 60,
  beacon: 6000,
  render: 1200,
} as const;
export type LimitName = keyof typeof RATE_LIMITS;

const WINDOW = 60_000;
const MAX_CLIENTS_IN_MEMORY = 50_000;

const COUNT_SCRIPT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}`;
const countAndTimeLeft = z.tuple([z.number(), z.number()]);

/** Each counts a request, and gives the seconds to wait if it is over the limit. */
export type RateLimiter = {
  here: (name: LimitName, client: string) => number | undefined;
  everywhere: (name: LimitName, client: string) => Promise<number | undefined>;
};

type Options = { redis: RedisLink | undefined; hash: ClientHash; now: () => number };

function secondsToWait(name: LimitName, [count, timeLeft]: [number, number]): number | undefined {
  return count > RATE_LIMITS[name] ? Math.max(1, Math.ceil(timeLeft / 1000)) : undefined;
}

export function createRateLimiter({ redis, hash, now }: Options): RateLimiter {
  const windows = new LRUCache<string, { count: number; endsAt: number }>({
    max: MAX_CLIENTS_IN_MEMORY,
    ttl: WINDOW,
    ttlAutopurge: true,
  });

  function here(name: LimitName, client: string): number | undefined {
    const key = `${name}:${client}`;
    let window = windows.get(key);
    if (!window || window.endsAt <= now()) windows.set(key, (window = { count: 0, endsAt: now() + WINDOW }));
    return secondsToWait(name, [++window.count, window.endsAt - now()]);
  }

  // Redis replies in the order that it was asked, so requests leave here in the order that they came.
  async function everywhere(name: LimitName, client: string): Promise<number | undefined> {
    // Always counted here too: the limit then holds for each process without Redis, and a flood never reaches Redis.
    const wait = here(name, client);
    if (wait !== undefined || !redis) return wait;
    await hash.agreed();
    const key = `${KEY_PREFIX}limit:${name}:${hash.of(client).slice(0, 22)}`;
    const reply = await redis.attempt((link) => link.eval(COUNT_SCRIPT, { keys: [key], arguments: [String(WINDOW)] }));
    const counted = reply === undefined ? undefined : countAndTimeLeft.safeParse(reply).data;
    return counted && secondsToWait(name, counted);
  }

  return { here, everywhere };
}
