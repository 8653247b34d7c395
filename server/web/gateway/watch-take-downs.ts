import { setTimeout as sleep } from 'node:timers/promises';
import { TAKEN_DOWN_PATH, TAKEN_DOWN_WAIT, takenDownAnswer } from '#shared/contracts/taken-down.ts';
import type { CoreClient } from './core-client.ts';
import { jsonFields } from './loose-values.ts';
import type { TakeDowns } from './take-downs.ts';

const EXCHANGE_INTERVAL = 1000;

/** The least time from one question to the next. Core holds one that finds no change, so one is nearly always open. */
const INTERVALS = { changed: 50, unchanged: TAKEN_DOWN_WAIT, failed: 1000, notOffered: 30_000 } as const;

async function ask(core: CoreClient, takeDowns: TakeDowns): Promise<keyof typeof INTERVALS> {
  const known = takeDowns.etag();
  const answer = await core.watch(TAKEN_DOWN_PATH, known, TAKEN_DOWN_WAIT);
  if (!answer || answer.status >= 500) return 'failed';
  const { etag } = answer.headers;
  if (answer.status === 304 || (known && etag === known)) return 'unchanged';
  const list = takenDownAnswer.safeParse(jsonFields(answer.bytes)).data;
  if (!list || !etag) return 'notOffered';
  // Dated by its arrival, since core may have read it at any moment while it held the question.
  takeDowns.noteList({ ...list, etag, asOf: Date.now() });
  return 'changed';
}

/** Learns of take-downs with no visitor's help, from `core` if given and from Redis. Returns the function that ends it. */
export function watchTakeDowns(core: CoreClient | undefined, takeDowns: TakeDowns): () => void {
  let watching = true;

  async function keepAsking(client: CoreClient): Promise<void> {
    const askedAt = performance.now();
    const pause = askedAt + INTERVALS[await ask(client, takeDowns)] - performance.now();
    if (pause > 0) await sleep(pause, undefined, { ref: false });
    if (watching) void keepAsking(client);
  }

  if (core) void keepAsking(core);
  const exchanges = setInterval(() => void takeDowns.exchange(), EXCHANGE_INTERVAL).unref();
  return () => {
    watching = false;
    clearInterval(exchanges);
  };
}
