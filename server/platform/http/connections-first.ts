import type { RequestListener } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';

const PATIENCE = 50;

export type ConnectionsFirst = { noteConnection: () => void; handle: RequestListener };

/**
 * Node accepts one connection in each turn of the event loop, so a busy process would keep a crowd of new ones waiting
 * for seconds. While they keep coming, requests are held in order for a moment, which makes the turns short.
 */
export function connectionsFirst(handler: RequestListener, now: () => number): ConnectionsFirst {
  const held: Parameters<RequestListener>[] = [];
  let connections = 0;

  async function holdWhileAccepting(): Promise<void> {
    const until = now() + PATIENCE;
    await nextTurn();
    for (let seen = 0; seen !== connections && now() < until; await nextTurn()) seen = connections;
    connections = 0;
    for (const [request, response] of held.splice(0)) if (!request.socket.destroyed) handler(request, response);
  }

  return {
    noteConnection() {
      if (++connections === 1) void holdWhileAccepting();
    },
    handle(request, response) {
      if (connections === 0) handler(request, response);
      else held.push([request, response]);
    },
  };
}
