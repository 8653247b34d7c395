import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { RoleName } from '#server/platform/role.ts';
import { type Command, isolatedEnvironment } from './cli.ts';
import { answers, parseJsonObject } from './http.ts';
import { reservePort } from './ports.ts';
import { type Child, type Environment, type Exit, startChild } from './processes.ts';

export type ProductProcess = {
  name: string;
  /** The site's address; for a core, its API's. */
  url: string;
  opsUrl: string;
  readonly pid: number;
  logFile: string;
  /** All that it has printed, over every start. */
  output: () => string;
  logs: () => Record<string, unknown>[];
  signal: (signal: NodeJS.Signals) => void;
  /** Sends the signal, SIGKILL by default, and waits for the exit. */
  kill: (signal?: NodeJS.Signals) => Promise<Exit>;
  /** Starts it on the same ports as before, and waits until it is up. */
  start: (extraEnv?: Environment) => Promise<void>;
  restart: (extraEnv?: Environment) => Promise<void>;
};

export type ProcessPlan = {
  name: string;
  /** All of them, when left out. */
  role?: RoleName;
  command: Command;
  /** The site's port; for a core, its API's. */
  port: number;
  env: Environment;
  directory: string;
};

export const loopbackUrl = (port: number | string): string => `http://127.0.0.1:${port}`;

/** One `gardawan serve`, not yet started. */
export async function planProcess({ name, role, command, port, env, directory }: ProcessPlan): Promise<ProductProcess> {
  const [program, ...first] = command;
  const opsPort = env.OPS_PORT ?? String(await reservePort());
  const ports = {
    [role === 'core' ? 'CORE_PORT' : role === 'console' ? 'CONSOLE_PORT' : 'PORT']: String(port),
    OPS_PORT: opsPort,
  };
  const opsUrl = loopbackUrl(opsPort);
  const logFile = path.join(directory, `${name}.log`);
  let child: Child | undefined;

  const output = (): string => (child ? readFileSync(logFile, 'utf8') : '');
  const kill = async (signal?: NodeJS.Signals): Promise<Exit> => child?.kill(signal) ?? { code: null, signal: null };

  async function start(extraEnv: Environment = {}): Promise<void> {
    if (child?.isRunning()) throw new Error(`${name} is already running`);
    const earlierOutput = output().length;
    child = startChild(program, [...first, 'serve', ...(role ? ['--role', role] : [])], {
      env: isolatedEnvironment({ ...env, ...ports, ...extraEnv }),
      cwd: directory,
      logFile,
    });
    // The log line is missing at a quiet LOG_LEVEL, and the probe fails while a test keeps a dependency down.
    await child.waitUntilReady(() => output().includes('"msg":"ready"', earlierOutput) || answers(`${opsUrl}/readyz`));
  }

  return {
    name,
    url: loopbackUrl(port),
    opsUrl,
    get pid() {
      return child?.pid ?? 0;
    },
    logFile,
    output,
    logs: () =>
      output()
        .split('\n')
        .map(parseJsonObject)
        .filter((entry) => entry !== undefined),
    signal: (signal) => child?.signal(signal),
    kill,
    start,
    restart: (extraEnv) => kill('SIGTERM').then(() => start(extraEnv)),
  };
}
