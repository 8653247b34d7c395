import type { Plugin } from 'vite';
import { gzippedSize, holding, kilobytes } from './javascript-budget.ts';

const BUDGET = 200_000;
const ENTRY = /client\/console\/main\.tsx$/;
const SCREEN = /client\/console\/features\//;
const LOADED_WHEN_NEEDED = /node_modules\/(?:@tiptap|prosemirror-)/;

/** Any screen of the console may be the first, so the heaviest counts. */
export function firstScreenBudget(): Plugin {
  return {
    name: 'first-screen-budget',
    apply: 'build',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = holding(chunks, ENTRY);
      const screens = holding(chunks, SCREEN).filter(
        ({ moduleIds }) => !moduleIds.some((id) => LOADED_WHEN_NEEDED.test(id)),
      );
      const size = Math.max(...screens.map((screen) => gzippedSize(chunks, [...entry, screen])));
      const report = `${kilobytes(size)} of ${kilobytes(BUDGET)} of gzipped JavaScript for the heaviest first screen`;
      if (size > BUDGET) this.error(`Over the budget: ${report}`);
      this.environment.logger.info(report);
    },
  };
}
