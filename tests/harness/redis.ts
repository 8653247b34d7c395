import { createClient } from 'redis';
import { requireProgram } from '#infra/scripts/programs.ts';
import { reservePort } from './ports.ts';
import { type Child, startChild, temporaryDirectory } from './processes.ts';

export type Redis = {
  url: string;
  command: (...words: string[]) => Promise<unknown>;
  flush: () => Promise<unknown>;
  /** Nothing is saved, so the next start is empty. */
  kill: () => Promise<unknown>;
  start: () => Promise<void>;
  restart: () => Promise<void>;
  /** Connections stay open and nothing is answered until `thaw`. */
  freeze: () => void;
  thaw: () => void;
  stop: () => Promise<unknown>;
};

export async function startRedis({ args = [] }: { args?: string[] } = {}): Promise<Redis> {
  const program = await requireProgram('redis-server');
  const port = await reservePort();
  const url = `redis://127.0.0.1:${port}`;
  const cwd = temporaryDirectory();
  let server: Child | undefined;

  async function command(...words: string[]): Promise<unknown> {
    const client = createClient({ url, socket: { reconnectStrategy: false } });
    // A lost connection also rejects the command, which is where it is reported.
    client.on('error', () => undefined);
    await client.connect();
    try {
      return await client.sendCommand(words);
    } finally {
      if (client.isOpen) client.destroy();
    }
  }

  async function start(): Promise<void> {
    server = startChild(program, ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...args], { cwd });
    await server.waitUntilReady(() => command('PING').then(Boolean, () => false));
  }
  const kill = async (): Promise<unknown> => server?.kill();

  await start();
  return {
    url,
    command,
    flush: () => command('FLUSHALL'),
    kill,
    start,
    restart: () => kill().then(start),
    freeze: () => server?.signal('SIGSTOP'),
    thaw: () => server?.signal('SIGCONT'),
    stop: kill,
  };
}
