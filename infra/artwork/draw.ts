// Redraws every committed picture. Run `npm run artwork` after changing a scene, a solution's title or the brand.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { drawings } from './drawings.ts';

const root = join(import.meta.dirname, '../..');
const files = [...drawings()];

for (const [path, content] of files) {
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), content);
}
console.log(`Drew ${files.length} files.`);
