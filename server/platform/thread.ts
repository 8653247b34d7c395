// Work that would hold up the event loop for too long, done on a thread of its own.
import { once } from 'node:events';
import path from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { takeTurns } from './take-turns.ts';

const IDLE_FOR = 30_000;

export type ThreadLimits = { milliseconds: number; megabytes: number };

/** The work took more time or memory than it may. */
export class PastLimits extends Error {
  override name = 'PastLimits';
}

/**
 * `name` is a module that calls `answerOnThread`. It lies beside the module at `besideUrl` and, in a build, is listed in
 * vite.cli.config.ts. The thread starts when there is work, takes one input at a time, and ends when it is idle.
 */
export function createThread<Input, Output>(
  name: string,
  besideUrl: string,
  { milliseconds, megabytes }: ThreadLimits,
): (input: Input) => Promise<Output> {
  const script = new URL(`./${name}${path.extname(new URL(besideUrl).pathname)}`, besideUrl);
  const inTurn = takeTurns();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;

  function stop(): void {
    void worker?.terminate();
    worker = undefined;
  }

  async function run(input: Input): Promise<Output> {
    clearTimeout(idle);
    const thread = (worker ??= start(script, megabytes));
    const signal = AbortSignal.timeout(milliseconds);
    try {
      thread.ref();
      thread.postMessage(input);
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the thread runs our own module
      const [output] = (await once(thread, 'message', { signal })) as [Output];
      thread.unref();
      idle = setTimeout(stop, IDLE_FOR).unref();
      return output;
    } catch (error) {
      stop();
      const isOutOfMemory = error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw signal.aborted || isOutOfMemory ? new PastLimits('The work went past its limits', { cause: error }) : error;
    }
  }

  return (input) => inTurn(() => run(input));
}

function start(script: URL, megabytes: number): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: megabytes / 4 } };
  // From source, as in development: a thread does not inherit the TypeScript loader.
  const fromSource = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(script.href)})))`;
  const worker = script.pathname.endsWith('.ts')
    ? new Worker(fromSource, { ...options, eval: true, execArgv: [] })
    : new Worker(script, options);
  // `run` reports an error during work. One that comes as the thread is being stopped concerns nobody.
  return worker.on('error', () => undefined);
}

export function answerOnThread(work: (input: never) => unknown): void {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `createThread` sends to this port
  const answer = async (input: unknown): Promise<void> => parentPort?.postMessage(await work(input as never));
  // A rejection ends the thread with that error, as a throw would.
  parentPort?.on('message', (input) => void answer(input));
}
