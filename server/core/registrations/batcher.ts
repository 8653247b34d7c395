export class NotServedError extends Error {
  override name = 'NotServedError';
}

export type BatcherOptions<Item, Result> = {
  /** Returns one result for each item, in order; or throws, having changed nothing. */
  run: (key: number, items: Item[]) => Promise<Result[]>;
  /** Whether an error would strike any item alike, so that trying them one by one is pointless. */
  affectsAll: (error: unknown) => boolean;
  /** Such an item is dropped when its turn comes, so that it takes nothing from those who still wait. */
  isAbandoned: (item: Item) => boolean;
  maxBatch: number;
  maxWaiting: number;
};

type Waiter<Item, Result> = { item: Item; resolve: (result: Result) => void; reject: (error: unknown) => void };

/** Runs one batch at a time for each key, with no timer: a batch is whatever arrived during the previous one. */
export function createBatcher<Item, Result>(
  options: BatcherOptions<Item, Result>,
): (key: number, item: Item) => Promise<Result> {
  const lines = new Map<number, Waiter<Item, Result>[]>();
  let waiting = 0;

  async function serve(key: number, batch: Waiter<Item, Result>[], mayRetry: boolean): Promise<void> {
    try {
      const results = await options.run(
        key,
        batch.map((waiter) => waiter.item),
      );
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      if (!mayRetry || options.affectsAll(error)) for (const waiter of batch) waiter.reject(error);
      // One at a time, so that a bad item fails alone.
      else for (const waiter of batch) await serve(key, [waiter], false);
    }
  }

  async function drain(key: number, line: Waiter<Item, Result>[]): Promise<void> {
    lines.set(key, line);
    // Those that came together are submitted together, and the first should not go alone.
    await Promise.resolve();
    while (line.length > 0) {
      const next = line.splice(0, options.maxBatch);
      const batch: Waiter<Item, Result>[] = [];
      for (const waiter of next) {
        if (options.isAbandoned(waiter.item)) waiter.reject(new NotServedError('The caller stopped waiting'));
        else batch.push(waiter);
      }
      if (batch.length > 0) await serve(key, batch, true);
      waiting -= next.length;
    }
    lines.delete(key);
  }

  return (key, item) => {
    if (waiting >= options.maxWaiting) return Promise.reject(new NotServedError('Too many requests are waiting'));
    waiting += 1;
    return new Promise((resolve, reject) => {
      const line = lines.get(key);
      if (line) line.push({ item, resolve, reject });
      else void drain(key, [{ item, resolve, reject }]);
    });
  };
}
