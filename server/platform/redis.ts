import { createClient, type RedisClientType } from 'redis';
import type { Logger } from './log.ts';

const MAX_RECONNECT_DELAY = 2000;
const MAX_QUEUED_COMMANDS = 10_000;

export type RedisClient = RedisClientType;

/** Not yet connected. While Redis is away commands fail at once; only the caller's deadline ends a wait on a frozen one. */
export function createRedisClient(url: string, log: Logger): RedisClient {
  const client: RedisClient = createClient({
    url,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_QUEUED_COMMANDS,
    socket: { connectTimeout: 2000, reconnectStrategy: (attempt) => Math.min(100 * 2 ** attempt, MAX_RECONNECT_DELAY) },
  });
  let reported = false;
  client.on('error', (err: unknown) => {
    if (!reported) log.warn({ err }, 'Redis is unreachable');
    reported = true;
  });
  client.on('ready', () => {
    if (reported) log.info('Redis is back');
    reported = false;
  });
  return client;
}

/** Connects in the background, so that a process can start without Redis. End it with `destroy()`. */
export function connectRedis(url: string, log: Logger): RedisClient {
  const client = createRedisClient(url, log);
  client.connect().catch((err: unknown) => log.debug({ err }, 'Stopped connecting to Redis'));
  return client;
}
