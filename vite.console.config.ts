import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { doorWorker } from './infra/build/door-worker.ts';
import { firstScreenBudget } from './infra/build/first-screen-budget.ts';
import { precompress } from './infra/build/precompress.ts';

const root = path.join(import.meta.dirname, 'client/console');

export default defineConfig({
  root,
  publicDir: false,
  plugins: [react(), firstScreenBudget(), doorWorker(), precompress('client', '.')],
  build: {
    outDir: path.join(import.meta.dirname, 'dist/console'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        index: path.join(root, 'index.html'),
        door: path.join(root, 'door.html'),
        'door-worker': path.join(root, 'features/door/worker.ts'),
      },
      // A browser looks for a newer worker at the address of the one that it has.
      output: { entryFileNames: ({ name }) => (name === 'door-worker' ? '[name].js' : 'assets/[name]-[hash].js') },
    },
  },
});
