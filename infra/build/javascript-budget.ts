import { gzipSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import type { PageIslands } from './page-islands.ts';

/** Gzipped bytes. */
export const BUDGETS = {
  'before the load event': 15_000,
  'on a page with no form': 15_000,
  'on the heaviest page with a form': 100_000,
};
export type Measure = keyof typeof BUDGETS;

const ENTRY = /\+client\.ts$/;
const HYDRATOR = /islands\/hydrate\.tsx$/;
const ON_EVERY_PAGE = /node_modules\/web-vitals\//;

export type Chunk = { fileName: string; code: string; imports: string[]; moduleIds: string[] };

export function holding(chunks: Chunk[], pattern: RegExp): Chunk[] {
  const found = chunks.filter((chunk) => chunk.moduleIds.some((id) => pattern.test(id)));
  if (found.length === 0) throw new Error(`The JavaScript budget found no entry in the build for ${pattern}`);
  return found;
}

/** Of these, and all that they import, compressed as they are served. */
export function gzippedSize(chunks: Chunk[], roots: Chunk[]): number {
  const needed = new Set(roots);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].reduce((total, chunk) => total + gzipSync(chunk.code, { level: 9 }).length, 0);
}

/** The last is for the page whose islands weigh most. */
export function scriptSizes(chunks: Chunk[], pages: PageIslands): Record<Measure, number> {
  const sizeOf = (roots: Chunk[]): number => gzippedSize(chunks, roots);
  const entry = holding(chunks, ENTRY);
  const everywhere = [...entry, ...holding(chunks, ON_EVERY_PAGE)];
  const withIslands = (files: string[]): Chunk[] => [
    ...everywhere,
    ...holding(chunks, HYDRATOR),
    ...chunks.filter(({ moduleIds }) => files.some((file) => moduleIds.includes(normalizePath(file)))),
  ];
  return {
    'before the load event': sizeOf(entry),
    'on a page with no form': sizeOf(everywhere),
    'on the heaviest page with a form': Math.max(...Object.values(pages).map((files) => sizeOf(withIslands(files)))),
  };
}

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function javascriptBudget(pages: () => PageIslands, budgets: Record<Measure, number> = BUDGETS): Plugin {
  return {
    name: 'javascript-budget',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    generateBundle(_options, bundle) {
      const sizes = Object.entries(
        scriptSizes(
          Object.values(bundle).filter((file) => file.type === 'chunk'),
          pages(),
        ),
      ) as [Measure, number][];
      const describe = (rows: typeof sizes): string =>
        rows.map(([measure, size]) => `  ${kilobytes(size)} of ${kilobytes(budgets[measure])} ${measure}`).join('\n');
      this.environment.logger.info(`JavaScript, gzipped:\n${describe(sizes)}`);
      const over = sizes.filter(([measure, size]) => size > budgets[measure]);
      if (over.length > 0) this.error(`Over the budget for JavaScript:\n${describe(over)}`);
    },
  };
}
