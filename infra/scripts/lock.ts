import { createHash } from 'node:crypto';
import { createServer, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROJECT_ROOT } from './project.ts';
import { SetupError } from './setup-error.ts';

const LOCK_PORTS = { first: 11_000, count: 1000 };
const LONGEST_WAIT = 15 * 60_000;
const RETRY_INTERVAL = 200;

/** Listens on a loopback port, or gives undefined when it is taken. The system frees it even if this process is killed. */
export function tryToHoldPort(port: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', () => resolve(undefined));
    server.listen({ host: '127.0.0.1', port }, () => resolve(server.unref()));
  });
}

/** Lets one process of this checkout at a time do `work`. Locks must not be nested. */
export async function withLock<Result>(name: string, work: () => Promise<Result> | Result): Promise<Result> {
  const digest = createHash('sha256').update(`${PROJECT_ROOT}:${name}`).digest();
  const port = LOCK_PORTS.first + (digest.readUInt32BE() % LOCK_PORTS.count);
  const deadline = Date.now() + LONGEST_WAIT;
  while (Date.now() < deadline) {
    const lock = await tryToHoldPort(port);
    if (lock) {
      try {
        return await work();
      } finally {
        lock.close();
      }
    }
    await sleep(RETRY_INTERVAL);
  }
  throw new SetupError(`Gave up waiting for the "${name}" lock: something keeps listening on port ${port}.`);
}
