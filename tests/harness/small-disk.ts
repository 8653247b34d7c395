import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runToEnd, startChild, temporaryDirectory } from './processes.ts';

export type SmallDisk = { directory: string; fill: () => void; makeRoom: () => void; stop: () => Promise<unknown> };

const MEGABYTES = 200;
const MOUNT = `mount -t tmpfs -o size=${MEGABYTES}m tmpfs "$0"`;
// A mount namespace needs no privilege inside a user namespace, and goes with the process that holds it.
const IN_NAMESPACE = ['--map-root-user', '--mount', 'sh', '-c'];

/** False on macOS, and where user namespaces are turned off. */
export function canMountSmallDisk(): Promise<boolean> {
  return runToEnd('unshare', [...IN_NAMESPACE, MOUNT, temporaryDirectory()]).then(
    ({ code }) => code === 0,
    () => false,
  );
}

/** A real file system that a test can fill. */
export async function mountSmallDisk(): Promise<SmallDisk> {
  const mountPoint = temporaryDirectory();
  const holder = startChild('unshare', [...IN_NAMESPACE, `${MOUNT} && echo mounted && exec sleep 900`, mountPoint]);
  await holder.waitUntilReady(() => holder.output().includes('mounted'));
  const directory = `/proc/${holder.pid}/root${mountPoint}`;
  const filler = path.join(directory, 'filler');

  function fill(): void {
    try {
      writeFileSync(filler, Buffer.alloc(MEGABYTES * 1024 * 1024));
    } catch (error) {
      if (!String(error).includes('ENOSPC')) throw error;
    }
  }
  return { directory, fill, makeRoom: () => rmSync(filler, { force: true }), stop: () => holder.kill() };
}
