import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';

const MAX_BYTES = 32 * 1024 * 1024;
/** Of Redis's `maxmemory`. The mail queue may live in the same Redis, and cannot be evicted to make room. */
const MAX_SHARE = 0.25;
/** What Redis spends on a key and its two entries in the ledger, beside the name itself. */
const KEY_OVERHEAD = 300;

const LEDGER = [`${KEY_PREFIX}data-expiries`, `${KEY_PREFIX}data-sizes`];

// One script, so that the budget holds for all web processes together. Copies that expire soonest make room, which
// also clears the ledger of those that have expired. A copy larger than an eighth of the budget is not kept.
const STORE_SCRIPT = `
local key, expiries, sizes = KEYS[1], KEYS[2], KEYS[3]
local json, keepFor, now = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local function forget(name)
  redis.call('DEL', name)
  redis.call('ZREM', expiries, name)
  local size = redis.call('HGET', sizes, name)
  if not size then return end
  redis.call('HDEL', sizes, name)
  redis.call('HINCRBY', sizes, 'total', '-' .. size)
end

forget(key)
if keepFor == 0 then return 0 end

local budget = ${MAX_BYTES}
local info = redis.pcall('INFO', 'memory')
local limit = type(info) == 'string' and tonumber(string.match(info, '%smaxmemory:(%d+)')) or 0
if limit > 0 then budget = math.min(budget, limit * ${MAX_SHARE}) end
local size = #json + 3 * #key + ${KEY_OVERHEAD}
if size > budget / 8 then return 0 end

redis.call('SET', key, json, 'PX', ARGV[2])
redis.call('ZADD', expiries, now + keepFor, key)
redis.call('HSET', sizes, key, size)
redis.call('HINCRBY', sizes, 'total', size)
while tonumber(redis.call('HGET', sizes, 'total') or 0) > budget do
  local soonest = redis.call('ZRANGE', expiries, 0, 0)[1]
  if soonest then forget(soonest) else redis.call('DEL', sizes) end
end
return 1`;

/** The data cache's copies in Redis, within a budget of bytes. */
export type SharedCopies = {
  read: (key: string) => Promise<string | null | undefined>;
  /** Does not wait. A `keepFor` of 0 removes the copy. */
  store: (key: string, json: string, keepFor: number) => void;
};

const redisKey = (key: string): string => `${KEY_PREFIX}data:${key}`;

export function createSharedCopies(redis: RedisLink, now: () => number): SharedCopies {
  return {
    read: (key) => redis.attempt((client) => client.get(redisKey(key))),
    store(key, json, keepFor) {
      const options = {
        keys: [redisKey(key), ...LEDGER],
        arguments: [keepFor === 0 ? '' : json, String(keepFor), String(now())],
      };
      void redis.attempt((client) => client.eval(STORE_SCRIPT, options));
    },
  };
}
