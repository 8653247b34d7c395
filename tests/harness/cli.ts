import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { BUILT_CLI } from '#infra/scripts/project.ts';
import { type Environment, type Finished, runToEnd, temporaryDirectory } from './processes.ts';

export type CliOptions = { env?: Environment; cwd?: string; input?: string | Buffer };

/** How to run an installation of the product: a program and its first arguments. */
export type Command = readonly [program: string, ...args: string[]];

export const BUILT_COMMAND: Command = [process.execPath, BUILT_CLI];

/** The developer's own settings, such as a DATABASE_URL, must never reach a product under test. */
export function isolatedEnvironment(settings: Environment = {}): Environment {
  const { PATH, HOME, TMPDIR } = process.env;
  return { PATH, HOME, TMPDIR, TZ: 'UTC', ...settings };
}

export function runCommand([program, ...first]: Command, args: string[], options: CliOptions = {}): Promise<Finished> {
  const { env, cwd = temporaryDirectory(), input } = options;
  return runToEnd(program, [...first, ...args], { env: isolatedEnvironment(env), cwd, input });
}

/** Runs the built `gardawan` command, in an empty directory unless told otherwise. */
export async function runCli(args: string[], options?: CliOptions): Promise<Finished> {
  await ensureBuilt(['cli']);
  return runCommand(BUILT_COMMAND, args, options);
}
