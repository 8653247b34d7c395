import type { Plugin } from 'vite';

/**
 * One stylesheet for the whole site. Vike would make a file, and a script chunk, of each CSS module: thirty requests
 * that block the first paint, to save a few kilobytes.
 */
export function singleStylesheet(): Plugin {
  return {
    name: 'single-stylesheet',
    apply: 'build',
    configEnvironment: () => ({ build: { cssCodeSplit: false } }),
    outputOptions: (options) => ({ ...options, manualChunks: undefined }),
  };
}
