import type { Plugin } from 'vite';

const CATALOGUE = /\/(?:client\/content\/.+|shared\/messages(?:\/.+)?)\.ts$/;

/** A script that imported a catalogue would hold one language, and every word of it. */
export function serverOnlyWords(): Plugin {
  return {
    name: 'server-only-words',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    generateBundle(_options, bundle) {
      const sent = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const leaked = sent.filter((id) => CATALOGUE.test(id));
      if (leaked.length > 0) {
        this.error(`An island gets its words from useWords() or its props, but a script holds:\n${leaked.join('\n')}`);
      }
    },
  };
}
