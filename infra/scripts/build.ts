import { BUILD_TARGETS, ensureBuilt } from './ensure-built.ts';
import { SetupError } from './setup-error.ts';

const names = process.argv.slice(2);
const chosen = BUILD_TARGETS.filter((target) => names.length === 0 || names.includes(target));
if (chosen.length < names.length) throw new SetupError(`Usage: npm run build [-- ${BUILD_TARGETS.join(' | ')}]`);
const built = await ensureBuilt(chosen);
console.error(built.length > 0 ? 'Built into dist/.' : 'dist/ is up to date.');
