import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

export const MAX_PIPELINED = 1000;

/**
 * A response that is queued behind another on its connection never emits `close` if the connection ends first, so
 * whatever waited for that would wait for good. Here a request starts only once its response has the connection.
 */
export function oneAtATime(handler: RequestListener): RequestListener {
  const queued = new WeakMap<Socket, number>();
  return (request, response) => {
    if (response.socket) return handler(request, response);
    const { socket } = request;
    const ahead = queued.get(socket) ?? 0;
    // Node stops reading only when answers pile up, and these have none yet.
    if (ahead >= MAX_PIPELINED) return void socket.destroy();
    queued.set(socket, ahead + 1);
    response.once('socket', () => {
      queued.set(socket, (queued.get(socket) ?? 1) - 1);
      setImmediate(() => socket.destroyed || handler(request, response));
    });
  };
}
