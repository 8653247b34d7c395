import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(?:js|css|svg|webmanifest|ico)$/;

/** Writes `.br` and `.gz` beside each text asset, so that none is compressed while a visitor waits. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    // The server is built last, and brings the stylesheet and the drawings into the browser's folder.
    applyToEnvironment: (environment) => environment.name === 'ssr',
    async closeBundle() {
      const dir = path.resolve(this.environment.config.build.outDir, '../client');
      const names = await readdir(dir, { recursive: true });
      const files = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => path.join(dir, name));
      await Promise.all(
        files.map(async (file) => {
          const content = await readFile(file);
          await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
          await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}
