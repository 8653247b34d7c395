import path from 'node:path';
import react from '@vitejs/plugin-react';
import vike from 'vike/plugin';
import { defineConfig } from 'vite';
import { scopedName } from './infra/build/class-names.ts';
import { islandChunks } from './infra/build/island-chunks.ts';
import { javascriptBudget } from './infra/build/javascript-budget.ts';
import { oneStylesheet } from './infra/build/one-stylesheet.ts';
import { pageIslands } from './infra/build/page-islands.ts';
import { precompress } from './infra/build/precompress.ts';
import { serverOnlyWords } from './infra/build/server-only-words.ts';

export default defineConfig({
  publicDir: path.join(import.meta.dirname, 'client/public'),
  plugins: [
    react(),
    vike(),
    oneStylesheet(),
    islandChunks(),
    serverOnlyWords(),
    javascriptBudget(() => pageIslands(path.join(import.meta.dirname, 'client'))),
    // The server's build brings the stylesheet and the drawings into the browser's folder.
    precompress('ssr', '../client'),
  ],
  css: { modules: { generateScopedName: scopedName } },
  build: {
    // An inlined font or picture would be paid for again on every page, and in the JavaScript budget.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
