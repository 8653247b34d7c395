import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { UserError } from '../user-error.ts';

// Longer than a proxy's idle limit (60 s for nginx and most load balancers), so that the proxy is the one to close
// and never sends a request down a connection that we are closing.
const KEEP_ALIVE_TIMEOUT = 95_000;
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
};

function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}

export async function listen(handler: RequestListener, options: ListenOptions): Promise<Listener> {
  const { host, settingNames, requestTimeout = 30_000 } = options;
  let closing = false;
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_TIMEOUT, headersTimeout: HEADERS_TIMEOUT, requestTimeout },
    (request, response) => {
      if (closing) response.shouldKeepAlive = false;
      handler(request, response);
    },
  );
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
