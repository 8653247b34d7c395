import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { SHARED_CLUSTER_VARIABLE, startPostgres } from '#tests/harness/postgres.ts';
import { temporaryDirectory } from '#tests/harness/processes.ts';
import { ensureBuilt } from './ensure-built.ts';
import { packageCommand, runInForeground } from './foreground.ts';
import type { ProgramName } from './program-catalogue.ts';
import { ensureProgram, missingProgramAdvice } from './programs.ts';
import { SetupError } from './setup-error.ts';
import { type Tally, tallyPlaywright, tallyVitest, verdict } from './test-reports.ts';

const NO_SKIPS = '--no-skips';
const MOST_WORKERS = 4;

/** Without one that it `needs` the step is skipped; without one that it `uses`, some of its tests are skipped or slower. */
type Step = { name: string; needs?: ProgramName[]; uses?: ProgramName[]; run: () => Promise<Tally> };

const asTally = (success: boolean): Tally => ({ passed: success ? 1 : 0, failed: success ? 0 : 1, skipped: [] });
const newReportFile = (): string => path.join(temporaryDirectory(), 'report.json');

function runTool(script: string, args: string[], env: Record<string, string> = {}): Promise<boolean> {
  return runInForeground(process.execPath, [script, ...args], { env: { ...process.env, ...env } });
}

/** A runner can fail with no failed test, as when a file does not load or a hook throws. */
function readReport(file: string, count: (report: unknown) => Tally, success: boolean): Tally {
  if (!existsSync(file)) return asTally(false);
  const tally = count(JSON.parse(readFileSync(file, 'utf8')));
  return { ...tally, failed: success ? tally.failed : Math.max(1, tally.failed) };
}

async function runVitest(project: string): Promise<Tally> {
  const report = newReportFile();
  // One more than the cores, since integration tests spend much of their time waiting for mail and leases.
  const workers = `--maxWorkers=${Math.min(availableParallelism() + 1, MOST_WORKERS)}`;
  const args = [
    'run',
    '--project',
    project,
    workers,
    '--reporter=default',
    '--reporter=json',
    `--outputFile=${report}`,
  ];
  return readReport(report, tallyVitest, await runTool(packageCommand('vitest'), args));
}

async function runIntegrationTests(): Promise<Tally> {
  const cluster = await startPostgres();
  process.env[SHARED_CLUSTER_VARIABLE] = cluster.url;
  return runVitest('integration');
}

async function runPlaywright(): Promise<Tally> {
  const report = newReportFile();
  const playwright = packageCommand('@playwright/test', 'playwright');
  const success = await runTool(playwright, ['test', '--reporter=list,json'], { PLAYWRIGHT_JSON_OUTPUT_FILE: report });
  return readReport(report, tallyPlaywright, success);
}

const STEPS: Step[] = [
  { name: 'lint', run: () => runTool(packageCommand('oxlint'), ['--type-aware', '--deny-warnings']).then(asTally) },
  { name: 'format', run: () => runTool(packageCommand('oxfmt'), ['--check']).then(asTally) },
  { name: 'types', run: () => runTool(packageCommand('typescript', 'tsc'), []).then(asTally) },
  { name: 'build', run: () => ensureBuilt().then(() => asTally(true)) },
  { name: 'unit', run: () => runVitest('unit') },
  {
    name: 'integration',
    needs: ['initdb', 'redis-server'],
    uses: ['pgbouncer', 'promtool', 'helm', 'docker-compose', 'node24'],
    run: runIntegrationTests,
  },
  {
    name: 'browser',
    needs: ['chromium', 'WebKitWebDriver', 'Xvfb'],
    uses: ['chromium-headless-shell'],
    run: runPlaywright,
  },
];

/** Installing is mostly waiting, so it goes on beside the first steps. */
async function installAhead(steps: Step[]): Promise<void> {
  for (const { needs = [], uses = [] } of steps)
    for (const program of [...needs, ...uses]) await ensureProgram(program);
}

async function runStep({ name, needs = [], run }: Step, installed: Promise<void>): Promise<Tally> {
  if (needs.length > 0) await installed;
  const advice: string[] = [];
  for (const program of needs) if (!(await ensureProgram(program))) advice.push(missingProgramAdvice(program));
  if (advice.length > 0) return { passed: 0, failed: 0, skipped: [[`All ${name} tests`, ...advice].join('\n    ')] };
  try {
    return await run();
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    return asTally(false);
  }
}

function chooseSteps(names: string[]): Step[] {
  const chosen = STEPS.filter(({ name }) => names.length === 0 || names.includes(name));
  if (chosen.length >= names.length) return chosen;
  throw new SetupError(`Usage: npm test [-- ${STEPS.map(({ name }) => `[${name}]`).join(' ')} [${NO_SKIPS}]]`);
}

const options = process.argv.slice(2);
const results: { name: string; seconds: number; tally: Tally }[] = [];
const steps = chooseSteps(options.filter((option) => option !== NO_SKIPS));
const installed = installAhead(steps);
for (const step of steps) {
  console.log(`\n== ${step.name}`);
  const startedAt = performance.now();
  const tally = await runStep(step, installed);
  results.push({ name: step.name, seconds: (performance.now() - startedAt) / 1000, tally });
}

const skipsAllowed = !options.includes(NO_SKIPS);
console.log('\n== summary');
for (const { name, seconds, tally } of results) {
  console.log(`${name.padEnd(12)}${seconds.toFixed(0).padStart(5)} s   ${verdict([tally], skipsAllowed).line}`);
  for (const skipped of tally.skipped) console.log(`  skipped: ${skipped}`);
}
const { line, success } = verdict(
  results.map(({ tally }) => tally),
  skipsAllowed,
);
console.log(`\n${line}`);
process.exitCode = success ? 0 : 1;
