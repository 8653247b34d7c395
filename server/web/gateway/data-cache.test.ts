import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { CoreUnavailable } from './core-call.ts';
import { createDataCache, type Resource } from './data-cache.ts';
import { CONTENT, SEATS } from './freshness.ts';
import { createTakeDowns } from './take-downs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(freshness = SEATS, turn = Infinity) {
  const core = { value: 1 as number | null, delay: 0, error: undefined as Error | undefined, calls: 0 };
  const results: string[] = [];
  const cache = createDataCache({
    copies: undefined,
    takeDowns: createTakeDowns(undefined, Date.now),
    count: (result) => results.push(result),
    now: () => Date.now(),
  });
  const resource: Resource<number> = {
    key: 'seats',
    freshness,
    schema: z.number(),
    keepFor: () => 1000,
    turnsAt: (_answer, now) => (now < turn ? turn : Infinity),
    async fetch() {
      core.calls++;
      const { value, delay, error } = core;
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      if (error) throw error;
      return value;
    },
  };
  const read = async (seatsAfter = 0) => (await cache.get(resource, { requestId: 'test', seatsAfter }))?.answer;
  return { core, read, results };
}

describe('while core is up', () => {
  test('drops a young copy at the moment that an event opens, with one call for all who ask', async () => {
    const { core, read } = setUp(SEATS, Date.now() + 300);
    await read();
    core.value = 2;
    await vi.advanceTimersByTimeAsync(299);
    expect(await read()).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(await Promise.all([read(), read(), read()])).toEqual([2, 2, 2]);
    expect(core.calls).toBe(2);
  });

  test('gives nobody who asks after an opening the answer to a call from before it', async () => {
    const { core, read } = setUp(SEATS, Date.now() + 20);
    core.delay = 50;
    const early = read();
    await vi.advanceTimersByTimeAsync(30);
    core.value = 2;
    const late = read();
    await vi.advanceTimersByTimeAsync(100);
    expect([await early, await late]).toEqual([1, 2]);
  });

  test('makes one call for 500 readers', async () => {
    const { core, read } = setUp();
    core.delay = 50;
    const readers = Promise.all(Array.from({ length: 500 }, () => read()));
    await vi.advanceTimersByTimeAsync(50);
    expect(new Set(await readers)).toEqual(new Set([1]));
    expect(core.calls).toBe(1);
  });

  test('answers with the old copy while it fetches the new one', async () => {
    const { core, read, results } = setUp();
    await read();
    await read();
    core.value = 2;
    await vi.advanceTimersByTimeAsync(SEATS.refreshAfter);
    expect(await read()).toBe(1);
    await vi.advanceTimersByTimeAsync(0);
    expect(await read()).toBe(2);
    expect(results).toEqual(['miss', 'hit', 'stale', 'hit']);
  });

  test.each([
    ['a seat count', SEATS, 2000],
    ['a seat count after a quiet hour', SEATS, 3_600_000],
    ['content', CONTENT, 5000],
  ])('never gives %s past its age', async (_name, freshness, age) => {
    const { core, read } = setUp(freshness);
    await read();
    core.value = 2;
    await vi.advanceTimersByTimeAsync(age);
    expect(await read()).toBe(2);
  });

  test('does not give someone who just registered the answer of a call that was sent before', async () => {
    const { core, read } = setUp();
    core.delay = 100;
    const earlier = read();
    await vi.advanceTimersByTimeAsync(50);
    core.value = 0;
    const registrant = read(Date.now());
    await vi.advanceTimersByTimeAsync(200);
    expect([await earlier, await registrant]).toEqual([1, 0]);
  });

  test('remembers that something is gone', async () => {
    const { core, read } = setUp();
    await read();
    core.value = null;
    await vi.advanceTimersByTimeAsync(2000);
    expect([await read(), await read()]).toEqual([null, null]);
    expect(core.calls).toBe(2);
  });
});

describe('while core is down', () => {
  test('has nothing for what it never loaded, and recovers at once', async () => {
    const { core, read } = setUp();
    core.error = new CoreUnavailable();
    expect(await read()).toBeUndefined();
    core.error = undefined;
    expect(await read()).toBe(1);
  });

  test('gives a copy of any age', async () => {
    const { core, read } = setUp();
    await read();
    core.error = new CoreUnavailable();
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(await read()).toBe(1);
  });

  test('waits two seconds for a hanging core, and not at all once a call has timed out', async () => {
    const { core, read } = setUp();
    await read();
    Object.assign(core, { delay: 5000, error: new CoreUnavailable({ timedOut: true }) });
    await vi.advanceTimersByTimeAsync(10_000);
    const first = read();
    await vi.advanceTimersByTimeAsync(2000);
    expect(await first).toBe(1);

    await vi.advanceTimersByTimeAsync(3000);
    const later = read();
    await vi.advanceTimersByTimeAsync(1);
    expect(await later).toBe(1);
  });
});
