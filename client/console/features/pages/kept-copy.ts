// Text that core does not have yet, in the browser's storage. Each open editor has its own, so that tabs do not clash.
import type { Content, Editing } from '#shared/contracts/editing.ts';

type Kept = { content: Content; replaces: string | null; workingCopy: string; keptAt: number };

const keyOf = (shelf: string, workingCopy: string): string => `unsaved ${shelf} ${workingCopy}`;

/** Undefined when the storage is full or forbidden. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Says whether it could. */
export function keep(shelf: string, kept: Kept): boolean {
  return (
    withStorage((storage) => (storage.setItem(keyOf(shelf, kept.workingCopy), JSON.stringify(kept)), true)) ?? false
  );
}

export function forget(shelf: string, workingCopy: string): void {
  withStorage((storage) => storage.removeItem(keyOf(shelf, workingCopy)));
}

/** Hands the newest that an earlier editor left to the one that is opening. */
export function takeKept(shelf: string, workingCopy: string, draft: Editing['draft']): Kept | undefined {
  const left = withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(keyOf(shelf, '')))
      .map((key) => JSON.parse(storage.getItem(key) ?? '') as Kept)
      .toSorted((a, b) => b.keptAt - a.keptAt)
      .at(0),
  );
  if (!left) return undefined;
  // The earlier editor's own draft is behind this text. Anyone else's is a conflict.
  const kept = { ...left, workingCopy, replaces: draft?.working_copy === left.workingCopy ? draft.id : left.replaces };
  if (keep(shelf, kept)) forget(shelf, left.workingCopy);
  return kept;
}

/** Words that lost a conflict, and have no draft to go to. They stay until they are dismissed. */
export function readAside(shelf: string): Content[] {
  return withStorage((storage) => JSON.parse(storage.getItem(`aside ${shelf}`) ?? '[]') as Content[]) ?? [];
}

export function keepAside(shelf: string, contents: Content[]): void {
  const key = `aside ${shelf}`;
  withStorage((storage) =>
    contents.length > 0 ? storage.setItem(key, JSON.stringify(contents)) : storage.removeItem(key),
  );
}
