import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function projectPath(...segments: string[]): string {
  return path.join(PROJECT_ROOT, ...segments);
}

export const BUILT_CLI = projectPath('dist/cli/gardawan.js');

function filesUnder(entry: string): string[] {
  if (!existsSync(projectPath(entry))) return [];
  if (!statSync(projectPath(entry)).isDirectory()) return [entry];
  return readdirSync(projectPath(entry))
    .toSorted()
    .flatMap((name) => filesUnder(`${entry}/${name}`));
}

/** A hash of the names and contents of these files and folders, less tests and any `!folder`. Unlike a time stamp, it survives a checkout. */
export function fingerprint(entries: readonly string[]): string {
  const excluded = entries.flatMap((entry) => (entry.startsWith('!') ? `${entry.slice(1)}/` : []));
  const hash = createHash('sha256');
  for (const file of entries
    .flatMap(filesUnder)
    .filter((name) => !/\.test\.tsx?$/.test(name) && !excluded.some((folder) => name.startsWith(folder)))) {
    hash.update(`${file}\0`).update(readFileSync(projectPath(file)));
  }
  return hash.digest('hex').slice(0, 16);
}
