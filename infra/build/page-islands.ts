import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** By a page's folder: the files of its islands, and of the behaviour that only it loads. */
export type PageIslands = Record<string, string[]>;

const IMPORT = /^import (?!type )[^;]*? from '((?:#client|\.\.?)\/[^']+\.tsx?)';/gm;

function importsOf(file: string, client: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, name = '']) =>
    name.startsWith('#') ? path.join(client, name.slice('#client/'.length)) : path.join(path.dirname(file), name),
  );
}

/** Pages are not in the browser's build, so their source is read. A page counts every island that it can reach. */
export function pageIslands(client: string): PageIslands {
  const pages = path.join(client, 'pages');
  const found: PageIslands = {};
  for (const page of readdirSync(pages, { recursive: true, encoding: 'utf8' })) {
    if (path.basename(page) !== '+Page.tsx') continue;
    const reached = new Set([path.join(pages, page)]);
    for (const file of reached) for (const next of importsOf(file, client)) reached.add(next);
    const islands = [...reached].filter((file) => file.endsWith('.island.tsx'));
    const carousel = reached.has(path.join(client, 'ui/carousel.tsx'))
      ? [path.join(client, 'behaviours/carousel.ts')]
      : [];
    found[path.dirname(page)] = [...islands, ...carousel];
  }
  return found;
}
