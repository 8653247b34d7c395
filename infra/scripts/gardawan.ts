import { ensureBuilt } from './ensure-built.ts';
import { handOverToNode } from './foreground.ts';
import { BUILT_CLI } from './project.ts';

await ensureBuilt(process.argv[2] === 'serve' ? ['site', 'cli'] : ['cli']);
await handOverToNode([BUILT_CLI, ...process.argv.slice(2)]);
