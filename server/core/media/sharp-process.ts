// Images are decoded in a child process, one at a time. What libvips frees is not given back to the system, so a process
// that decoded them itself would grow with each; and no header tells what a drawing will take.
import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FlattenOptions, JpegOptions, Metadata, ResizeOptions, WebpOptions } from 'sharp';
import { takeTurns } from '#server/platform/take-turns.ts';

const MEGABYTE = 1024 * 1024;
/** What the chart gives core (1 GiB) and the worker (512 MiB), less what they need themselves. */
export const MEMORY_LIMITS = { upload: 680 * MEGABYTE, size: 340 * MEGABYTE };
const REPLACE_ABOVE = 140 * MEGABYTE;
const KEEP_IDLE_FOR = 2000;

export type Recipe = {
  resize: ResizeOptions;
  flatten?: FlattenOptions;
  format: 'webp' | 'jpeg';
  options?: WebpOptions | JpegOptions;
};
export type Rendered = { bytes: Buffer; width: number; height: number };
export type Job = { bytes: Uint8Array; recipe?: Recipe; memoryLimit: number };
export type Reply = { metadata?: Metadata; rendered?: Rendered; error?: string; memory: number };

export class OutOfMemory extends Error {
  override name = 'OutOfMemory';
}

/** The fault is the image's. */
export class Undecodable extends Error {
  override name = 'Undecodable';
}

const inTurn = takeTurns();
let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

function takeChild(): ChildProcess {
  const kept = idle;
  idle = undefined;
  clearTimeout(kept?.timer);
  if (kept?.child.connected) return kept.child;
  return fork(path.join(path.dirname(fileURLToPath(import.meta.url)), 'sharp-child.js'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

function endChild(child: ChildProcess): void {
  if (idle?.child === child) idle = undefined;
  child.kill('SIGKILL');
}

function ask(child: ChildProcess, job: Job): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number | null, signal: string | null): void =>
      reject(
        signal === 'SIGKILL'
          ? new OutOfMemory(`The image needs more than ${job.memoryLimit / MEGABYTE} MB`)
          : new Error(`The image process ended with ${signal ?? code}`),
      );
    child.once('exit', onExit).on('error', reject);
    child.once('message', (reply: Reply) => {
      child.off('exit', onExit).off('error', reject);
      resolve(reply);
    });
    child.send(job);
  });
}

function run(job: Job): Promise<Reply> {
  return inTurn(async () => {
    const child = takeChild();
    const reply = await ask(child, job);
    if (reply.memory > REPLACE_ABOVE) endChild(child);
    else idle = { child, timer: setTimeout(() => endChild(child), KEEP_IDLE_FOR) };
    return reply;
  });
}

export async function readHeader(bytes: Uint8Array, memoryLimit: number): Promise<Metadata> {
  const { metadata, error } = await run({ bytes, memoryLimit });
  if (!metadata) throw new Undecodable(error);
  return metadata;
}

export async function render(bytes: Uint8Array, recipe: Recipe, memoryLimit: number): Promise<Rendered> {
  const { rendered, error } = await run({ bytes, recipe, memoryLimit });
  if (!rendered) throw new Undecodable(error);
  return rendered;
}
