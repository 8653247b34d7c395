import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { ENTRY } from './javascript-budget.ts';

const SIGN_UP = /^\/client\/features\/events\/(?:detail\/|registration\/|event-(?!state))/;
const COMMON =
  /\/node_modules\/(?:react|react-dom|scheduler|zod|lucide)\/|^\/(?:shared|client\/(?:forms|ui|islands))\/|\/event-state\.ts$/;

function isInEntry(id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const each of importers) for (const next of graph.getModuleInfo(each)?.importers ?? []) importers.add(next);
  return [...importers].some((each) => ENTRY.test(each));
}

/**
 * Each file is gzipped alone, so many small ones weigh more. What every island needs is in one file with React, and
 * the two that take registrations share another. Any other island has its own.
 */
export function islandChunks(root: string): Plugin {
  function name(id: string, graph: Rolldown.ChunkingContext): string | null {
    // The folders above the project may have any name.
    const file = id.replace(normalizePath(root), '');
    if (SIGN_UP.test(file)) return 'sign-up';
    return COMMON.test(file) && !isInEntry(id, graph) ? 'islands' : null;
  }
  const groups = [{ name, debugName: 'islands', priority: 2, includeDependenciesRecursively: false }];
  return {
    name: 'island-chunks',
    apply: 'build',
    configEnvironment: (environment) =>
      environment === 'client' ? { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } : undefined,
  };
}
