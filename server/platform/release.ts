import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { packageRoot } from './package-root.ts';

/** Written by the build, and carried by the package and the image, which have no repository to ask. */
export const REVISION_FILE = 'dist/cli/revision';

export function packageVersion(): string {
  const manifest = readFileSync(path.join(packageRoot(), 'package.json'), 'utf8');
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}

export function builtRevision(): string {
  const file = path.join(packageRoot(), REVISION_FILE);
  // Run from source, the file is that of some earlier build.
  return !import.meta.url.endsWith('.ts') && existsSync(file) ? readFileSync(file, 'utf8') : 'unbuilt';
}
