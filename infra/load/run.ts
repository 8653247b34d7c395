// npm run load [-- SCENARIO...]: k6 against a stack of its own, then an audit; or against BASE_URL, with no audit.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runInForeground } from '#infra/scripts/foreground.ts';
import { requireProgram } from '#infra/scripts/programs.ts';
import { SetupError } from '#infra/scripts/setup-error.ts';
import { auditEvent } from '#tests/harness/audit.ts';
import { residentMegabytes } from '#tests/harness/metrics.ts';
import { temporaryDirectory, type Environment } from '#tests/harness/processes.ts';
import { AS_DEPLOYED, startStack, type Stack } from '#tests/harness/stack.ts';
import { SCENARIOS, type Scenario } from './scenarios.ts';

const MEMORY_LIMIT = 300;
const MEMORY_INTERVAL = 1000;

async function runK6(name: string, env: Environment): Promise<{ passed: boolean; seated: string[] }> {
  const answers = path.join(temporaryDirectory(), 'answers.log');
  const flags = ['--no-usage-report', '--quiet', '--address=', `--console-output=${answers}`];
  const passed = await runInForeground(await requireProgram('k6'), ['run', ...flags, `k6/${name}.ts`], {
    env: { ...process.env, ...env },
  });
  const lines = readFileSync(answers, { encoding: 'utf8', flag: 'a+' });
  return { passed, seated: lines.match(/(?<=seated )[^\s"]+/g) ?? [] };
}

/** Returns the function that ends the watch, and gives the most that any process held. */
function watchMemory(stack: Stack): () => Promise<number> {
  const read = (): Promise<number>[] => stack.processes.map((each) => residentMegabytes(each).catch(() => Infinity));
  const readings = read();
  const timer = setInterval(() => readings.push(...read()), MEMORY_INTERVAL);
  return async () => {
    clearInterval(timer);
    return Math.max(...(await Promise.all([...readings, ...read()])));
  };
}

/** The load begins as soon as the processes report ready and the event is published. */
async function runOnOwnStack(name: string, scenario: Scenario): Promise<boolean> {
  if (!scenario.drive) await requireProgram('k6');
  const stack = await startStack({
    mode: 'real',
    env: { SAMPLE_CONTENT: 'on', ...AS_DEPLOYED, ...scenario.settings },
  });
  try {
    const event = await stack.publishEvent({ max_participants: scenario.seats, ...scenario.fields?.() });
    const seated: string[] = [];
    const undo = await scenario.prepare?.(stack, event.id, seated);
    const peakMemory = watchMemory(stack);
    const run = await (scenario.drive?.(stack, event) ?? runK6(name, { BASE_URL: stack.url, EVENT_SLUG: event.slug }));
    const megabytes = await peakMemory();
    await undo?.();

    const { problems, ...counts } = await auditEvent(stack, event.id, [...seated, ...run.seated]);
    if (scenario.sellsOut && counts.successes !== scenario.seats) problems.push('the event did not sell out');
    if (megabytes > MEMORY_LIMIT) problems.push(`a process held over ${MEMORY_LIMIT} MB`);
    console.log(
      `Audit: ${JSON.stringify(counts)}; largest process ${megabytes} MB; ${problems.join('; ') || 'no fault'}`,
    );
    return run.passed && problems.length === 0;
  } finally {
    await stack.stop();
  }
}

const { BASE_URL } = process.env;
const asked = process.argv.slice(2);
// Someone's own site gets only what they name: most scenarios register thousands of addresses.
const names = asked.length > 0 ? asked : BASE_URL ? ['smoke'] : Object.keys(SCENARIOS);
const chosen = names.map((name): [string, Scenario] => {
  const scenario = SCENARIOS[name];
  if (!scenario)
    throw new SetupError(`There is no scenario ${name}. Choose from: ${Object.keys(SCENARIOS).join(', ')}`);
  if (BASE_URL && scenario.settings?.TRUST_PROXY)
    throw new SetupError(`${name} runs only on a stack of its own. Unset BASE_URL.`);
  return [name, scenario];
});

const verdicts: string[] = [];
for (const [name, scenario] of chosen) {
  console.log(`\n== ${name}`);
  const passed = BASE_URL ? (await runK6(name, {})).passed : await runOnOwnStack(name, scenario);
  verdicts.push(`${name}: ${passed ? 'passed' : 'FAILED'}`);
  if (!passed) process.exitCode = 1;
}
console.log(`\n${verdicts.join('\n')}`);
if (BASE_URL) console.log("No audit: it needs the site's database and mail server. See docs/performance.md.");
