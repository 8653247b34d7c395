import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DoorGuest, DoorList } from '#shared/contracts/door.ts';
import { verdictOn } from '#shared/rules/ticket.ts';
import { coreTime, hasClosed, nothingKept, withAnswer, withList, withoutList, withWaiting } from './kept.ts';
import { countInside, everyGuest, judge, rosterOf, type Held } from './roster.ts';

const NINE = Date.parse('2027-03-10T02:00:00Z');
const at = (seconds: number) => new Date(NINE + seconds * 1000).toISOString();
const keeper = { staff: { id: 's', email: 'door@example.com', role: 'door' as const }, timeZone: 'Asia/Jakarta' };
const event = { id: 7, slug: 'e', title: 'E', event_date: at(0), closes_at: at(3600), cancelled: false, online: false };
const guest = (id: string, more: Partial<DoorGuest> = {}): DoorGuest => ({
  id,
  ticket: `T${id}`,
  name: `Guest ${id}`,
  company: '',
  email: '',
  standing: 'confirmed',
  entry: null,
  ...more,
});
const countsOf = (guests: DoorGuest[]) => ({
  inside: guests.filter(({ entry }) => entry).length,
  confirmed: guests.length,
  free_seats: null,
  conflicts: 0,
});
const listOf = (guests: DoorGuest[], second = 0): DoorList => ({
  as_of: at(second),
  event,
  counts: countsOf(guests),
  guests,
});

function hear({ kept, roster }: Held, list: DoorList, isWhole: boolean, round = kept.round): Held {
  const asked = { ...keeper, isWhole, round, phoneTime: NINE };
  return { kept: withList(kept, list, asked), roster: isWhole ? rosterOf(list.guests) : roster };
}
const holding = (...guests: DoorGuest[]) =>
  hear({ kept: nothingKept('e'), roster: rosterOf([]) }, listOf(guests), true);

test('a ticket has each of its answers from the list alone', () => {
  const held = holding(
    guest('a'),
    guest('b', { entry: { id: 'x', at: at(0), by: null } }),
    guest('c', { standing: 'not_confirmed', ticket: null }),
    guest('d', { standing: 'cancelled' }),
  );
  const shown = [
    { ticket: 'Ta', eventId: 7 },
    { ticket: 'Tb' },
    { guestId: 'c' },
    { ticket: 'Td' },
    { ticket: 'Ta', eventId: 8 },
    { ticket: 'Tz' },
  ];
  expect(shown.map((each) => judge(held, each).verdict)).toEqual([
    'welcome',
    'already_in',
    'not_confirmed',
    'cancelled',
    'other_event',
    'unknown',
  ]);
});

test('changes add a guest, take one off, and end a ticket that was replaced; an older answer changes nothing', () => {
  const changes = [guest('c'), guest('a', { standing: 'gone' }), guest('b', { ticket: 'New' })];
  const held = hear(hear(holding(guest('a'), guest('b')), listOf(changes, 9), false), listOf([guest('a')], 5), false);
  expect(['Ta', 'Tb', 'New', 'Tc'].map((ticket) => judge(held, { ticket }).verdict)).toEqual([
    'unknown',
    'unknown',
    'welcome',
    'welcome',
  ]);
  expect(everyGuest(held).map(({ id }) => id)).toEqual(['b', 'c']);
});

test('times are by core’s clock, however wrong the phone’s is', () => {
  const phoneTime = NINE + 5 * 86_400_000;
  const kept = withList(nothingKept('e'), listOf([]), { ...keeper, isWhole: true, round: 0, phoneTime });
  expect(coreTime(kept, phoneTime + 1000)).toBe(NINE + 1000);
  expect([3_599_000, 3_600_000].map((later) => hasClosed(kept, phoneTime + later))).toEqual([false, true]);
});

test('dropping the list leaves the scans, and no name or link', () => {
  const scan = { type: 'entry' as const, id: 'x', guest_id: 'a', at: at(1) };
  const kept = withoutList({ ...withWaiting(holding(guest('a')).kept, scan), link: 'token' });
  expect(kept).toEqual({ slug: 'e', eventId: 7, round: 0, waiting: [scan] });
});

test('whatever order answers come in, and whichever are lost, the phone knows exactly whom it has let in', () => {
  const ids = ['a', 'b', 'c'];
  const step = fc.record({
    act: fc.constantFrom('scan', 'undo', 'send', 'lose the answer', 'ask for the list', 'hear the list'),
    id: fc.constantFrom(...ids),
    isWhole: fc.boolean(),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const inside = new Set<string>();
    const stored = new Map<string, { guestId: string; undone: boolean }>();
    const atCore = () =>
      ids.map((id) => {
        const first = [...stored].find(([, scan]) => scan.guestId === id && !scan.undone);
        return guest(id, { entry: first ? { id: first[0], at: at(0), by: null } : null });
      });
    let held = holding(...atCore());
    let onItsWay: [DoorList, boolean, number] | undefined;
    for (const [second, { act, id, isWhole }] of steps.entries()) {
      const { kept, roster } = held;
      const entry = judge(held, { guestId: id }).guest?.entry;
      if (act === 'scan' && !entry) {
        held = { roster, kept: withWaiting(kept, { type: 'entry', id: `s${second}`, guest_id: id, at: at(second) }) };
        inside.add(id);
      } else if (act === 'undo' && entry) {
        held = { roster, kept: withWaiting(kept, { type: 'undo', id: entry.id, guest_id: id }) };
        inside.delete(id);
      } else if (act === 'send' || act === 'lose the answer') {
        for (const scan of kept.waiting)
          if (scan.type === 'undo' || !stored.has(scan.id))
            stored.set(scan.id, { guestId: scan.guest_id, undone: scan.type === 'undo' });
        const results = kept.waiting.map((scan) => {
          const now = atCore().find((each) => each.id === scan.guest_id)!;
          return { id: scan.id, verdict: verdictOn(now), guest: now };
        });
        if (act === 'send')
          held = { roster, kept: withAnswer(kept, kept.waiting, { results, counts: countsOf(atCore()) }) };
      } else if (act === 'ask for the list') onItsWay ??= [listOf(atCore(), second), isWhole, kept.round];
      else if (act === 'hear the list' && onItsWay) [held, onItsWay] = [hear(held, ...onItsWay), undefined];
      expect(ids.filter((each) => judge(held, { ticket: `T${each}` }).verdict === 'already_in')).toEqual(
        [...inside].toSorted(),
      );
      expect(countInside(held)).toBe(inside.size);
    }
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});
