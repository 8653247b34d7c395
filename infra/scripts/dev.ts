import { ensureBuilt } from './ensure-built.ts';
import { handOverToNode, packageCommand } from './foreground.ts';

// Vite reloads what is under client/ in place; a change anywhere else restarts the server.
const watch = [
  'watch',
  '--clear-screen=false',
  '--exclude',
  'client/**',
  '--exclude',
  '**/*.{timestamp-*,build-*}.mjs',
];
await ensureBuilt(['console']);
await handOverToNode([
  packageCommand('tsx'),
  ...watch,
  'server/cli/main.ts',
  'serve',
  '--dev',
  ...process.argv.slice(2),
]);
