// What a phone keeps of one door, and how core's answers change it. Only core's answer to a scan ends its wait.
import type { DoorCounts, DoorEvent, DoorGuest, DoorList, Scanned } from '#shared/contracts/door.ts';
import type { StaffMember } from '#shared/contracts/staff.ts';

export type Waiting = { id: string; guest_id: string } & ({ type: 'entry'; at: string } | { type: 'undo' });
export type Keeper = { staff: StaffMember; timeZone: string };

export type KeptList = Keeper & {
  event: DoorEvent;
  counts: DoorCounts;
  asOf: string;
  /** Names the whole list, which is stored apart so that a scan does not rewrite it. */
  wholeAsOf: string;
  /** Core's clock less the phone's, in milliseconds. */
  skew: number;
  /** Since the whole list, by guest. */
  changes: Record<string, { guest: DoorGuest; round: number }>;
};

export type Kept = {
  slug: string;
  eventId?: number | undefined;
  /** A volunteer's token, which starts a new session when theirs has ended. */
  link?: string | undefined;
  /** Oldest first. */
  waiting: Waiting[];
  /** Counts core's answers to scans, so that a list asked for before one cannot overwrite it. */
  round: number;
  list?: KeptList;
};

export const nothingKept = (slug: string): Kept => ({ slug, waiting: [], round: 0 });

/** What is left names nobody. */
export const withoutList = ({ slug, eventId, waiting, round }: Kept): Kept => ({ slug, eventId, waiting, round });

export const coreTime = ({ list }: Kept, phoneTime: number): number => phoneTime + (list?.skew ?? 0);

export const hasClosed = (kept: Kept, phoneTime: number): boolean =>
  kept.list !== undefined && coreTime(kept, phoneTime) >= Date.parse(kept.list.event.closes_at);

/** How things stood when the list was asked for. */
export type Asked = Keeper & { isWhole: boolean; round: number; phoneTime: number };

const stamped = (guests: DoorGuest[], round: number): KeptList['changes'] =>
  Object.fromEntries(guests.map((guest) => [guest.id, { guest, round }]));

export function withList(kept: Kept, { as_of: asOf, event, counts, guests }: DoorList, asked: Asked): Kept {
  const { list } = kept;
  const { isWhole, round, phoneTime, staff, timeZone } = asked;
  const base = isWhole ? undefined : list;
  // Another tab has dropped the list, or brought a later one.
  if (!isWhole && (!base || base.asOf > asOf)) return kept;
  const later = Object.entries(list?.changes ?? {}).filter(([, change]) => change.round > round);
  return {
    ...kept,
    eventId: event.id,
    list: {
      event,
      staff,
      timeZone,
      asOf,
      counts: list && kept.round > round ? list.counts : counts,
      wholeAsOf: base?.wholeAsOf ?? asOf,
      skew: Date.parse(asOf) - phoneTime,
      changes: { ...(base && { ...base.changes, ...stamped(guests, round) }), ...Object.fromEntries(later) },
    },
  };
}

const keyOf = ({ type, id }: Waiting): string => `${type} ${id}`;

export function withAnswer(kept: Kept, sent: Waiting[], { results, counts }: Scanned): Kept {
  const done = new Set(sent.map(keyOf));
  const round = kept.round + 1;
  const guests = results.flatMap(({ guest }) => guest ?? []);
  return {
    ...kept,
    round,
    waiting: kept.waiting.filter((scan) => !done.has(keyOf(scan))),
    ...(kept.list && { list: { ...kept.list, counts, changes: { ...kept.list.changes, ...stamped(guests, round) } } }),
  };
}

export const withWaiting = (kept: Kept, ...scans: Waiting[]): Kept => ({
  ...kept,
  waiting: [...kept.waiting, ...scans],
});
