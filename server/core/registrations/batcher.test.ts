import { expect, test } from 'vitest';
import { NotServedError, createBatcher } from './batcher.ts';

function doubler({ maxBatch = 10, maxWaiting = 10 } = {}) {
  const batches = [];
  const submit = createBatcher({
    async run(key, items) {
      batches.push([key, ...items]);
      await Promise.resolve();
      if (items.includes(13)) throw new Error('bad item');
      if (items.includes(0)) throw new Error('outage');
      return items.map((item) => item * 2);
    },
    affectsAll: (error) => error.message === 'outage',
    isAbandoned: (item) => item < 0,
    maxBatch,
    maxWaiting,
  });
  const submitAll = (items) => Promise.all(items.map((item) => submit(1, item).catch((error) => error.message)));
  return { batches, submit, submitAll };
}

test('takes what came together, then what arrived meanwhile, in order and up to the size of a batch', async () => {
  const { batches, submitAll } = doubler({ maxBatch: 3 });
  expect(await submitAll([1, 2, 3, 4, 5])).toEqual([2, 4, 6, 8, 10]);
  expect(batches).toEqual([
    [1, 1, 2, 3],
    [1, 4, 5],
  ]);
});

test('one key does not wait for another', async () => {
  const { batches, submit } = doubler();
  void submit(1, 1);
  void submit(2, 2);
  await Promise.resolve();
  expect(batches).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test('a bad item fails alone', async () => {
  expect(await doubler().submitAll([1, 2, 13, 4])).toEqual([2, 4, 'bad item', 8]);
});

test('an item whose caller has gone is left out of its batch', async () => {
  const { batches, submitAll } = doubler();
  expect(await submitAll([1, -2, 3])).toEqual([2, 'The caller stopped waiting', 6]);
  expect(batches).toEqual([[1, 1, 3]]);
});

test('an outage fails its batch without a try for each item', async () => {
  const { batches, submitAll } = doubler();
  expect(await submitAll([1, 2, 0])).toEqual(['outage', 'outage', 'outage']);
  expect(batches).toHaveLength(1);
});

test('refuses more than it may hold, and takes more afterwards', async () => {
  const { submit, submitAll } = doubler({ maxWaiting: 2 });
  const held = submitAll([1, 2]);
  await expect(submit(1, 3)).rejects.toThrow(NotServedError);
  await held;
  expect(await submit(1, 3)).toBe(6);
});
