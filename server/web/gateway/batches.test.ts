import { propagation } from '@opentelemetry/api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inBatches, PACE, WORTH_A_TRIP } from './batches.ts';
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
  const register = (event, body, action = 'register') =>
    send({ name: 'register', path: 'alone', requestId: 'id', body, batch: { action, path: event, input: body } });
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

test('those that follow hard on a trip wait for the next, unless they are many or of the other kind', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(vi.useRealTimers);
  const { sent, register, crowd } = coreThat(echo, 100);
  await register('a', {});
  const followers = crowd(['a', 'a']);
  await register('a', {}, 'check_email');
  expect(sent).toEqual(['alone', 'alone']);
  vi.advanceTimersByTime(PACE);
  await followers;
  await crowd(Array.from({ length: WORTH_A_TRIP }, () => 'a'));
  vi.advanceTimersByTime(PACE);
  await register('a', {});
  expect(sent.slice(2)).toEqual(['a 2', `a ${WORTH_A_TRIP}`, 'alone']);
});

test('each call takes its own trace along', async () => {
  let calls;
  const { register } = coreThat((body) => echo(({ calls } = body)));
  const traces = ['first', 'second'];
  const inject = vi.spyOn(propagation, 'inject');
  onTestFinished(() => inject.mockRestore());
  for (const traceparent of traces) inject.mockImplementationOnce((_from, to) => Object.assign(to, { traceparent }));
  await Promise.all(traces.map(() => register('a', {})));
  expect(calls.map(({ headers }) => headers.traceparent)).toEqual(traces);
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
