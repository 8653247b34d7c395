import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { withLock } from '#infra/scripts/lock.ts';
import { projectPath } from '#infra/scripts/project.ts';

/** A directory under .cache that `fill` makes once for each `version`, and again after `maxAge`. Earlier versions are removed. */
export async function cachedDirectory(
  name: string,
  version: string,
  fill: (directory: string) => Promise<void>,
  maxAge = Infinity,
): Promise<string> {
  const parent = projectPath('.cache', name);
  const directory = path.join(parent, version);
  const isMade = (): boolean => existsSync(directory) && Date.now() - statSync(directory).mtimeMs < maxAge;
  if (isMade()) return directory;
  await withLock(`cache:${name}`, async () => {
    if (isMade()) return;
    mkdirSync(parent, { recursive: true });
    for (const earlier of readdirSync(parent)) rmSync(path.join(parent, earlier), { recursive: true, force: true });
    const unfinished = `${directory}.unfinished`;
    mkdirSync(unfinished);
    await fill(unfinished);
    renameSync(unfinished, directory);
  });
  return directory;
}
