import { spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { projectPath } from '#infra/scripts/project.ts';
import { waitUntil } from './wait.ts';

const START_TIMEOUT = 180_000;
const OUTPUT_SHOWN = 4000;

export type Environment = Record<string, string | undefined>;
export type Exit = { code: number | null; signal: NodeJS.Signals | null };
export type Finished = { code: number | null; stdout: string; stderr: string };

export type ChildOptions = {
  /** The whole environment. By default, this process's. */
  env?: Environment;
  cwd?: string;
  uid?: number;
  gid?: number;
};

export type StartOptions = ChildOptions & {
  /** Output is appended here. By default, to a new temporary file. */
  logFile?: string;
  /** What ends it should this process die first. */
  orphanSignal?: NodeJS.Signals;
};

export type Child = {
  pid: number;
  exited: Promise<Exit>;
  isRunning: () => boolean;
  output: () => string;
  signal: (signal: NodeJS.Signals) => void;
  /** Sends the signal and waits for the exit. */
  kill: (signal?: NodeJS.Signals) => Promise<Exit>;
  /** Waits for `check`, and fails with the program's output if it exits or takes too long. */
  waitUntilReady: (check: () => Promise<boolean> | boolean) => Promise<void>;
};

let reaper: Writable | undefined;
let logDirectory: string | undefined;
let logCount = 0;

function tellReaper(line: string): void {
  if (!reaper) {
    const child = spawn(process.execPath, [projectPath('tests/harness/reaper.js')], {
      detached: true,
      env: {},
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    reaper = child.stdin;
  }
  reaper.write(`${line}\n`);
}

/** A new directory that is removed when this process ends. */
export function temporaryDirectory(parent: string = tmpdir()): string {
  const directory = mkdtempSync(path.join(parent, 'gardawan-'));
  tellReaper(`remove ${directory}`);
  return directory;
}

function newLogFile(): string {
  logDirectory ??= temporaryDirectory();
  logCount += 1;
  return path.join(logDirectory, `${logCount}.log`);
}

function supervise(child: ReturnType<typeof spawn>, orphanSignal: NodeJS.Signals = 'SIGKILL'): Promise<Exit> {
  if (child.pid) tellReaper(`watch ${child.pid} ${orphanSignal}`);
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code, signal) => {
      tellReaper(`forget ${child.pid}`);
      resolve({ code, signal });
    });
  });
}

/** Starts a long-running program that cannot outlive this process. Its output goes to a file, which never blocks it. */
export function startChild(command: string, args: string[], options: StartOptions = {}): Child {
  const { logFile = newLogFile(), orphanSignal, ...spawnOptions } = options;
  const log = openSync(logFile, 'a');
  const child = spawn(command, args, { ...spawnOptions, detached: true, stdio: ['ignore', log, log] });
  closeSync(log);
  const exited = supervise(child, orphanSignal);
  child.unref();

  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const output = (): string => readFileSync(logFile, 'utf8');

  function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Exit> {
    child.ref();
    child.kill(signal);
    child.kill('SIGCONT');
    return exited;
  }

  async function waitUntilReady(check: () => Promise<boolean> | boolean): Promise<void> {
    const stillStarting = (): false => {
      if (isRunning()) return false;
      throw new Error(`It exited with ${child.exitCode ?? child.signalCode}`);
    };
    try {
      await waitUntil('it to be ready', async () => (await check()) || stillStarting(), START_TIMEOUT);
    } catch (cause) {
      await kill();
      const commandLine = [path.basename(command), ...args].join(' ');
      throw new Error(`${commandLine} did not start:\n${output().slice(-OUTPUT_SHOWN)}`, { cause });
    }
  }

  return {
    pid: child.pid ?? 0,
    exited,
    isRunning,
    output,
    signal: (name) => void child.kill(name),
    kill,
    waitUntilReady,
  };
}

/** Runs a program to its end. A non-zero exit code is a result, not an error. */
export async function runToEnd(
  command: string,
  args: string[],
  { input, ...options }: ChildOptions & { input?: string | Buffer } = {},
): Promise<Finished> {
  const child = spawn(command, args, { ...options, detached: true });
  const streams = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (streams.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (streams.stderr += text));
  // A program may exit without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  const { code } = await supervise(child);
  return { code, ...streams };
}

/** Runs a program that must succeed, and gives its standard output. */
export async function outputOf(
  command: string,
  args: string[],
  options?: Parameters<typeof runToEnd>[2],
): Promise<string> {
  const { code, stdout, stderr } = await runToEnd(command, args, options);
  if (code !== 0) throw new Error(`${[command, ...args].join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}
