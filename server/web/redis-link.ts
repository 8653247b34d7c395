import { withDeadline } from '#server/platform/deadline.ts';
import type { Logger } from '#server/platform/log.ts';
import { connectRedis, type RedisClient } from '#server/platform/redis.ts';

export const KEY_PREFIX = 'gardawan:web:';

const COMMAND_DEADLINE = 250;
const PING_INTERVAL = 2000;

/** Redis as web uses it: a help that may be missing at any moment. */
export type RedisLink = {
  /** Undefined when Redis is away, slow or refuses. */
  attempt: <T>(command: (client: RedisClient) => Promise<T>) => Promise<T | undefined>;
  subscribe: (channel: string, listener: (message: string) => void) => void;
  isReachable: () => boolean;
  close: () => void;
};

export function openRedisLink(url: string, log: Logger): RedisLink {
  const client = connectRedis(url, log);
  const connections = [client];
  // Replies come in order, so while one is overdue every later command would wait out its own deadline too.
  let overdue = 0;
  const isReachable = (): boolean => client.isReady && overdue === 0;

  async function attempt<T>(command: (client: RedisClient) => Promise<T>): Promise<T | undefined> {
    if (!isReachable()) return undefined;
    const reply = command(client);
    try {
      return await withDeadline(reply, COMMAND_DEADLINE, 'Redis');
    } catch (err) {
      log.debug({ err }, 'Going on without Redis');
      overdue++;
      void Promise.allSettled([reply]).then(() => overdue--);
      return undefined;
    }
  }

  function subscribe(channel: string, listener: (message: string) => void): void {
    const subscriber = connectRedis(url, log);
    connections.push(subscriber);
    // Subscribing again after a reconnection is harmless, and covers a first attempt that was cut off.
    subscriber.on('ready', () => {
      subscriber
        .subscribe(channel, listener)
        .catch((err: unknown) => log.warn({ err }, 'Could not subscribe in Redis'));
    });
  }

  // Finds a frozen Redis on a quiet site, before a visitor has to.
  const pings = setInterval(() => void attempt((redis) => redis.ping()), PING_INTERVAL).unref();

  function close(): void {
    clearInterval(pings);
    for (const connection of connections) if (connection.isOpen) connection.destroy();
  }

  return { attempt, subscribe, isReachable, close };
}
