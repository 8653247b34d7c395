import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { listen, type ListenOptions } from './listener.ts';

const get = (path: string | number) => `GET /${path} HTTP/1.1\r\nHost: a\r\n\r\n`;
const pipelined = (length: number) => Array.from({ length }, (_, n) => get(n)).join('');
const echo: RequestListener = (request, response) => response.end(`<${request.url}>`);

async function connectTo(handler: RequestListener, options: Partial<ListenOptions> = {}) {
  const listener = await listen(handler, { host: '127.0.0.1', port: 0, settingNames: 'PORT', ...options });
  const socket = connect(listener.port, '127.0.0.1').on('error', () => undefined);
  let received = '';
  socket.setEncoding('utf8').on('data', (text) => (received += String(text)));
  onTestFinished(() => {
    socket.destroy();
    return listener.close();
  });
  return { socket, answers: () => received.match(/(?<=<\/)\w+/g) };
}

test('answers pipelined requests in order', async () => {
  const { socket, answers } = await connectTo(echo);
  socket.write(pipelined(300));
  await expect.poll(answers).toEqual(Array.from({ length: 300 }, (_, n) => String(n)));
});

test('closes every response that it began, when a connection ends with requests pipelined', async () => {
  let open = 0;
  const { socket } = await connectTo((_, response) => {
    open++;
    response.once('close', () => open--);
  });
  socket.write(pipelined(300));
  await expect.poll(() => open).toBeGreaterThan(0);
  socket.destroy();
  await expect.poll(() => open).toBe(0);
});

test('hangs up on a connection that pipelines without end', async () => {
  const { socket } = await connectTo(() => undefined);
  socket.write(pipelined(2000));
  await expect.poll(() => socket.closed).toBe(true);
});

test('keeps a connection that is idle for longer than a request may take', async () => {
  const { socket, answers } = await connectTo(echo, { requestTimeout: 200 });
  socket.write(get('first'));
  await once(socket, 'data');
  await sleep(700);
  socket.write(get('second'));
  await expect.poll(answers).toEqual(['first', 'second']);
});
