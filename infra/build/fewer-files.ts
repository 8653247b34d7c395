import type { Plugin } from 'vite';

// Left alone, each icon and button that a few pages share becomes a file of 300 bytes, which gzip cannot shrink.
const COMMON_PARTS = {
  name: 'common',
  test: /client\/(?:ui|renderer)\/(?!api)|lucide-react|shared\/messages/,
  minShareCount: 3,
};

/**
 * One stylesheet for the whole site, and one script for small shared parts. Vike would make a file of each CSS
 * module: thirty requests that block the first paint, to save a few kilobytes.
 */
export function fewerFiles(): Plugin {
  return {
    name: 'fewer-files',
    apply: 'build',
    // Set after Vike has read the settings. It warns that styles which only the server imports would be lost, and we have none.
    configResolved: {
      order: 'post',
      handler({ environments }) {
        for (const { build } of Object.values(environments)) build.cssCodeSplit = false;
      },
    },
    outputOptions(options) {
      const codeSplitting = this.environment.name === 'client' ? { groups: [COMMON_PARTS] } : undefined;
      // oxlint-disable-next-line typescript/no-deprecated -- it is the option that Vike sets
      return { ...options, manualChunks: undefined, codeSplitting };
    },
  };
}
