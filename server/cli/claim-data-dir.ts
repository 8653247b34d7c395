import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLockDataDir, type DataDirLock, type LockHolder } from '#server/platform/data-dir-lock.ts';
import { UserError } from '#server/platform/user-error.ts';

const PATIENCE = 120_000;
const LONGEST_PAUSE = 300;

export function dataDirInUse(dataDir: string, { pid }: LockHolder): UserError {
  return new UserError(
    `DATA_DIR (${path.resolve(dataDir)}) is already in use by another Gardawan process${pid ? ` (pid ${pid})` : ''}. ` +
      'The embedded database serves one process: stop the other, choose another DATA_DIR, or set DATABASE_URL.',
  );
}

/** Takes the lock, or returns the running site that holds it. Waits for a passing command, or a site that is starting. */
export async function claimDataDir(
  dataDir: string,
  purpose: 'serve' | 'command',
): Promise<{ lock: DataDirLock } | { holder: LockHolder }> {
  const giveUpAt = Date.now() + PATIENCE;
  for (;;) {
    const result = await tryLockDataDir(dataDir, purpose);
    if ('lock' in result) return result;
    const { holder } = result;
    if (holder.purpose === 'serve' && (purpose === 'serve' || holder.core)) return result;
    if (Date.now() > giveUpAt) throw dataDirInUse(dataDir, holder);
    // Uneven, so that two contenders who gave way to each other do not meet again.
    await sleep(Math.random() * LONGEST_PAUSE);
  }
}
