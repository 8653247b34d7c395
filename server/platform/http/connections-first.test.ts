import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connectionsFirst } from './connections-first.ts';

function setUp(now: () => number) {
  const handled: IncomingMessage[] = [];
  const { handle, noteConnection } = connectionsFirst((request) => void handled.push(request), now);
  function send(): IncomingMessage {
    const request = new IncomingMessage(new Socket());
    handle(request, new ServerResponse(request));
    return request;
  }
  return { handled, noteConnection, send };
}

test('holds requests while connections keep coming, then handles in order those whose senders are still there', async () => {
  const { handled, noteConnection, send } = setUp(() => 0);
  const sent: IncomingMessage[] = [];
  for (let turn = 0; turn < 20; turn++) {
    noteConnection();
    sent.push(send());
    await nextTurn();
  }
  expect(handled).toHaveLength(0);
  sent.shift()?.socket.destroy();
  await expect.poll(() => handled.length).toBe(19);
  sent.push(send());
  expect(handled.map((request) => sent.indexOf(request))).toEqual([...sent.keys()]);
});

test('an endless stream of connections holds a request only for a moment', async () => {
  let turn = 0;
  const { handled, noteConnection, send } = setUp(() => turn * 10);
  noteConnection();
  send();
  for (; turn < 10; turn++) {
    noteConnection();
    await nextTurn();
  }
  expect(handled).toHaveLength(1);
});
