import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(?:js|css|svg|wasm|webmanifest|ico)$/;

async function compressFolder(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  const files = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => path.join(folder, name));
  await Promise.all(
    files.map(async (file) => {
      const content = await readFile(file);
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}

/**
 * Writes `.br` and `.gz` beside each text asset, so that none is compressed while a visitor waits. `folder` is from the
 * output of the environment that is built last.
 */
export function precompress(lastBuilt: 'ssr' | 'client', folder: string): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === lastBuilt,
    closeBundle() {
      return compressFolder(path.resolve(this.environment.config.build.outDir, folder));
    },
  };
}
