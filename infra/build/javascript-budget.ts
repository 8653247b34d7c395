import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Gzipped bytes. */
export const BUDGETS = {
  'before the load event': 15_000,
  'on a page with no form': 15_000,
  'with every form in use': 100_000,
};
export type Measure = keyof typeof BUDGETS;

const ENTRY = /\+client\.ts$/;
const ON_EVERY_PAGE = /node_modules\/web-vitals\//;

export type Chunk = { fileName: string; code: string; imports: string[]; moduleIds: string[] };

export function holding(chunks: Chunk[], pattern: RegExp): Chunk[] {
  const found = chunks.filter((chunk) => chunk.moduleIds.some((id) => pattern.test(id)));
  if (found.length === 0) throw new Error(`The JavaScript budget found no entry in the build for ${pattern}`);
  return found;
}

/** Of these, and all that they import. */
export function gzippedSize(chunks: Chunk[], roots: Chunk[]): number {
  const needed = new Set(roots);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].reduce((total, chunk) => total + gzipSync(chunk.code).length, 0);
}

/** The last is all that the site has, which is more than any one page loads. */
export function scriptSizes(chunks: Chunk[]): Record<Measure, number> {
  const sizeOf = (roots: Chunk[]): number => gzippedSize(chunks, roots);
  const entry = holding(chunks, ENTRY);
  return {
    'before the load event': sizeOf(entry),
    'on a page with no form': sizeOf([...entry, ...holding(chunks, ON_EVERY_PAGE)]),
    'with every form in use': sizeOf(
      chunks.filter((chunk) => !chunk.moduleIds.some((id) => id.includes('virtual:vike'))),
    ),
  };
}

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function javascriptBudget(budgets: Record<Measure, number> = BUDGETS): Plugin {
  return {
    name: 'javascript-budget',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    generateBundle(_options, bundle) {
      const sizes = Object.entries(scriptSizes(Object.values(bundle).filter((file) => file.type === 'chunk'))) as [
        Measure,
        number,
      ][];
      const describe = (rows: typeof sizes): string =>
        rows.map(([measure, size]) => `  ${kilobytes(size)} of ${kilobytes(budgets[measure])} ${measure}`).join('\n');
      this.environment.logger.info(`JavaScript, gzipped:\n${describe(sizes)}`);
      const over = sizes.filter(([measure, size]) => size > budgets[measure]);
      if (over.length > 0) this.error(`Over the budget for JavaScript:\n${describe(over)}`);
    },
  };
}
