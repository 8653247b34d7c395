import { LRUCache } from 'lru-cache';
import { apiPaths } from '#shared/api-paths.ts';
import { pageAt, pagesListed } from './pages-shown.ts';
import { MAX_MISSING, type SharedTakeDowns, type TakeDownList } from './shared-take-downs.ts';

const MAX_KNOWN_PAGES = 20_000;
const EXCHANGE_GOOD_FOR = 500;

/**
 * What is known to have left the site, and since when. It overrules only a copy that is older than that, so a page
 * that is published again is back as soon as core has been asked for it.
 */
export type TakeDowns = {
  /** `name` is a page's path in the API, or a file's id. */
  isDown: (name: string, copyAsOf: number) => boolean;
  /** Of the list that it holds. */
  etag: () => string | undefined;
  noteList: (list: TakeDownList) => void;
  /** Told of every copy that is kept. Null is a 404, which is all that a core without the list says of a take-down. */
  noteCopy: (key: string, copy: { answer: unknown; asOf: number }) => void;
  /** Tells the other web processes what this one knows, and learns what they do, unless that has just been done. */
  exchange: () => Promise<void>;
};

export function createTakeDowns(shared: SharedTakeDowns | undefined, now: () => number): TakeDowns {
  let list: TakeDownList | undefined;
  let listed = new Set<string>();
  const missing = new LRUCache<string, number>({ max: MAX_MISSING });
  // Only the 404 of a page that has been shown counts, so that made-up addresses cannot crowd those out.
  const known = new LRUCache<string, true>({ max: MAX_KNOWN_PAGES });
  let exchangedAt = -Infinity;
  let exchanging: Promise<void> | undefined;

  function adopt(newer: TakeDownList): void {
    list = newer;
    const { events, articles, files } = newer;
    listed = new Set([...events.map(apiPaths.event), ...articles.map(apiPaths.article), ...files]);
  }

  function noteMissing(page: string, asOf: number): void {
    missing.set(page, Math.max(asOf, missing.get(page) ?? 0));
  }

  async function exchangeNow(): Promise<void> {
    const theirs = await shared?.exchange({ list, missing: new Map(missing.entries()) });
    if (!theirs) return;
    exchangedAt = now();
    if (theirs.list && theirs.list.asOf > (list?.asOf ?? 0)) adopt(theirs.list);
    for (const [page, asOf] of theirs.missing) noteMissing(page, asOf);
  }

  function tellOthers(): void {
    void exchangeNow();
  }

  return {
    isDown(name, copyAsOf) {
      const listAsOf = list?.asOf ?? 0;
      if (copyAsOf <= listAsOf && listed.has(name)) return true;
      // The list is complete, so it overrules an earlier 404.
      return (missing.peek(name) ?? 0) > Math.max(copyAsOf, listAsOf);
    },
    etag: () => list?.etag,
    noteList(given) {
      adopt(given);
      tellOthers();
    },
    noteCopy(key, { answer, asOf }) {
      if (answer !== null) for (const page of [pageAt(key), ...pagesListed(key, answer)]) known.set(page, true);
      else if (known.delete(pageAt(key))) {
        noteMissing(pageAt(key), asOf);
        tellOthers();
      }
    },
    async exchange() {
      if (now() - exchangedAt < EXCHANGE_GOOD_FOR) return;
      await (exchanging ??= exchangeNow().finally(() => (exchanging = undefined)));
    },
  };
}
