import { createHmac, randomBytes } from 'node:crypto';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';

const SHARED_KEY = `${KEY_PREFIX}client-hash-key`;
const AGREE_EVERY = 5000;

/** Names a client to Redis and to core without giving its address. */
export type ClientHash = {
  of: (client: string) => string;
  /** Resolves once this process has the key that the others use, if Redis can say. */
  agreed: () => Promise<void>;
};

type Options = { secret: string | undefined; redis: RedisLink | undefined; now: () => number };

/** With no secret, each process makes a key, and all take the first that was left in Redis. */
export function createClientHash({ secret, redis, now }: Options): ClientHash {
  let key = secret ?? randomBytes(32).toString('hex');
  let agreement = Promise.resolve();
  let askedAt = -Infinity;

  async function agree(link: RedisLink): Promise<void> {
    const replies = await link.attempt((client) =>
      Promise.all([client.set(SHARED_KEY, key, { condition: 'NX' }), client.get(SHARED_KEY)]),
    );
    key = replies?.[1] ?? key;
  }

  return {
    of: (client) => createHmac('sha256', key).update(client).digest('base64url'),
    agreed() {
      // Asked again from time to time, since Redis may be emptied.
      if (secret === undefined && redis?.isReachable() && now() - askedAt >= AGREE_EVERY) {
        askedAt = now();
        agreement = agree(redis);
      }
      return agreement;
    },
  };
}
