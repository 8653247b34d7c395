import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

function commitOf(root: string): string | undefined {
  // Git would otherwise answer for whichever repository the folder lies in.
  if (!existsSync(path.join(root, '.git'))) return undefined;
  const git = (...args: string[]): string | undefined => {
    const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...args], { cwd: root, encoding: 'utf8' });
    return status === 0 ? stdout.trim() : undefined;
  };
  const commit = git('rev-parse', '--short=12', 'HEAD');
  return commit && git('status', '--porcelain', '--untracked-files=no') ? `${commit}-dirty` : commit;
}

/** What is being built. With nothing given and no repository, a hash of the sources still tells two builds apart. */
export function revisionOf(root: string, given: string | undefined, hashSources: () => string): string {
  return given?.trim() || commitOf(root) || `src-${hashSources()}`;
}
