import { rm } from 'node:fs/promises';
import path from 'node:path';
import { PROJECT_ROOT } from '#infra/scripts/project.ts';
import { cachedDirectory } from '#tests/harness/cached-directory.ts';
import type { Command } from '#tests/harness/cli.ts';
import { outputOf } from '#tests/harness/processes.ts';

/** The commits that people run. Every test in this folder runs once for each. */
export const RELEASES = ['e63eef8'];

// A test runner's variables would give a development build, and an enclosing npm's would name this checkout.
const NOT_INHERITED = /^(?:VITEST|TEST$|MODE$|DEV$|PROD$|NODE_ENV$|npm_config_(?:local_)?prefix$)/;

/** Builds a commit from the history, once, with the dependencies of its own lock file. */
export async function buildRelease(commit: string): Promise<Command> {
  const built = await cachedDirectory(`release-${commit}`, `${process.platform}-${process.arch}`, async (cwd) => {
    const archive = path.join(cwd, 'source.tar');
    await outputOf('git', ['archive', '--output', archive, commit], { cwd: PROJECT_ROOT });
    await outputOf('tar', ['-xf', archive], { cwd });
    await rm(archive);
    // Vike asks git for its pages, and this checkout's git ignores the folder.
    await outputOf('git', ['init', '--quiet'], { cwd });
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)));
    const install = ['ci', '--ignore-scripts', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund'];
    await outputOf('npm', install, { cwd, env });
    await outputOf('npm', ['run', 'build'], { cwd, env });
  });
  return [process.execPath, path.join(built, 'dist/cli/gardawan.js')];
}
