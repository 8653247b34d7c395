// The guests as this phone knows them: core's last word, and then the scans that wait.
import type { DoorGuest, Verdict } from '#shared/contracts/door.ts';
import { verdictOn, type ReadTicket } from '#shared/rules/ticket.ts';
import type { Kept } from './kept.ts';

export type Roster = { byId: Map<string, DoorGuest>; idByTicket: Map<string | null, string> };
export type Held = { kept: Kept; roster: Roster };
export type Shown = ReadTicket | { guestId: string };
export type Judged = { verdict: Verdict; guest?: DoorGuest | undefined };

export const rosterOf = (guests: DoorGuest[]): Roster => ({
  byId: new Map(guests.map((guest) => [guest.id, guest])),
  idByTicket: new Map(guests.map(({ id, ticket }) => [ticket, id])),
});

const lastHeard = ({ kept, roster }: Held, id: string): DoorGuest | undefined =>
  kept.list?.changes[id]?.guest ?? roster.byId.get(id);

/** The entry of each guest for whom a scan waits. */
function waitingEntries(held: Held): Map<string, DoorGuest['entry']> {
  const { waiting, list } = held.kept;
  const undone = new Set(waiting.filter(({ type }) => type === 'undo').map(({ id }) => id));
  const entries = new Map<string, DoorGuest['entry']>();
  for (const scan of waiting) {
    const known = entries.get(scan.guest_id) ?? lastHeard(held, scan.guest_id)?.entry;
    const own = scan.type === 'entry' ? { id: scan.id, at: scan.at, by: list?.staff.email ?? null } : undefined;
    entries.set(scan.guest_id, [known, own].find((entry) => entry && !undone.has(entry.id)) ?? null);
  }
  return entries;
}

function readGuests(held: Held, ids: Iterable<string>): DoorGuest[] {
  const entries = waitingEntries(held);
  return [...ids].flatMap((id) => {
    const guest = lastHeard(held, id);
    if (!guest || guest.standing === 'gone') return [];
    const entry = entries.get(id);
    return entry === undefined ? guest : { ...guest, entry };
  });
}

export const everyGuest = (held: Held): DoorGuest[] =>
  readGuests(held, new Set([...held.roster.byId.keys(), ...Object.keys(held.kept.list?.changes ?? {})]));

export function countInside(held: Held): number {
  let inside = held.kept.list?.counts.inside ?? 0;
  for (const [id, entry] of waitingEntries(held))
    inside += Number(Boolean(entry)) - Number(Boolean(lastHeard(held, id)?.entry));
  return Math.max(0, inside);
}

function holderOf({ kept, roster }: Held, ticket: string): string | undefined {
  const changed = Object.values(kept.list?.changes ?? {}).find(({ guest }) => guest.ticket === ticket);
  const id = changed?.guest.id ?? roster.idByTicket.get(ticket);
  return id && lastHeard({ kept, roster }, id)?.ticket === ticket ? id : undefined;
}

export function judge(held: Held, shown: Shown): Judged {
  const { eventId } = held.kept;
  if ('ticket' in shown && (shown.eventId ?? eventId) !== eventId) return { verdict: 'other_event' };
  const id = 'guestId' in shown ? shown.guestId : holderOf(held, shown.ticket);
  const [guest] = readGuests(held, id ? [id] : []);
  return guest ? { verdict: verdictOn(guest), guest } : { verdict: 'unknown' };
}
