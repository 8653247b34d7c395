import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { REVISION_FILE } from '#server/platform/release.ts';
import { packageCommand } from './foreground.ts';
import { withLock } from './lock.ts';
import { fingerprint, PROJECT_ROOT, projectPath } from './project.ts';
import { revisionOf } from './revision.ts';
import { SetupError } from './setup-error.ts';

export const BUILD_TARGETS = ['site', 'console', 'cli'] as const;
export type BuildTarget = (typeof BUILD_TARGETS)[number];

type Recipe = { title: string; inputs: string[]; outputs: string[]; command: [packageName: string, ...args: string[]] };

const COMMON_INPUTS = ['shared', 'package-lock.json', 'tsconfig.json'];
const RECIPES: Record<BuildTarget, Recipe> = {
  site: {
    title: 'the site',
    inputs: ['client', '!client/console', 'infra/build', 'vite.config.ts', ...COMMON_INPUTS],
    outputs: ['dist/client', 'dist/server'],
    command: ['vike', 'build'],
  },
  console: {
    title: 'the console',
    inputs: ['client/console', 'client/ui', 'infra/build', 'vite.console.config.ts', ...COMMON_INPUTS],
    outputs: ['dist/console/index.html'],
    command: ['vite', 'build', '--config', 'vite.console.config.ts'],
  },
  cli: {
    title: 'the server',
    inputs: ['server', 'vite.cli.config.ts', ...COMMON_INPUTS],
    outputs: ['dist/cli/gardawan.js'],
    command: ['vite', 'build', '--config', 'vite.cli.config.ts'],
  },
};

const stampFile = (target: BuildTarget): string => projectPath('dist', `.${target}-sources`);

function isFresh(target: BuildTarget, sources: string): boolean {
  const expected = [stampFile(target), ...RECIPES[target].outputs.map((output) => projectPath(output))];
  return expected.every((file) => existsSync(file)) && readFileSync(stampFile(target), 'utf8') === sources;
}

async function build(target: BuildTarget): Promise<void> {
  const { title, command } = RECIPES[target];
  const [packageName, ...args] = command;
  console.error(`Building ${title}...`);
  // A test runner's variables would give a development build.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:VITEST|TEST$|MODE$|DEV$|PROD$)/.test(name));
  const child = spawn(process.execPath, [packageCommand(packageName), ...args], {
    cwd: PROJECT_ROOT,
    env: { ...Object.fromEntries(inherited), NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => output.push(chunk));
  await once(child, 'close');
  if (child.exitCode !== 0) throw new SetupError(`Building ${title} failed:\n${Buffer.concat(output).toString()}`);
}

/** Beside the bundle and not in it, so that a commit calls for no new build. */
async function noteRevision(): Promise<void> {
  const inputs = [...new Set(BUILD_TARGETS.flatMap((target) => RECIPES[target].inputs))];
  const hashSources = (): string => fingerprint(inputs.filter((input) => !input.startsWith('!')));
  const revision = revisionOf(PROJECT_ROOT, process.env.GARDAWAN_REVISION, hashSources);
  const file = projectPath(REVISION_FILE);
  if (existsSync(file) && readFileSync(file, 'utf8') === revision) return;
  await withLock('build', async () => {
    // Renamed, since a process may be starting.
    await writeFile(`${file}.new`, revision);
    await rename(`${file}.new`, file);
  });
}

/** Builds each target whose sources differ from those of its last build, and gives the ones that it built. */
export async function ensureBuilt(targets: readonly BuildTarget[] = BUILD_TARGETS): Promise<BuildTarget[]> {
  const built: BuildTarget[] = [];
  for (const target of targets) {
    const sources = fingerprint(RECIPES[target].inputs);
    if (isFresh(target, sources)) continue;
    await withLock('build', async () => {
      if (isFresh(target, sources)) return;
      rmSync(stampFile(target), { force: true });
      await build(target);
      writeFileSync(stampFile(target), sources);
      built.push(target);
    });
  }
  if (targets.includes('cli')) await noteRevision();
  return built;
}
