import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { PROGRAMS, type ProgramName, type ProgramSource } from './program-catalogue.ts';
import { PROJECT_ROOT, projectPath } from './project.ts';
import { isRoot, postgresCanReach } from './unprivileged.ts';

const PUBLIC_TOOLS_DIRECTORY = '/var/cache/gardawan-tools';

/** Where conda installs a program: the ignored .tools folder, unless nobody must run it and cannot enter the clone. */
export function toolPrefix(source: ProgramSource): string {
  const outOfReach = source === PROGRAMS.initdb && isRoot() && !postgresCanReach(PROJECT_ROOT);
  return path.join(outOfReach ? PUBLIC_TOOLS_DIRECTORY : projectPath('.tools'), source.folder);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

const pathDirectories = (): string[] => (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);

function executablesIn(directories: string[], names: string[]): string[] {
  return directories.flatMap((directory) => names.map((name) => path.join(directory, name))).filter(isExecutable);
}

export function findOnPath(...names: string[]): string | undefined {
  return executablesIn(pathDirectories(), names)[0];
}

function newestFirst(pattern: string): string[] {
  const [parent = '', rest] = pattern.split('*');
  if (rest === undefined) return [pattern];
  const versions = existsSync(parent) ? readdirSync(parent) : [];
  return versions.toSorted((a, b) => Number(b) - Number(a)).map((version) => `${parent}${version}${rest}`);
}

function candidates(source: ProgramSource, names: string[]): string[] {
  const elsewhere = (source.directories ?? []).flatMap(newestFirst);
  return executablesIn([...pathDirectories(), path.join(toolPrefix(source), 'bin'), ...elsewhere], names);
}

/** Client packages and stray links put parts of PostgreSQL on PATH, so all are taken from beside a usable server. */
function findInPostgres(name: string): string | undefined {
  const directories = candidates(PROGRAMS.initdb, ['initdb']).map((file) => path.dirname(realpathSync(file)));
  const usable = directories.filter((directory) => postgresCanReach(path.join(directory, 'postgres')));
  return executablesIn(usable, [name])[0];
}

function findNode24(): string | undefined {
  return [process.execPath, ...candidates(PROGRAMS.node24, ['node'])].find((node) =>
    spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout.startsWith('v24.'),
  );
}

async function findPlaywrightChromium(): Promise<string | undefined> {
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath()].find(isExecutable);
}

/** The program's full path, if it is on this machine. */
export async function findProgram(name: ProgramName): Promise<string | undefined> {
  const source: ProgramSource = PROGRAMS[name];
  if (source === PROGRAMS.initdb) return findInPostgres(name);
  if (name === 'node24') return findNode24();
  const [found] = candidates(source, [name, ...(source.aliases ?? [])]);
  return found ?? (name === 'chromium' ? await findPlaywrightChromium() : undefined);
}
