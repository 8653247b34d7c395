// As in pretix: the phone answers from its own list and stores the scan, and core has the last word.
import type { DoorGuest, Scanned } from '#shared/contracts/door.ts';
import { readTicket } from '#shared/rules/ticket.ts';
import { newId } from './device.ts';
import { PATIENCE, post, type Sent, type Step } from './exchange.ts';
import { coreTime, withAnswer, withWaiting } from './kept.ts';
import { judge, type Judged, type Shown } from './roster.ts';
import { signal, type Outcome } from './signals.ts';
import type { Station } from './station.ts';
import { changeKept } from './storage.ts';
import { createStore, type Store } from './store.ts';

/** A guest who was let in this long ago may still be called back. */
const WITHIN_REACH = 20_000;

export type Answer = {
  /** Of the scan. */
  id: string;
  outcome: Outcome;
  guest?: DoorGuest | undefined;
  /** Core could not be asked. */
  unchecked?: boolean;
  /** This phone had said welcome. */
  corrected?: boolean;
};

type Answers = { shown?: Answer | undefined; last?: Answer | undefined; corrections: Answer[] };

export type CheckIn = Store<Answers> & {
  scan: (text: string) => void;
  pick: (guestId: string) => void;
  undo: (answer: Answer) => void;
  /** Rejects with core's refusal. */
  seat: (step: Exclude<Step, 'scans'>, body: { id: string } & Record<string, unknown>) => Promise<void>;
  correct: (sent: Sent) => void;
};

/** The entry that an answer's Undo takes back: this scan's own, or the one that it ran into. */
export function entryToUndo({ id, outcome, guest, corrected }: Answer): string | undefined {
  if (outcome === 'welcome' || corrected) return id;
  return outcome === 'already_in' ? guest?.entry?.id : undefined;
}

export function createCheckIn(station: Station): CheckIn {
  const { slug } = station;
  const store = createStore<Answers>({ corrections: [] });
  const { get, set } = store;
  /** By ticket or guest, the scans that core was asked about and did not answer. It may have counted them as in. */
  const unanswered = new Map<string, string>();

  function show(answer: Answer): void {
    set({ shown: answer, last: answer });
    signal(answer.outcome);
  }

  async function askCore(step: Step, body: object, limit?: number): Promise<Judged> {
    const answer: Scanned = await station.reach(() => post(slug, step, body, limit));
    station.set({ held: await changeKept(slug, ({ kept }) => withAnswer(kept, [], answer)), hasSignal: true });
    const [result] = answer.results;
    return { verdict: result?.verdict ?? 'unknown', guest: result?.guest ?? undefined };
  }

  async function answerTo(shown: Shown): Promise<void> {
    const key = 'ticket' in shown ? shown.ticket : shown.guestId;
    const id = unanswered.get(key) ?? newId();
    let judged: Judged = { verdict: 'unknown' };
    let at = '';
    const held = await changeKept(slug, (before) => {
      const { kept } = before;
      judged = judge(before, shown);
      at = new Date(coreTime(kept, Date.now())).toISOString();
      const guest = judged.verdict === 'welcome' && judged.guest;
      return guest ? withWaiting(kept, { type: 'entry', id, guest_id: guest.id, at }) : kept;
    });
    station.set({ held });
    const { verdict, guest } = judged;
    const lost = [...unanswered].find(([, scanId]) => scanId === guest?.entry?.id);
    if (lost && verdict === 'already_in') {
      unanswered.delete(lost[0]);
      return show({ id: lost[1], outcome: 'welcome', guest });
    }
    if (verdict === 'welcome') {
      unanswered.delete(key);
      station.send();
    }
    if (verdict !== 'unknown' && verdict !== 'not_confirmed') return show({ id, outcome: verdict, guest });

    // They may have confirmed in the queue.
    const unchecked = { id, outcome: verdict, guest, unchecked: true };
    if (!station.get().hasSignal) return show(unchecked);
    show({ id, outcome: 'checking', guest });
    const who = 'ticket' in shown ? { ticket: shown.ticket } : { guest_id: shown.guestId };
    const scans = [{ type: 'entry', id, at, admitted: false, ...who }];
    unanswered.set(key, id);
    const answer = await askCore('scans', { scans }, PATIENCE.withGuestWaiting).then(
      (found): Answer => ({ id, outcome: found.verdict, guest: found.guest }),
      () => unchecked,
    );
    if (answer !== unchecked) unanswered.delete(key);
    // The next guest's answer stays, unless this one is now counted as in.
    if (get().last?.id === id || answer.outcome === 'welcome') show(answer);
  }

  function check(shown: Shown | undefined): void {
    const id = newId();
    if (shown) answerTo(shown).catch(() => show({ id, outcome: 'not_saved' }));
    else show({ id, outcome: 'unknown' });
  }

  function undo(answer: Answer): void {
    const [id, { guest }] = [entryToUndo(answer), answer];
    if (!id || !guest) return;
    changeKept(slug, ({ kept }) => withWaiting(kept, { type: 'undo', id, guest_id: guest.id })).then(
      (held) => {
        station.set({ held });
        station.send();
        set({ corrections: get().corrections.filter((each) => each.id !== id) });
        show({ id: newId(), outcome: 'undone', guest });
      },
      () => show({ id: newId(), outcome: 'not_saved' }),
    );
  }

  function correct({ held: { kept }, scans, answer }: Sent): void {
    const undone = new Set([...scans, ...kept.waiting].filter(({ type }) => type === 'undo').map(({ id }) => id));
    for (const [index, { id, verdict, guest }] of answer.results.entries()) {
      const scan = scans[index];
      if (scan?.type !== 'entry' || verdict === 'welcome' || verdict === 'undone' || undone.has(id)) continue;
      const correction = { id, outcome: verdict, guest: guest ?? undefined, corrected: true };
      const isRecent = coreTime(kept, Date.now()) - Date.parse(scan.at) < WITHIN_REACH;
      if (isRecent) show(correction);
      // Also in the list, since the next scan may take the screen before it is read.
      set({ corrections: [...get().corrections.filter((each) => each.id !== id), correction] });
    }
  }

  return {
    ...store,
    undo,
    correct,
    scan: (text) => check(readTicket(text)),
    pick: (guestId) => check({ guestId }),
    async seat(step, body) {
      const { verdict, guest } = await askCore(step, body);
      show({ id: body.id, outcome: verdict, guest });
    },
  };
}
