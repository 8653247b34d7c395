import type { Plugin } from 'vite';

/**
 * One stylesheet for the whole site. Vike would make a file, and a script chunk, of each CSS module: thirty requests
 * that block the first paint, to save a few kilobytes.
 */
export function singleStylesheet(): Plugin {
  return {
    name: 'single-stylesheet',
    apply: 'build',
    // Set after Vike has read the settings. It warns that styles which only the server imports would be lost, and we have none.
    configResolved: {
      order: 'post',
      handler({ environments }) {
        for (const { build } of Object.values(environments)) build.cssCodeSplit = false;
      },
    },
    // oxlint-disable-next-line typescript/no-deprecated -- it is the option that Vike sets
    outputOptions: (options) => ({ ...options, manualChunks: undefined }),
  };
}
