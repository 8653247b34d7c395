import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { reservePort } from './ports.ts';
import { loopbackUrl } from './product-process.ts';

export type ServiceProxy = {
  url: string;
  routeTo: (url: string) => void;
  /** Routes to `url`, and gives the same URL with this proxy's port. */
  standInFor: (url: string) => string;
  stop: () => void;
};

/** Behaves like a Kubernetes Service: a change of route moves new connections only, and nothing is retried. */
export async function startServiceProxy(): Promise<ServiceProxy> {
  const port = await reservePort();
  const clients = new Set<Socket>();
  let targetPort = 0;
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    const upstream = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    pipeline(client, upstream, client, () => clients.delete(client));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const routeTo = (url: string): void => void (targetPort = Number(new URL(url).port));
  return {
    url: loopbackUrl(port),
    routeTo,
    standInFor(url) {
      routeTo(url);
      return Object.assign(new URL(url), { port }).href;
    },
    stop() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}
