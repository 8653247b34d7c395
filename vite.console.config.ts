import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { firstScreenBudget } from './infra/build/first-screen-budget.ts';
import { precompress } from './infra/build/precompress.ts';

export default defineConfig({
  root: path.join(import.meta.dirname, 'client/console'),
  publicDir: false,
  plugins: [react(), firstScreenBudget(), precompress('client', '.')],
  build: {
    outDir: path.join(import.meta.dirname, 'dist/console'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
