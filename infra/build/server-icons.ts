import path from 'node:path';
import type { Plugin } from 'vite';

/** Working out an icon's attributes and shapes on every render took a tenth of a page's time, so the server does it once. */
export function serverIcons(): Plugin {
  return {
    name: 'server-icons',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ ssr: { noExternal: ['lucide-react'] } }),
    applyToEnvironment: ({ name }) => name === 'ssr',
    resolveId(source, importer = '') {
      const isTheIcon = source === './Icon.mjs' && /lucide-react\/.*createLucideIcon/.test(importer);
      return isTheIcon ? path.join(import.meta.dirname, 'server-icon.ts') : undefined;
    },
  };
}
