import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUDGET_BYTES = 135_000;
const PAGE_ENTRY = /^entries\/client[/_]pages[/_]/;
const ROUTER_ENTRY = /^entries\/entry-client-routing/;

export type Chunk = { name: string; fileName: string; code: string; imports: string[] };

/** The gzipped JavaScript that each page needs before it is interactive: the router, the page and all they import. */
export function firstLoadSizes(chunks: Chunk[]): Map<string, number> {
  const byFile = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const gzipped = new Map(chunks.map((chunk) => [chunk.fileName, gzipSync(chunk.code).length]));
  const router = chunks.find((chunk) => ROUTER_ENTRY.test(chunk.name));
  const pages = chunks.filter((chunk) => PAGE_ENTRY.test(chunk.name));
  if (!router || pages.length === 0) throw new Error('The JavaScript budget found no router or no page in the build');

  function sizeOf(files: Set<string>): number {
    for (const file of files) byFile.get(file)?.imports.forEach((imported) => files.add(imported));
    return [...files].reduce((total, file) => total + (gzipped.get(file) ?? 0), 0);
  }

  return new Map(
    pages.map((page) => [page.name.replace(PAGE_ENTRY, ''), sizeOf(new Set([router.fileName, page.fileName]))]),
  );
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function javascriptBudget(budget: number = BUDGET_BYTES): Plugin {
  return {
    name: 'javascript-budget',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    generateBundle(_options, bundle) {
      const sizes = [...firstLoadSizes(Object.values(bundle).filter((file) => file.type === 'chunk'))];
      const describe = (rows: typeof sizes): string =>
        rows.map(([page, size]) => `  ${kilobytes(size)}  ${page}`).join('\n');
      this.environment.logger.info(`First-load JavaScript, gzipped:\n${describe(sizes)}`);
      const over = sizes.filter(([, size]) => size > budget);
      if (over.length > 0) this.error(`Over the budget of ${kilobytes(budget)} of JavaScript:\n${describe(over)}`);
    },
  };
}
