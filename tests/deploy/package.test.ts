import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { PROJECT_ROOT } from '#infra/scripts/project.ts';
import { metricsText } from '#tests/harness/metrics.ts';
import { outputOf, temporaryDirectory } from '#tests/harness/processes.ts';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';
import { startStack } from '#tests/harness/stack.ts';
import { registerAndConfirm } from './main-journey.ts';

const INSTALL_TIMEOUT = 900_000;

// What `npm test` and Vitest add would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?!config_(?:registry|cache))|VITEST|NODE_ENV|GIT_)/.test(name),
  ),
);

// Both kinds of installation go here in turn, so that the dependencies are unpacked once.
const cwd = temporaryDirectory();

async function install(specifier) {
  rmSync(path.join(cwd, 'node_modules/gardawan'), { recursive: true, force: true });
  rmSync(path.join(cwd, 'package-lock.json'), { force: true });
  writeFileSync(path.join(cwd, 'package.json'), '{"private": true}');
  await outputOf('npm', ['install', '--engine-strict', '--prefer-offline', '--no-audit', specifier], { cwd, env });
  return { bin: path.join(cwd, 'node_modules/.bin/gardawan'), modules: path.join(cwd, 'node_modules') };
}

async function packAndInstall() {
  await ensureBuilt();
  const destination = temporaryDirectory();
  const printed = await outputOf('npm', ['pack', `--pack-destination=${destination}`], { cwd: PROJECT_ROOT, env });
  return install(path.join(destination, printed.trim().split('\n').at(-1)));
}

/** A repository of the files as they are now, committed or not. */
async function snapshotRepository() {
  const repository = path.join(temporaryDirectory(), 'gardawan.git');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    outputOf('git', [`--git-dir=${repository}`, '--work-tree=.', ...identity, ...args], { cwd: PROJECT_ROOT, env });
  await outputOf('git', ['init', '--bare', repository], { env });
  await git('add', '--all');
  await git('commit', '--no-verify', '--message=Snapshot');
  return `git+${pathToFileURL(repository).href}`;
}

async function runMainJob(...command) {
  const stack = await startStack({
    mode: 'embedded',
    command,
    env: { SAMPLE_CONTENT: undefined, DATA_DIR: undefined },
  });
  onTestFinished(stack.stop);
  expect(await metricsText(stack.web)).toMatch(/^gardawan_build_info{.*revision="(?!unbuilt)[^"]+"} 1$/m);
  const { slug } = await stack.publishEvent({ max_participants: 5 });
  expect(await registerAndConfirm(stack.url, slug, stack.mailbox)).toContain('Registration Confirmed!');
  expect(await registerAndConfirm(stack.url, 'cloud-security-day', stack.mailbox)).toContain('Registration Confirmed!');
  expect(await stack.web.kill('SIGTERM')).toEqual({ code: 0, signal: null });
}

let packed;

test(
  'installed from npm pack, without the build tools, it runs the main job',
  { timeout: INSTALL_TIMEOUT },
  async () => {
    const { bin, modules } = await (packed ??= packAndInstall());
    expect(['typescript', 'tsx', 'gardawan/client'].filter((name) => existsSync(path.join(modules, name)))).toEqual([]);
    await runMainJob(bin);
  },
);

test('the same installation runs the main job on Node 24', { timeout: INSTALL_TIMEOUT }, async (context) => {
  const node24 = await programOrSkip(context, 'node24');
  await runMainJob(node24, (await (packed ??= packAndInstall())).bin);
});

test('installed from a git URL, it builds itself and runs the main job', { timeout: INSTALL_TIMEOUT }, async () => {
  const { bin, modules } = await install(await snapshotRepository());
  const { packages } = JSON.parse(readFileSync(path.join(modules, '.package-lock.json'), 'utf8'));
  expect(packages['node_modules/gardawan'].resolved).toMatch(/^git\+file:/);
  await runMainJob(bin);
});
