// Redraws every committed picture. Run `npm run artwork` after changing a scene, a solution's title or the logo.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { icons } from './brand/icons.tsx';
import { shareImages } from './brand/share-images.tsx';
import { drawings } from './drawings.ts';

const root = join(import.meta.dirname, '../..');
const files = [...drawings(), ...(await icons()), ...(await shareImages())];

for (const [path, content] of files) {
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), content);
}
console.log(`Drew ${files.length} files.`);
