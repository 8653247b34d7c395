import { chmodSync, copyFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const OUTPUT_DIRECTORY = 'dist/cli';
const ENTRY_FILE = 'gardawan.js';
/** Each runs on a thread, and is looked for beside the chunk that starts it. */
const THREADS = [
  'server/core/certificates/certificate-thread.ts',
  'server/core/content/text/compile-thread.ts',
  'server/core/editing/blocks-thread.ts',
  'server/core/editing/docx-thread.ts',
  'server/core/guests/import/guest-file-thread.ts',
  'server/core/webinars/attendance-file-thread.ts',
  'server/web/gateway/large-answer-thread.ts',
];

/** Loading their hundreds of files was much of every start. */
const MANY_FILED = ['kysely', 'yaml', 'zod'];

export default defineConfig({
  publicDir: false,
  // OpenTelemetry instruments packages as Node loads them, so the rest stay as they are installed.
  ssr: { noExternal: MANY_FILED },
  build: {
    ssr: true,
    outDir: OUTPUT_DIRECTORY,
    target: 'node20.19',
    sourcemap: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['server/cli/main.ts', ...THREADS],
      output: {
        entryFileNames: ({ name }) => (name === 'main' ? ENTRY_FILE : 'chunks/[name].js'),
        chunkFileNames: 'chunks/[name]-[hash].js',
      },
    },
  },
  plugins: [
    {
      // A program of its own, which the chunk that starts it looks for beside itself.
      name: 'sharp-child',
      writeBundle: () => copyFileSync('server/core/media/sharp-child.js', `${OUTPUT_DIRECTORY}/chunks/sharp-child.js`),
    },
    {
      name: 'executable-entry',
      writeBundle: () => chmodSync(`${OUTPUT_DIRECTORY}/${ENTRY_FILE}`, 0o755),
    },
  ],
});
