import { rmSync } from 'node:fs';
import { findOnPath, findProgram, toolPrefix } from './find-program.ts';
import { packageCommand, runInForeground } from './foreground.ts';
import { withLock } from './lock.ts';
import { PROGRAMS, type ProgramName, type ProgramSource } from './program-catalogue.ts';
import { SetupError } from './setup-error.ts';
import { isRoot } from './unprivileged.ts';

type Installer = { title: string; install: () => Promise<boolean> };

function runInstaller(command: string, args: string[]): Promise<boolean> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return runInForeground(command, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function condaArguments(source: ProgramSource): string[] {
  return ['create', '-y', '-q', '-p', toolPrefix(source), '-c', 'conda-forge', ...(source.conda ?? [])];
}

function installersFor(name: ProgramName): Installer[] {
  const source: ProgramSource = PROGRAMS[name];
  const { apt } = source;
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  const installers: Installer[] = [];
  if (source.conda && conda) {
    installers.push({
      title: `from conda-forge into ${toolPrefix(source)}`,
      install: () => {
        // An interrupted install leaves a folder that conda refuses to use.
        rmSync(toolPrefix(source), { recursive: true, force: true });
        return runInstaller(conda, condaArguments(source));
      },
    });
  }
  if (apt && isRoot() && findOnPath('apt-get')) {
    installers.push({
      title: 'with apt-get',
      install: async () => {
        await runInstaller('apt-get', ['update', '-qq']);
        // Another program may be installing something.
        const patient = ['-o', 'DPkg::Lock::Timeout=300'];
        return runInstaller('apt-get', [...patient, 'install', '-y', '-qq', '--no-install-recommends', ...apt]);
      },
    });
  }
  if (name === 'chromium') {
    installers.push({
      title: "with Playwright's installer",
      install: () =>
        runInstaller(process.execPath, [packageCommand('@playwright/test', 'playwright'), 'install', 'chromium']),
    });
  }
  return installers;
}

/** Says that a program is missing, and gives the command that mends it. */
export function missingProgramAdvice(name: ProgramName): string {
  const source: ProgramSource = PROGRAMS[name];
  const quoted = condaArguments(source).map((word) => (/[\s>]/.test(word) ? `'${word}'` : word));
  const commands = [
    source.apt && findOnPath('apt-get') && `sudo apt-get install ${source.apt.join(' ')}`,
    source.brew && process.platform === 'darwin' && `brew install ${source.brew}`,
    source.conda && `micromamba ${quoted.join(' ')}`,
    name === 'chromium' && 'npx playwright install --with-deps chromium',
  ].filter(Boolean);
  return `${name} is missing. ${commands[0] ? `Install it with: ${commands[0]}` : 'Install it and put it on PATH.'}`;
}

/** The program's full path, after installing it if that is needed and possible. */
export async function ensureProgram(name: ProgramName): Promise<string | undefined> {
  return (
    (await findProgram(name)) ??
    withLock('install', async () => {
      for (const installer of installersFor(name)) {
        if (await findProgram(name)) break;
        console.error(`${name} is not on PATH: installing it ${installer.title}...`);
        if (!(await installer.install())) console.error(`Installing ${name} ${installer.title} failed.`);
      }
      return findProgram(name);
    })
  );
}

export async function requireProgram(name: ProgramName): Promise<string> {
  const program = await ensureProgram(name);
  if (!program) throw new SetupError(missingProgramAdvice(name));
  return program;
}
