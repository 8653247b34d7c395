import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { reservePort } from './ports.ts';

export type Received = { path: string; headers: IncomingHttpHeaders; body: string };

export type Receiver = {
  url: string;
  received: Received[];
  /** Sent with each answer. */
  answerHeaders: Record<string, string>;
  /** Takes requests and answers none, until the function that it returns is called. */
  hang: () => () => void;
  stop: () => Promise<void>;
};

/** Stands in for a trace collector or an analytics service: it keeps each request and answers `{}`. */
export async function startReceiver(status: number = 200): Promise<Receiver> {
  const received: Received[] = [];
  const answerHeaders: Record<string, string> = {};
  let unanswered: ServerResponse[] | undefined;
  const answer = (response: ServerResponse): void =>
    void response.writeHead(status, { 'content-type': 'application/json', ...answerHeaders }).end('{}');

  const server = createServer((request, response) => {
    function keep(body: string): void {
      received.push({ path: request.url ?? '', headers: request.headers, body });
      if (unanswered) unanswered.push(response);
      else answer(response);
    }
    text(request).then(keep, () => response.destroy());
  });
  // A connection that it closed for idling could take a request with it.
  server.keepAliveTimeout = 0;
  const port = await reservePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${port}`,
    received,
    answerHeaders,
    hang() {
      unanswered = [];
      return () => {
        for (const response of unanswered ?? []) answer(response);
        unanswered = undefined;
      };
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
