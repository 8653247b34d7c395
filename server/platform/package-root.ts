import { createRequire } from 'node:module';
import path from 'node:path';

/** The installed package's folder, whether this code runs from source or from the bundle. */
export function packageRoot(): string {
  return path.dirname(createRequire(import.meta.url).resolve('gardawan/package.json'));
}
