// Parses core's answers and sanitises their HTML, without holding up the event loop for a long one.
import { subtle } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from '#server/platform/log.ts';
import { createThread, PastLimits } from '#server/platform/thread.ts';
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { makeSafe, textsOf, type Cut, type Fields } from './answer-texts.ts';
import type { LargeAnswer, SafeAnswer } from './large-answer-thread.ts';
import { jsonFields } from './loose-values.ts';
import { rememberSafeTexts } from './safe-text.ts';

/** Parsing this many bytes, or sanitising this many characters, takes a few milliseconds. */
export const AT_ONCE = { bytes: 256 * 1024, characters: 48_000 };
const THREAD_LIMITS = { milliseconds: 20_000, megabytes: 256 };
const REMEMBERED = { characters: 4_000_000, answerBytes: 24 * 1024 * 1024, cuts: 1000 };

export type Reading<T> = {
  /** Of the call. The same bytes under the same name give the same value. */
  name: string;
  /** Seat counts have a thread of their own, so as not to wait behind an article. */
  holdsSeats: boolean;
  read: (fields: Fields) => T;
};

/** Throws unless the bytes are a JSON object. */
export type ReadSafely = <T>(bytes: Buffer, reading: Reading<T>) => Promise<T>;

export function createSafeReader(log: Pick<Logger, 'warn'>): ReadSafely {
  const remembered = rememberSafeTexts(REMEMBERED.characters);
  const largeAnswers = new LRUCache<string, Promise<unknown>>({ maxSize: REMEMBERED.answerBytes });
  const reported = new LRUCache<string, true>({ max: REMEMBERED.cuts });
  const thread = (): ((answer: LargeAnswer) => Promise<SafeAnswer>) =>
    createThread('large-answer-thread', import.meta.url, THREAD_LIMITS);
  const threads = { seats: thread(), content: thread() };

  function report({ slug, limit }: Cut): void {
    const key = `${limit} ${slug}`;
    if (reported.has(key)) return;
    reported.set(key, true);
    const most = limit === 'time' ? THREAD_LIMITS.milliseconds : PROSE_LIMITS[limit];
    log.warn(
      { slug, limit, most },
      'A text from core is past a limit, so only its start is shown. Split or simplify it.',
    );
  }

  function finish<T>({ fields, cuts }: SafeAnswer, { read }: Reading<T>): T {
    if (!fields) throw new Error('Core did not answer with a JSON object');
    for (const cut of cuts) report(cut);
    return read(fields);
  }

  /** Undefined when that is too much work for this thread. */
  async function readHere(bytes: Buffer): Promise<SafeAnswer | undefined> {
    if (bytes.length > AT_ONCE.bytes) return undefined;
    const fields = jsonFields(bytes);
    const texts = textsOf(fields ?? {});
    if (texts.some(({ html }) => html.length > AT_ONCE.characters)) return undefined;
    const cuts: Cut[] = [];
    let sanitised = 0;
    for (const text of texts) {
      if (!remembered.has(text.html)) sanitised += text.html.length;
      if (sanitised > AT_ONCE.characters) {
        sanitised = text.html.length;
        await nextTurn();
      }
      cuts.push(...makeSafe(text, remembered));
    }
    return { fields, cuts };
  }

  async function readOnThread<T>(bytes: Buffer, reading: Reading<T>): Promise<T> {
    const run = reading.holdsSeats ? threads.seats : threads.content;
    const answer = await run({ bytes, startsOnly: false }).catch((error: unknown) => {
      if (!(error instanceof PastLimits)) throw error;
      return run({ bytes, startsOnly: true });
    });
    return finish(answer, reading);
  }

  return async <T>(bytes: Buffer, reading: Reading<T>) => {
    const small = await readHere(bytes);
    if (small) return finish(small, reading);

    // A copy is refreshed every few seconds, and is nearly always what it was.
    const key = `${reading.name} ${Buffer.from(await subtle.digest('SHA-256', bytes)).toString('base64')}`;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a name belongs to one reading, and so to one type
    const known = largeAnswers.get(key) as Promise<T> | undefined;
    if (known) return known;
    const value = readOnThread(bytes, reading);
    largeAnswers.set(key, value, { size: Math.min(bytes.length, PROSE_LIMITS.size) });
    value.catch(() => largeAnswers.delete(key));
    return value;
  };
}
