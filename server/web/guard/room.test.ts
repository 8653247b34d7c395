import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createRoom, type Guest, type RoomSize } from './room.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Visit = Guest & { state: string; waited?: number };

/** With `takes`, each guest leaves that long after entering. */
function setUp(size: Partial<RoomSize>, takes?: number) {
  const room = createRoom({ places: 2, clientPlaces: 1, maxWaiting: 100, maxWait: 8000, ...size }, () => Date.now());
  const entered: Visit[] = [];

  function arrive(client?: string): Visit {
    const arrivedAt = Date.now();
    function settle(refusal?: string) {
      Object.assign(visit, { state: refusal ?? 'inside', waited: Date.now() - arrivedAt });
      if (refusal) return;
      entered.push(visit);
      if (takes) setTimeout(room.leave, takes, visit);
    }
    const visit: Visit = { client, state: 'waiting', onTurn: settle };
    const refusal = room.refusalFor(client);
    if (refusal || room.join(visit) === 'inside') settle(refusal);
    return visit;
  }
  const crowd = (length: number, client?: string) => Array.from({ length }, () => arrive(client));
  return { room, entered, arrive, crowd };
}

const states = (visits: Visit[]) => visits.map(({ state }) => state);

test('lets a burst in by order of arrival, and refuses none that it can serve in time', () => {
  const { entered, crowd } = setUp({ places: 2, maxWaiting: 400 }, 40);
  const visits = crowd(400);
  vi.advanceTimersByTime(8000);
  expect(entered.map((visit) => visits.indexOf(visit))).toEqual([...visits.keys()]);
});

test('refuses at the deadline and not before, and at once when the line is full', () => {
  const { room, crowd } = setUp({ maxWaiting: 1 });
  const visits = crowd(4);
  vi.advanceTimersByTime(7999);
  expect(states(visits)).toEqual(['inside', 'inside', 'waiting', 'overloaded']);
  vi.advanceTimersByTime(1);
  expect([visits[2]?.state, room.waiting()]).toEqual(['overloaded', 0]);
});

test('gives the turn of one who left to the next', () => {
  const { room, arrive } = setUp({ places: 1 });
  const [first, gone, next] = [arrive(), arrive(), arrive()];
  room.leave(gone);
  room.leave(first);
  room.leave(first);
  vi.advanceTimersByTime(8000);
  expect([gone.state, next.state, room.inside()]).toEqual(['waiting', 'inside', 1]);
});

test('under a lasting overload refuses at the door, keeps working, and recovers', () => {
  const { entered, arrive, crowd } = setUp({ places: 1, maxWaiting: 400 }, 100);
  const visits: Visit[] = [];
  for (let time = 0; time < 60_000; time += 100) {
    visits.push(...crowd(3));
    vi.advanceTimersByTime(100);
  }
  expect(entered.length).toBeGreaterThanOrEqual(600);
  const refused = visits.filter(({ state }) => state === 'overloaded');
  expect(refused.length).toBeGreaterThan(1100);
  expect(refused.filter(({ waited }) => waited !== 0).length).toBeLessThan(refused.length / 50);

  vi.advanceTimersByTime(200);
  expect(arrive().state).toBe('waiting');
  vi.advanceTimersByTime(8000);
  expect(states(crowd(200))).not.toContain('overloaded');
});

test('remembers its pace when a batch empties the line during an overload', () => {
  const { room, entered, crowd } = setUp({ places: 10 });
  crowd(40);
  entered.slice().forEach(room.leave);
  vi.advanceTimersByTime(4000);
  expect(states(crowd(1))).toEqual(['overloaded']);
  while (room.waiting() > 0) entered.slice().forEach(room.leave);
  expect(states(crowd(50))).toContain('overloaded');
});

test('keeps one client to its share of the places and of the line', () => {
  const { room, arrive, crowd } = setUp({ places: 4, maxWaiting: 8 });
  expect(states(crowd(4, 'flood'))).toEqual(['inside', 'waiting', 'waiting', 'client_rate']);
  expect(states(['a', 'b', 'c', 'd'].map(arrive))).toEqual(['inside', 'inside', 'inside', 'waiting']);
  expect(room.waiting()).toBe(3);
});

test('lets a client that was passed over keep its position', () => {
  const { room, arrive } = setUp({});
  const [first, other, colleague, later, last] = ['office', 'a', 'office', 'b', 'c'].map(arrive);
  room.leave(other);
  room.leave(first);
  expect(states([colleague, later, last])).toEqual(['inside', 'inside', 'waiting']);
});

test('never passes its bounds, leaves no place free that someone could use, and ends empty', () => {
  const step = fc.oneof(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(30), fc.constant(null));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
      const { room, arrive } = setUp({ places: 3, clientPlaces: 2, maxWaiting: 8 });
      const present: Visit[] = [];
      for (const next of steps) {
        if (next === null) vi.advanceTimersByTime(3000);
        else if (typeof next === 'string') present.push(arrive(next));
        else present.splice(next % (present.length || 1), 1).forEach(room.leave);
        const inside = present.filter(({ state }) => state === 'inside');
        const waiting = present.filter(({ state }) => state === 'waiting');
        const held = ({ client }: Visit) => inside.filter((visit) => visit.client === client).length;
        expect([room.inside(), room.waiting()]).toEqual([inside.length, waiting.length]);
        expect(inside.length <= 3 && waiting.length <= 8 && inside.every((visit) => held(visit) <= 2)).toBe(true);
        expect(inside.length === 3 || waiting.every((visit) => held(visit) === 2)).toBe(true);
      }
      present.forEach(room.leave);
      expect([room.inside(), room.waiting(), vi.getTimerCount()]).toEqual([0, 0, 0]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
