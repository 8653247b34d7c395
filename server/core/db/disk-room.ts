import { statfs } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '#server/platform/user-error.ts';

const MEGABYTE = 1024 * 1024;
// The database's log grows by files of 16 MB, and it stops dead when it cannot make the next one.
const ROOM_NEEDED = 32 * MEGABYTE;

export class DiskFull extends UserError {
  // Marks it as an outage, which a caller may try again after.
  readonly code = 'ENOSPC';
}

/** Undefined while the embedded database has room, or when the disk does not say. */
export async function findDiskFull(dataDir: string): Promise<DiskFull | undefined> {
  const disk = await statfs(dataDir).catch(() => undefined);
  if (!disk?.blocks) return undefined;
  const free = disk.bavail * disk.bsize;
  if (free >= ROOM_NEEDED) return undefined;
  return new DiskFull(
    `The disk that holds DATA_DIR (${path.resolve(dataDir)}) is full: ${Math.floor(free / MEGABYTE)} MB is free, ` +
      `and the database needs ${ROOM_NEEDED / MEGABYTE} MB. Free some space there, or enlarge the disk.`,
  );
}

export async function requireDiskRoom(dataDir: string): Promise<void> {
  const full = await findDiskFull(dataDir);
  if (full) throw full;
}
