import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';
import { clientNetwork } from './client-address.ts';

/** For one client in a minute. Sized so that an office of 200 behind one address can all register at once. */
export const RATE_LIMITS = { emailCheck: 1200, registration: 600, link: 1200, lead: 60, beacon: 6000 } as const;
export type LimitName = keyof typeof RATE_LIMITS;

const WINDOW = 60_000;
const MAX_CLIENTS_IN_MEMORY = 50_000;

const COUNT_SCRIPT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}`;
const countAndTimeLeft = z.tuple([z.number(), z.number()]);

/** Counts a request, and gives the seconds to wait if it is over the limit. */
export type RateLimiter = (name: LimitName, address: string) => Promise<number | undefined>;

type Options = { redis: RedisLink | undefined; secret: string; now: () => number };

export function createRateLimiter({ redis, secret, now }: Options): RateLimiter {
  const windows = new LRUCache<string, { count: number; endsAt: number }>({
    max: MAX_CLIENTS_IN_MEMORY,
    ttl: WINDOW,
    ttlAutopurge: true,
  });

  function countHere(key: string): [number, number] {
    let window = windows.get(key);
    if (!window || window.endsAt <= now()) windows.set(key, (window = { count: 0, endsAt: now() + WINDOW }));
    return [++window.count, window.endsAt - now()];
  }

  async function countEverywhere(key: string): Promise<[number, number] | undefined> {
    const options = { keys: [`${KEY_PREFIX}limit:${key}`], arguments: [String(WINDOW)] };
    const reply = await redis?.attempt((client) => client.eval(COUNT_SCRIPT, options));
    return reply === undefined ? undefined : countAndTimeLeft.safeParse(reply).data;
  }

  return async (name, address) => {
    const limit = RATE_LIMITS[name];
    const key = `${name}:${createHmac('sha256', secret).update(clientNetwork(address)).digest('base64url').slice(0, 22)}`;
    // Always counted here too: the limit then holds for each process without Redis, and a flood never reaches Redis.
    const here = countHere(key);
    const [count, timeLeft] = here[0] > limit ? here : ((await countEverywhere(key)) ?? here);
    return count > limit ? Math.max(1, Math.ceil(timeLeft / 1000)) : undefined;
  };
}
