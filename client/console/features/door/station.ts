// One open door: what it holds, and keeping that in step with core.
import { actAs, ApiError } from '#client/console/api/call.ts';
import { otherTabs } from '#client/console/api/signing-in.ts';
import { fetchList, isNoSignal, readKeeper, reasonOf, sendWaiting, spendLink, type Sent } from './exchange.ts';
import type { Keeper } from './kept.ts';
import type { Held } from './roster.ts';
import { dropList, isFinished, otherDoorTabs, readKept } from './storage.ts';
import { createStore, type Store } from './store.ts';

const REFRESH_EVERY = 4000;

export type Access = 'open' | 'signed_out' | 'removed' | 'over' | 'cancelled';
export type StationState = { held?: Held; hasSignal: boolean; access: Access; cannotStore: boolean };

export type Station = Store<StationState> & {
  slug: string;
  /** Makes calls to core, with a new session if need be, and notes what a failure means. */
  reach: <Result>(calls: () => Promise<Result>) => Promise<Result>;
  send: () => void;
  start: (onSent: (sent: Sent) => void) => void;
};

/** A call during a run asks for one more. A failure has been noted by then, and the next turn tries again. */
function oneAtATime(work: () => Promise<void>): () => void {
  let wanted = 0;
  function run(): void {
    wanted = 1;
    work().then(
      () => (wanted > 1 ? run() : (wanted = 0)),
      () => (wanted = 0),
    );
  }
  return () => (wanted++ === 0 ? run() : undefined);
}

export function createStation(slug: string): Station {
  const store = createStore<StationState>({ hasSignal: navigator.onLine, access: 'open', cannotStore: false });
  const { get, set } = store;
  let keeper: Keeper | undefined;
  let mending: Promise<unknown> | undefined;
  let report: ((sent: Sent) => void) | undefined;

  const reread = async (): Promise<void> => set({ held: await readKept(slug) });

  /** A session ends when idle, and a volunteer's is for one event. Their link starts another. */
  async function mend(error: unknown): Promise<void> {
    const reason = reasonOf(error);
    if (reason === 'other_person') {
      keeper = undefined;
      return actAs(undefined);
    }
    const { link } = (await readKept(slug)).kept;
    if (!link || (reason !== 'no_session' && reason !== 'event_not_found')) throw error;
    mending ??= spendLink(link).finally(() => (mending = undefined));
    await mending;
  }

  async function noteFailure(error: unknown): Promise<void> {
    if (!(error instanceof ApiError)) return set({ cannotStore: true });
    if (isNoSignal(error)) return set({ hasSignal: false });
    const { reason } = error;
    const { list, waiting } = (await readKept(slug)).kept;
    if (reason === 'event_not_found' || reason === 'role' || reason === 'link_unknown')
      set({ access: 'removed', held: await dropList(slug) });
    // Nothing tells a volunteer whose session has ended from one who was taken off the staff.
    if (reason === 'no_session')
      set({ access: 'signed_out', held: await (list?.staff.role === 'door' ? dropList : readKept)(slug) });
    if (reason === 'event_cancelled') set({ access: 'cancelled', held: await dropList(slug) });
    if (reason === 'event_over' && waiting.length === 0) set({ access: 'over', held: await dropList(slug) });
    set({ hasSignal: true });
  }

  async function reach<Result>(calls: () => Promise<Result>): Promise<Result> {
    try {
      return await calls().catch((error: unknown) => mend(error).then(calls));
    } catch (error) {
      await noteFailure(error);
      throw error;
    }
  }

  const send = oneAtATime(() =>
    reach(() =>
      sendWaiting(slug, (sent) => {
        set({ held: sent.held, hasSignal: true });
        report?.(sent);
      }),
    ),
  );

  async function fetchNews(): Promise<void> {
    keeper ??= await readKeeper();
    actAs(keeper.staff.id);
    const held = await fetchList(slug, keeper);
    set({ held, hasSignal: true, access: 'open', cannotStore: false });
  }

  // Core is asked first, since the event may have been made longer.
  const refresh = oneAtATime(() =>
    reach(fetchNews).finally(async () => {
      if (isFinished((await readKept(slug)).kept)) set({ access: 'over', held: await dropList(slug) });
    }),
  );

  function sync(): void {
    send();
    if (!document.hidden) refresh();
  }

  function start(onSent: (sent: Sent) => void): void {
    report = onSent;
    reread().then(sync, noteFailure);
    setInterval(() => (get().access === 'open' || get().held?.kept.list) && sync(), REFRESH_EVERY);
    addEventListener('online', sync);
    addEventListener('offline', () => set({ hasSignal: false }));
    document.addEventListener('visibilitychange', sync);
    otherTabs.addEventListener('message', sync);
    otherDoorTabs.addEventListener('message', ({ data }) => data === slug && void reread().catch(noteFailure));
  }

  return { ...store, slug, reach, send, start };
}
