// What core does not have yet, in the browser's storage.
import type { MessageDraft } from '#shared/contracts/guest-messages.ts';

const keyOf = (slug: string, id = ''): string => `unsaved message ${slug} ${id}`;

/** Undefined when the storage is full or forbidden. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function keepDraft(slug: string, draft: MessageDraft): void {
  withStorage((storage) => storage.setItem(keyOf(slug, draft.id), JSON.stringify(draft)));
}

export function forgetDraft(slug: string, id: string): void {
  withStorage((storage) => storage.removeItem(keyOf(slug, id)));
}

export function keptDrafts(slug: string): MessageDraft[] {
  const read = (storage: Storage): MessageDraft[] =>
    Object.keys(storage)
      .filter((key) => key.startsWith(keyOf(slug)))
      .map((key) => JSON.parse(storage.getItem(key) ?? '') as MessageDraft);
  return withStorage(read) ?? [];
}
