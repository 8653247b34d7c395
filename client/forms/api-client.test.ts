import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createApiClient } from './api-client.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

let online: boolean;
beforeEach(() => void (online = true));

type Reply = 'drop' | 'hang' | { status: number; retryAfter?: number };

function setUp(...replies: Reply[]) {
  const sent: { at: number; headers: Headers }[] = [];
  const client = createApiClient(
    async (_path, init) => {
      sent.push({ at: Date.now(), headers: new Headers(init?.headers) });
      const reply = replies.shift() ?? { status: 200 };
      if (reply === 'drop') throw new TypeError('Failed to fetch');
      if (reply === 'hang') return new Promise((_, reject) => init?.signal?.addEventListener('abort', reject));
      const body = reply.status === 200 ? { status: true } : { status: false, code: 'full', error: 'Fully booked' };
      return Response.json(body, { status: reply.status, headers: { 'retry-after': String(reply.retryAfter ?? 1) } });
    },
    () => online,
  );
  async function post(values: object = { name: 'Sari' }) {
    const outcome = client({
      path: '/api/contact',
      body: values,
      headers: { 'x-attribution': 'utm_source=mail' },
      onRetry() {},
    });
    await vi.runAllTimersAsync();
    return outcome;
  }
  return { post, sent, keys: () => sent.map(({ headers }) => headers.get('idempotency-key')) };
}

test('retries a 503, a lost connection and a silent one with one key, no sooner than it was told', async () => {
  const { post, sent, keys } = setUp({ status: 503, retryAfter: 2 }, 'drop', 'hang');
  expect(await post()).toEqual({ ok: true, answer: { status: true } });
  expect(keys()).toHaveLength(4);
  expect(new Set(keys()).size).toBe(1);
  expect(Number(sent[1]?.at) - Number(sent[0]?.at)).toBeGreaterThanOrEqual(2000);
  expect(sent[2]?.headers.get('x-attribution')).toBe('utm_source=mail');
});

test('keeps trying for a minute, and no longer', async () => {
  const { post, sent } = setUp(...Array<Reply>(100).fill({ status: 503 }));
  expect(await post()).toMatchObject({ ok: false, httpStatus: 503, error: undefined });
  const lasted = Number(sent.at(-1)?.at) - Number(sent[0]?.at);
  expect(lasted).toBeGreaterThan(50_000);
  expect(lasted).toBeLessThanOrEqual(60_000);
});

test('gives up at once when offline, and keeps the key for the same values only', async () => {
  online = false;
  const { post, keys } = setUp('drop', { status: 429, retryAfter: 60 });
  expect(await post()).toMatchObject({ ok: false, httpStatus: 0, error: undefined });
  await post();
  await post({ name: 'Budi' });
  await post();
  const [first, limited, other, again] = keys();
  expect([limited, again]).toEqual([first, first]);
  expect(other).not.toBe(first);
});

test("hands on the server's refusal, and asks afresh next time", async () => {
  const { post, keys } = setUp({ status: 409 });
  expect(await post()).toEqual({ ok: false, httpStatus: 409, code: 'full', error: 'Fully booked', fields: {} });
  await post();
  expect(new Set(keys()).size).toBe(2);
});

test.each<Reply>([{ status: 503, retryAfter: 61 }, { status: 500 }])(
  'fails without retrying after %j',
  async (reply) => {
    const { post, sent } = setUp(reply);
    expect(await post()).toMatchObject({ ok: false, error: undefined });
    expect(sent).toHaveLength(1);
  },
);
