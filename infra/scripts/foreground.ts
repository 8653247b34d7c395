import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { PROJECT_ROOT, projectPath } from './project.ts';

const manifestSchema = z.object({ bin: z.union([z.string(), z.record(z.string(), z.string())]) });

/** Runs a program to its end, with its output on this terminal, and tells whether it succeeded. */
export async function runInForeground(command: string, args: string[], options: SpawnOptions = {}): Promise<boolean> {
  const child = spawn(command, args, { cwd: PROJECT_ROOT, stdio: ['ignore', 'inherit', 'inherit'], ...options });
  await once(child, 'close');
  return child.exitCode === 0;
}

/** The script behind a package's command. Running it with Node needs neither a shell nor npm's PATH. */
export function packageCommand(packageName: string, command: string = packageName): string {
  const manifest = readFileSync(projectPath('node_modules', packageName, 'package.json'), 'utf8');
  const { bin } = manifestSchema.parse(JSON.parse(manifest));
  const script = typeof bin === 'string' ? bin : bin[command];
  if (!script) throw new Error(`${packageName} has no command named ${command}`);
  return projectPath('node_modules', packageName, script);
}

/** Runs Node in place of this process: signals are passed on, and its exit code becomes ours. */
export async function handOverToNode(args: string[]): Promise<void> {
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      // A terminal sends Ctrl-C to the child itself, npm repeats it to us, and a second signal makes tsx kill at once.
      const isCtrlC = signal === 'SIGINT' && process.stdin.isTTY;
      if (!stopping && !isCtrlC) child.kill('SIGTERM');
      stopping = true;
    });
  }
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
}
