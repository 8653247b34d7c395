import { ensureBuilt } from './ensure-built.ts';
import { handOverToNode } from './foreground.ts';
import { BUILT_CLI } from './project.ts';

await ensureBuilt();
await handOverToNode([BUILT_CLI, 'serve', ...process.argv.slice(2)]);
