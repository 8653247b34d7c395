// npm run bench [-- NAME...]. Every figure is a ratio within one run, a size or a time; keep the machine otherwise idle.
import { availableParallelism, cpus } from 'node:os';
import { SetupError } from '#infra/scripts/setup-error.ts';
import { benchConsole } from './console.ts';
import { benchDoor } from './door.ts';
import type { Verdict } from './measure.ts';
import { benchMemory } from './memory.ts';
import { benchMessages } from './messages.ts';
import { benchPages } from './pages.ts';
import { benchPublishing } from './publishing.ts';
import { benchRegistrations } from './registrations.ts';
import { benchScale } from './scale.ts';
import { benchStart } from './start.ts';

const BENCHMARKS: Record<string, () => Promise<Verdict[]>> = {
  pages: benchPages,
  registrations: benchRegistrations,
  start: benchStart,
  publishing: benchPublishing,
  console: benchConsole,
  messages: benchMessages,
  door: benchDoor,
  scale: benchScale,
  memory: benchMemory,
};

const known = Object.keys(BENCHMARKS);
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new SetupError(`There is no benchmark ${unknown}. Choose from: ${known.join(', ')}`);

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const verdicts: Verdict[] = [];
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (!asked.includes(name)) continue;
  console.log(`\n== ${name}`);
  verdicts.push(...(await run()));
}
console.table(verdicts);
if (verdicts.some((verdict) => !verdict.met)) process.exitCode = 1;
