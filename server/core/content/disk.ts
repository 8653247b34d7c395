import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Unreadable } from './problem.ts';

export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / 1024 / 1024) * 10) / 10} MB`;
}

export function diskFault(error: unknown): Unreadable {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new Unreadable('There is no such file. Check the name, and put quotes around one that has spaces.');
  }
  return new Unreadable(`It cannot be read (${code}). Check its permissions, and that no other program has it locked.`);
}

/** Looks at the size first, so that a huge file is refused without being read. */
export async function readUpTo(file: string, limit: number, tooLarge: (size: number) => string): Promise<Buffer> {
  try {
    const status = await stat(file);
    if (!status.isFile()) throw new Unreadable('This is not a file. Name the file itself.');
    if (status.size > limit) throw new Unreadable(tooLarge(status.size));
    return await readFile(file);
  } catch (error) {
    throw error instanceof Unreadable ? error : diskFault(error);
  }
}

const comparable = (name: string): string => name.normalize('NFC').toLowerCase();

/** Finds a file as Windows and macOS would: in any letter case, and however its accents are encoded. */
export async function findIgnoringCase(wanted: string): Promise<string | undefined> {
  if (await stat(wanted).catch(() => undefined)) return wanted;
  if (path.dirname(wanted) === wanted) return undefined;
  const folder = await findIgnoringCase(path.dirname(wanted));
  if (folder === undefined) return undefined;
  const names = await readdir(folder).catch(() => []);
  const [match, ...others] = names.filter((name) => comparable(name) === comparable(path.basename(wanted)));
  return match && others.length === 0 ? path.join(folder, match) : undefined;
}
