import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { settingsSchema } from '../config/settings.ts';
import { UserError } from '../user-error.ts';
import { connectionsFirst } from './connections-first.ts';
import { oneAtATime } from './pipelining.ts';

const DEFAULT_KEEP_ALIVE = settingsSchema.shape.KEEP_ALIVE_TIMEOUT.parse(undefined);
const HEADERS_TIMEOUT = 20_000;
const CONNECTION_BACKLOG = 4096;
const IDLE_SWEEP_INTERVAL = 50;

export type Listener = {
  port: number;
  /** Where this process can reach the listener. */
  url: string;
  /** Ends each connection after its next answer, so that clients move to another process before this one closes. */
  drain: () => void;
  /** Stops accepting, and resolves when the requests in hand are answered. */
  close: () => Promise<void>;
};

export type ListenOptions = {
  host: string;
  port: number;
  /** Named when the address cannot be used, such as "HOST and PORT". */
  settingNames: string;
  requestTimeout?: number;
  /** Longer than a proxy's idle limit, so that it never sends a request down a connection that we are closing. */
  keepAliveTimeout?: number;
};

function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}

export async function listen(handler: RequestListener, options: ListenOptions): Promise<Listener> {
  const { host, settingNames, requestTimeout = 30_000, keepAliveTimeout = DEFAULT_KEEP_ALIVE } = options;
  let closing = false;
  const headersTimeout = Math.min(HEADERS_TIMEOUT, requestTimeout || HEADERS_TIMEOUT);
  const { handle, noteConnection } = connectionsFirst(handler, () => performance.now());
  const server = createServer(
    { keepAliveTimeout, headersTimeout, requestTimeout, connectionsCheckingInterval: headersTimeout },
    oneAtATime((request, response) => {
      if (closing) response.shouldKeepAlive = false;
      handle(request, response);
    }),
  ).on('connection', noteConnection);
  try {
    await once(server.listen({ host, port: options.port, backlog: CONNECTION_BACKLOG }), 'listening');
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    const cause = code === 'EADDRINUSE' ? 'the port is in use' : code;
    throw new UserError(`Cannot listen on ${host}:${options.port}: ${cause}. Check ${settingNames}.`);
  }
  const address = server.address();
  const port = typeof address === 'object' && address ? address.port : options.port;

  async function close(): Promise<void> {
    closing = true;
    // A connection that was busy when closing began would otherwise idle for the whole keep-alive time.
    const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_INTERVAL);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
  }

  return { port, url: `http://${reachableHost(host)}:${port}`, drain: () => void (closing = true), close };
}
