import { findDiskFull } from '#server/core/db/disk-room.ts';
import type { Logger } from '#server/platform/log.ts';

const INTERVAL = 5000;

/** Gives a check that says, in words, when the embedded database's disk is full. Each change is logged, probed or not. */
export function watchDisk(dataDir: string, log: Logger): () => Promise<string | undefined> {
  let wasFull = false;
  async function check(): Promise<string | undefined> {
    const full = await findDiskFull(dataDir);
    if (full && !wasFull) log.error(full.message);
    if (!full && wasFull) log.info('The disk that holds DATA_DIR has room again');
    wasFull = full !== undefined;
    return full?.message;
  }
  setInterval(() => void check(), INTERVAL).unref();
  return check;
}
