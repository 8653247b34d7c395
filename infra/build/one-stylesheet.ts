import type { Plugin } from 'vite';

/**
 * Every page is rendered on the server, so the server's build sees every style, an island's too. They become one
 * file, and the browser's build keeps only the class names.
 */
export function oneStylesheet(): Plugin {
  return {
    name: 'one-stylesheet',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'styles', test: /\.css$/, priority: 1 }] } } },
      },
    }),
    transform: {
      filter: { id: /\.css$/ },
      handler() {
        return this.environment.name === 'client' ? { code: '', map: null } : undefined;
      },
    },
  };
}
