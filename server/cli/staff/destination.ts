import { once } from 'node:events';
import { existsSync, fstatSync, ftruncateSync, rmSync, statSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { UserError } from '#server/platform/user-error.ts';

export const STANDARD_STREAM = '-';

type Write = (chunks: AsyncIterable<string | Uint8Array>) => Promise<void>;
type Fill<Result> = (write: Write) => Promise<Result>;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'the name is too long',
};

/** Words for a fault of the file system. Any other error is returned as it is. */
export function explainFileFault(error: unknown, action: string): unknown {
  const fault = error instanceof Error && 'code' in error ? FILE_FAULTS[String(error.code)] : undefined;
  return fault ? new UserError(`Cannot ${action}: ${fault}.`) : error;
}

/** Runs `undo` if `work` fails or the command is interrupted. */
async function undoneUnlessFinished<Result>(work: () => Promise<Result>, undo: () => void): Promise<Result> {
  function onSignal(signal: NodeJS.Signals): void {
    undo();
    process.kill(process.pid, signal);
  }
  process.once('SIGINT', onSignal).once('SIGTERM', onSignal).once('exit', undo);
  try {
    return await work();
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off('SIGINT', onSignal).off('SIGTERM', onSignal).off('exit', undo);
  }
}

function toStandardOutput<Result>(fill: Fill<Result>): Promise<Result> {
  const { stdout } = process;
  const before = fstatSync(stdout.fd);
  // Goes first, because a fault on standard output ends the process.
  stdout.prependOnceListener('error', (error) => {
    const fault = explainFileFault(error, 'write the output');
    if (fault instanceof UserError) process.stderr.write(`${fault.message}\n`);
  });
  const write: Write = async (chunks) => {
    for await (const chunk of chunks) if (!stdout.write(chunk)) await once(stdout, 'drain');
  };
  // What went down a pipe cannot be called back, but what `> file` caught can.
  return undoneUnlessFinished(
    () => fill(write),
    () => before.isFile() && ftruncateSync(stdout.fd, before.size),
  );
}

async function toFile<Result>(file: string, fill: Fill<Result>): Promise<Result> {
  const unfinished = `${file}.${process.pid}.part`;
  // Readable by its owner alone, since it holds personal data.
  const handle = await open(unfinished, 'w', 0o600);
  async function finish(): Promise<Result> {
    const result = await fill((chunks) => writeFile(handle, chunks));
    await handle.sync();
    await rename(unfinished, file);
    return result;
  }
  return undoneUnlessFinished(finish, () => rmSync(unfinished, { force: true })).finally(() => handle.close());
}

/** Leaves either the whole output or none of it: never a short file that looks complete. */
export async function writeWhole<Result>(
  target: string,
  { force = false, binary }: { force?: boolean; binary: boolean },
  fill: Fill<Result>,
): Promise<Result> {
  if (target === STANDARD_STREAM) {
    if (binary && process.stdout.isTTY) throw new UserError('This output is not text. Name a file, or redirect it.');
    return toStandardOutput(fill);
  }
  if (existsSync(target)) {
    if (!statSync(target).isFile()) throw new UserError(`${target} is not a file. Name one, or - for standard output.`);
    if (!force) throw new UserError(`${target} exists. Choose another name, or add --force to replace it.`);
  }
  return toFile(target, fill).catch((error: unknown) => {
    throw explainFileFault(error, `write ${target}`);
  });
}
