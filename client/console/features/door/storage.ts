// IndexedDB is the truth, and each change is one transaction, so that two tabs act as one phone.
import { openDB, type IDBPDatabase } from 'idb';
import type { DoorGuest } from '#shared/contracts/door.ts';
import { hasClosed, nothingKept, withoutList, type Kept } from './kept.ts';
import { rosterOf, type Held } from './roster.ts';

type Stores = { doors: { key: string; value: Kept }; guests: { key: string; value: DoorGuest[] } };

/** Has a message whenever another tab changes what is kept. */
export const otherDoorTabs = new BroadcastChannel('door');

let opening: Promise<IDBPDatabase<Stores>> | undefined;
let lastRead = { name: '', roster: rosterOf([]) };

function database(): Promise<IDBPDatabase<Stores>> {
  opening ??= openDB<Stores>('door', 1, {
    upgrade(db) {
      db.createObjectStore('doors', { keyPath: 'slug' });
      db.createObjectStore('guests');
    },
    // Safari closes the connection of a tab that has slept.
    terminated: () => (opening = undefined),
  });
  return opening;
}

const nameOfList = ({ slug, list }: Kept): string => (list ? `${slug} ${list.wholeAsOf}` : '');

/** Resolves once it is stored. `whole` is the list that `edit` names, if that is a new one. */
export async function changeKept(slug: string, edit: (held: Held) => Kept, whole?: DoorGuest[]): Promise<Held> {
  const tx = (await database()).transaction(['doors', 'guests'], 'readwrite');
  const [doors, guests] = [tx.objectStore('doors'), tx.objectStore('guests')];
  async function hold(kept: Kept, given?: DoorGuest[]): Promise<Held> {
    const name = nameOfList(kept);
    if (name !== lastRead.name)
      lastRead = { name, roster: rosterOf(kept.list ? (given ?? (await guests.get(slug)) ?? []) : []) };
    return { kept, roster: lastRead.roster };
  }
  async function write(): Promise<Held> {
    const before = await hold((await doors.get(slug)) ?? nothingKept(slug));
    const kept = edit(before);
    if (kept === before.kept) return before;
    if (!kept.list) await guests.delete(slug);
    else if (whole) await guests.put(whole, slug);
    await (kept.list || kept.link || kept.waiting.length > 0 ? doors.put(kept) : doors.delete(slug));
    otherDoorTabs.postMessage(slug);
    return hold(kept, whole);
  }
  return (await Promise.all([write(), tx.done]))[0];
}

export const readKept = (slug: string): Promise<Held> => changeKept(slug, ({ kept }) => kept);

export const everyKept = async (): Promise<Kept[]> => (await database()).getAll('doors');

export const dropList = (slug: string): Promise<Held> => changeKept(slug, ({ kept }) => withoutList(kept));

export const isFinished = (kept: Kept): boolean => hasClosed(kept, Date.now()) && kept.waiting.length === 0;

export async function dropFinishedLists(but?: string): Promise<void> {
  for (const kept of await everyKept()) if (kept.slug !== but && isFinished(kept)) await dropList(kept.slug);
}
