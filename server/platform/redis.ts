import { isIP } from 'node:net';
import { createClient, ErrorReply, type RedisClientType } from 'redis';
import type { Logger } from './log.ts';

const MAX_RECONNECT_DELAY = 2000;
const MAX_QUEUED_COMMANDS = 10_000;
const PROBE_INTERVAL = 2000;

export type RedisClient = RedisClientType;

/** Fails unless Redis takes writes. One that is full, or has become a replica, still answers a ping. */
export async function probeWrites(client: RedisClient): Promise<void> {
  await client.set('gardawan:write-probe', '', { expiration: { type: 'PX', value: PROBE_INTERVAL } });
}

export function isReadOnlyReply(error: unknown): boolean {
  return error instanceof ErrorReply && error.message.includes('READONLY');
}

/** Node sends no server name unless it is given one, and a proxy that routes by name needs it. */
function serverNameOf(url: string): { tls: true; servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && isIP(hostname) === 0;
  return protocol === 'rediss:' && isName ? { tls: true, servername: hostname } : undefined;
}

function connectInBackground(client: RedisClient, log: Logger): void {
  client.connect().catch((err: unknown) => log.debug({ err }, 'Stopped connecting to Redis'));
}

/** A demoted primary keeps its connections open, and only a new one can find where the address leads now. */
function leaveReplicas(client: RedisClient, log: Logger): void {
  let timer: NodeJS.Timeout | undefined;
  let wasReplica = false;

  function probeLater(): void {
    clearTimeout(timer);
    if (client.isReady) timer = setTimeout(() => void probe(), PROBE_INTERVAL).unref();
  }

  async function probe(): Promise<void> {
    const refusal = await probeWrites(client).catch((error: unknown) => error);
    const isReplica = isReadOnlyReply(refusal);
    if (isReplica && !wasReplica) log.warn('Redis is a read-only replica; reconnecting until it is a primary');
    wasReplica = isReplica;
    if (!isReplica || !client.isReady) return probeLater();
    client.destroy();
    connectInBackground(client, log);
  }

  client.on('ready', probeLater);
}

/** Not yet connected. While Redis is away commands fail at once; only the caller's deadline ends a wait on a frozen one. */
export function createRedisClient(url: string, log: Logger): RedisClient {
  const client: RedisClient = createClient({
    url,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_QUEUED_COMMANDS,
    socket: {
      connectTimeout: 2000,
      reconnectStrategy: (attempt: number) => Math.min(100 * 2 ** attempt, MAX_RECONNECT_DELAY),
      ...serverNameOf(url),
    },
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
  leaveReplicas(client, log);
  return client;
}

/** Connects in the background, so that a process can start without Redis. End it with `destroy()`. */
export function connectRedis(url: string, log: Logger): RedisClient {
  const client = createRedisClient(url, log);
  connectInBackground(client, log);
  return client;
}
