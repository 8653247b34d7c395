import { expect, test } from 'vitest';
import { inBatches } from './batches.ts';
import { CoreUnavailable } from './core-call.ts';

const reply = (status, body) => ({ status, headers: {}, bytes: Buffer.from(JSON.stringify(body)) });
const echo = ({ calls }) =>
  reply(200, { status: true, answers: calls.map(({ body }) => ({ http_status: 429, retry_after: 7, body })) });

function coreThat(answerBatch, limit = 3) {
  const sent = [];
  const send = inBatches(
    async ({ path, body }) => {
      sent.push(body.calls ? `${path} ${body.calls.length}` : path);
      return body.calls ? answerBatch(body) : reply(200, body);
    },
    () => limit,
  );
  const register = (event, body) =>
    send({ name: 'register', path: 'alone', requestId: 'id', body, batch: { action: 'register', path: event } });
  const crowd = (events) => Promise.all(events.map((event, number) => register(event, { number })));
  return { sent, register, crowd };
}

const numbersIn = (answers) => answers.map(({ bytes }) => JSON.parse(bytes).number);

test('the calls of one turn go together by event, within the limit, and each gets its own answer', async () => {
  const { sent, crowd } = coreThat(echo);
  const answers = await crowd(['a', 'b', 'a', 'a', 'b', 'a', 'c']);
  expect(sent).toEqual(['a 3', 'alone', 'b 2', 'alone']);
  expect(numbersIn(answers)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(answers[0]).toMatchObject({ status: 429, headers: { 'retry-after': '7' } });
});

test('a core that has not offered batches is sent none', async () => {
  const { sent, crowd } = coreThat(echo, 0);
  await crowd(['a', 'a']);
  expect(sent).toEqual(['alone', 'alone']);
});

test('a batch that reaches an earlier core is sent again call by call', async () => {
  const { sent, crowd } = coreThat(() => reply(404, { status: false }));
  expect(numbersIn(await crowd(['a', 'a']))).toEqual([0, 1]);
  expect(sent).toEqual(['a 2', 'alone', 'alone']);
});

test.each([
  ['a fault', () => reply(502, {})],
  ['too few answers', ({ calls }) => echo({ calls: calls.slice(1) })],
  ['no answer', () => Promise.reject(new CoreUnavailable())],
])('after %s nothing is sent again, since seats may have been given', async (_what, answer) => {
  const { sent, crowd } = coreThat(answer);
  await expect(crowd(['a', 'a'])).rejects.toThrow(CoreUnavailable);
  expect(sent).toEqual(['a 2']);
});

test('a body that cannot be written fails alone', async () => {
  const { register } = coreThat(echo);
  const results = await Promise.allSettled([{}, { big: 1n }, {}].map((body) => register('a', body)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});
