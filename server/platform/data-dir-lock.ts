// The lock is a listening socket, because the system closes it however the process ends: a crash leaves nothing to clear.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { UserError } from './user-error.ts';

const LONGEST_SOCKET_FOLDER = 80;
const ANSWER_TIMEOUT = 3000;

const holderSchema = z.object({
  /** `unknown` is a process that is too busy to say, or is itself still trying for the lock. */
  purpose: z.enum(['serve', 'command', 'unknown']),
  pid: z.number().optional(),
  /** Lets a command work through the running site. Only the folder's owner can ask. */
  core: z.object({ url: z.string(), token: z.string() }).optional(),
});
export type LockHolder = z.output<typeof holderSchema>;

export type DataDirLock = { announceCore: (core: LockHolder['core']) => void; release: () => Promise<void> };

/** Undefined when nobody listens there any more. */
async function askHolder(socketPath: string): Promise<LockHolder | undefined> {
  const socket = connect(socketPath);
  socket.setTimeout(ANSWER_TIMEOUT, () => socket.destroy());
  try {
    return holderSchema.parse(JSON.parse(await text(socket)));
  } catch (error) {
    const isGone = error instanceof Error && 'code' in error && ['ECONNREFUSED', 'ENOENT'].includes(String(error.code));
    return isGone ? undefined : { purpose: 'unknown' };
  }
}

// A socket's path is limited to about 100 bytes, so a deep folder is reached through a link.
async function withShortPath<T>(folder: string, work: (shortPath: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_SOCKET_FOLDER) return work(folder);
  const scratch = await mkdtemp(path.join(tmpdir(), 'gw-'));
  try {
    await symlink(folder, path.join(scratch, 'l'));
    return await work(path.join(scratch, 'l'));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function findRival(folder: string, ownName: string): Promise<LockHolder | undefined> {
  for (const name of await readdir(folder)) {
    if (name === ownName) continue;
    const holder = await askHolder(path.join(folder, name));
    if (holder) return holder;
    await rm(path.join(folder, name), { force: true });
  }
  // A rival that looked between our bind and our listen took the socket for a dead one.
  return existsSync(path.join(folder, ownName)) ? undefined : { purpose: 'unknown' };
}

/** Each contender listens first and looks second, so of two at once at least one sees the other and gives way. */
export async function tryLockDataDir(
  dataDir: string,
  purpose: 'serve' | 'command',
): Promise<{ lock: DataDirLock } | { holder: LockHolder }> {
  const folder = path.resolve(dataDir, 'lock');
  const name = randomBytes(6).toString('hex');
  const self: LockHolder = { purpose: 'unknown', pid: process.pid };
  const server = createServer((socket) => socket.on('error', () => socket.destroy()).end(JSON.stringify(self))).unref();

  async function release(): Promise<void> {
    server.close();
    await rm(path.join(folder, name), { force: true });
  }

  const holder = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() =>
      withShortPath(folder, async (shortPath) => {
        await once(server.listen(path.join(shortPath, name)), 'listening');
        return findRival(shortPath, name);
      }),
    )
    .catch((error: unknown) => {
      throw new UserError(
        `Cannot use DATA_DIR (${path.resolve(dataDir)}): ${error instanceof Error ? error.message : ''}`,
      );
    });
  if (holder) {
    await release();
    return { holder };
  }
  self.purpose = purpose;
  return { lock: { announceCore: (core) => void (self.core = core), release } };
}
