// Keeps one open editor's text: in the browser at once, and as core's draft soon after.
import { ApiError, call } from '#client/console/api/call.ts';
import type { Content, Editing } from '#shared/contracts/editing.ts';
import { outgoing, randomName } from './content.ts';
import { forget, keep, takeKept } from './kept-copy.ts';

const TYPING_PAUSE = 800;
const LONGEST_UNSAVED = 5000;
const RETRY_AFTER = 4000;
const LONGEST_SAVE = 30_000;

export type Saving = {
  content: Content;
  status: 'saved' | 'saving' | 'failing' | 'conflict';
  hasDraft: boolean;
  /** Why it is failing, unless for want of a connection or a session. */
  refusal?: string | undefined;
  /** Whether closing the tab would lose nothing. */
  isSafe: boolean;
  /** Rises when the content is replaced whole, so that controls start again from it. */
  edition: number;
};

export type Autosave = {
  workingCopy: string;
  wasRecovered: boolean;
  state: () => Saving;
  subscribe: (listener: () => void) => () => void;
  edit: (change: (content: Content) => Content) => void;
  replace: (content: Content) => void;
  /** Makes the next flush save, though nothing has changed. */
  touch: () => void;
  /** Says whether core now has it all, in a draft that is this editor's own. */
  flush: () => Promise<boolean>;
  /** Settles a conflict: `content` takes the place of the draft with this id. */
  settle: (draftId: string | null, content: Content) => void;
  /** For as long as it is on the screen. Gives the way to end that. */
  start: () => () => void;
};

/** Of every editor in this tab, so that one which opens waits for the last save of one that has closed. */
let queue: Promise<unknown> = Promise.resolve();
export const savesSettled = (): Promise<unknown> => queue;

/** Undefined when there is no page, no draft and nothing kept. `query` is for a translation. */
export function createAutosave(
  path: string,
  staffId: string,
  { page, draft }: Editing,
  query = '',
): Autosave | undefined {
  const workingCopy = randomName();
  const shelf = `${staffId}${path}${query}`;
  const kept = takeKept(shelf, workingCopy, draft);
  const content = kept?.content ?? draft ?? page;
  if (!content) return undefined;
  let replaces = kept ? kept.replaces : (draft?.id ?? null);
  let now: Saving = { content, status: kept ? 'saving' : 'saved', hasDraft: draft !== null, isSafe: true, edition: 0 };
  let [counter, isOwn, isOpen, unsavedSince] = [0, false, false, Date.now()];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listeners = new Set<() => void>();

  function set(change: Partial<Saving>): void {
    now = { ...now, ...change };
    for (const listener of listeners) listener();
  }

  function saveIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void flush(), delay);
  }

  async function save(): Promise<boolean> {
    if (now.status === 'conflict') return false;
    if (now.status === 'saved' && (isOwn || !now.hasDraft)) return true;
    const sent = now.content;
    const body = { ...outgoing(sent), working_copy: workingCopy, counter: ++counter, replaces };
    unsavedSince = Date.now();
    try {
      await call('POST', `${path}/draft${query}`, {
        body,
        signal: AbortSignal.timeout(LONGEST_SAVE),
        passive: now.status === 'failing',
      });
    } catch (error) {
      const refused =
        error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 401
          ? error
          : undefined;
      set({ status: refused?.reason === 'draft_conflict' ? 'conflict' : 'failing', refusal: refused?.message });
      if (!refused && isOpen) saveIn(RETRY_AFTER);
      return false;
    }
    isOwn = true;
    if (now.content !== sent) {
      set({ status: 'saving', hasDraft: true });
      return false;
    }
    forget(shelf, workingCopy);
    set({ status: 'saved', hasDraft: true, isSafe: true });
    return true;
  }

  function flush(): Promise<boolean> {
    clearTimeout(timer);
    const saved = queue.then(save);
    queue = saved;
    return saved;
  }

  function take(next: Content, edition: number): void {
    if (now.status === 'saved') unsavedSince = Date.now();
    const isSafe = keep(shelf, { content: next, replaces, workingCopy, keptAt: Date.now() });
    set({ content: next, edition, isSafe, status: now.status === 'saved' ? 'saving' : now.status });
    saveIn(Math.min(TYPING_PAUSE, unsavedSince + LONGEST_UNSAVED - Date.now()));
  }

  function saveWhatIsLeft(): void {
    if (now.status !== 'saved') void flush();
  }

  function warn(event: Event): void {
    if (!now.isSafe) event.preventDefault();
  }

  return {
    workingCopy,
    wasRecovered: kept !== undefined,
    state: () => now,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    edit(change) {
      const next = change(now.content);
      if (JSON.stringify(next) !== JSON.stringify(now.content)) take(next, now.edition);
    },
    replace: (next) => take(next, now.edition + 1),
    touch: () => take(now.content, now.edition),
    flush,
    settle(draftId, chosen) {
      replaces = draftId;
      set({ status: 'saving' });
      take(chosen, now.edition + 1);
    },
    start() {
      isOpen = true;
      const listening = new AbortController();
      addEventListener('online', saveWhatIsLeft, { signal: listening.signal });
      addEventListener('beforeunload', warn, { signal: listening.signal });
      saveWhatIsLeft();
      return () => {
        isOpen = false;
        listening.abort();
        saveWhatIsLeft();
      };
    },
  };
}
