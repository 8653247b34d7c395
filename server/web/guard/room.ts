/** `overloaded`: the room is too busy. `client_rate`: this client alone has too much in it. */
export type TurnedAway = 'overloaded' | 'client_rate';

export type RoomSize = {
  places: number;
  /** The most places that one client may hold. */
  clientPlaces: number;
  maxWaiting: number;
  maxWait: number;
};

export type Guest = {
  /** Undefined for one who is held to no client's share. */
  client: string | undefined;
  /** Called when a wait in line ends, unless the guest has left. */
  onTurn: (refusal: TurnedAway | undefined) => void;
};

/** Places for work, and a first-come line for them. */
export type Room = {
  /** Why this client would be refused now, if it would. */
  refusalFor: (client: string | undefined) => TurnedAway | undefined;
  /** For a guest who is not refused: gives a place if it can, and otherwise a place in line. */
  join: (guest: Guest) => 'inside' | 'waiting';
  /** Gives up the place, or the place in line. Harmless to repeat. */
  leave: (guest: Guest) => void;
  inside: () => number;
  waiting: () => number;
};

export const CLIENT_SHARE = 1 / 4;
/** The pace varies, and a refusal at the door is kinder than one at the deadline. */
const PACE_MARGIN = 2 / 3;

type Holding = { inside: number; waiting: number };

export function createRoom({ places, clientPlaces, maxWaiting, maxWait }: RoomSize, now: () => number): Room {
  const inside = new Set<Guest>();
  /** In order of arrival, each with its deadline. */
  const line = new Map<Guest, NodeJS.Timeout>();
  const holdings = new Map<string | undefined, Holding>();
  /** Kept only while the room is crowded: how many places have come free, and so how long a line can be served in time. */
  let pace: { since: number; freed: number; servable: number } | undefined;
  let refusedAt = -Infinity;

  function count({ client }: Guest, where: keyof Holding, change: 1 | -1): void {
    if (client === undefined) return;
    const holding = holdings.get(client) ?? { inside: 0, waiting: 0 };
    holding[where] += change;
    if (holding.inside + holding.waiting === 0) holdings.delete(client);
    else holdings.set(client, holding);
  }

  const isFull = (): boolean => inside.size >= places;
  const mayEnter = (client: string | undefined): boolean =>
    !isFull() && (holdings.get(client)?.inside ?? 0) < clientPlaces;

  function enter(guest: Guest): void {
    inside.add(guest);
    count(guest, 'inside', 1);
  }

  function leaveLine(guest: Guest): void {
    clearTimeout(line.get(guest));
    if (line.delete(guest)) count(guest, 'waiting', -1);
  }

  // Judged over half the deadline, so that a burst is not refused for the slowness of its first moments.
  function servableLine(): number {
    if (!pace) return maxWaiting;
    const elapsed = now() - pace.since;
    if (elapsed >= maxWait / 2) {
      pace = { since: now(), freed: 0, servable: (PACE_MARGIN * pace.freed * maxWait) / elapsed };
    }
    return Math.min(maxWaiting, pace.servable);
  }

  function refusalFor(client: string | undefined): TurnedAway | undefined {
    // Places come free in batches, and one may empty the line in the midst of an overload.
    if (line.size === 0 && now() - refusedAt >= maxWait / 2) pace = undefined;
    if (mayEnter(client)) return undefined;
    const longest = servableLine();
    const own = holdings.get(client)?.waiting ?? 0;
    if (line.size < longest && own < longest * CLIENT_SHARE) return undefined;
    refusedAt = now();
    return !isFull() || (own > 0 && own >= maxWaiting * CLIENT_SHARE) ? 'client_rate' : 'overloaded';
  }

  function expire(guest: Guest): void {
    leaveLine(guest);
    guest.onTurn(isFull() ? 'overloaded' : 'client_rate');
  }

  function join(guest: Guest): 'inside' | 'waiting' {
    const entering = mayEnter(guest.client);
    if (entering) enter(guest);
    else {
      line.set(guest, setTimeout(expire, maxWait, guest));
      count(guest, 'waiting', 1);
    }
    if (isFull() && line.size > 0) pace ??= { since: now(), freed: 0, servable: maxWaiting };
    return entering ? 'inside' : 'waiting';
  }

  function leave(guest: Guest): void {
    if (!inside.delete(guest)) return leaveLine(guest);
    count(guest, 'inside', -1);
    if (pace) pace.freed++;
    // Whoever is passed over for their client's share keeps their position.
    for (const next of line.keys()) {
      if (!mayEnter(next.client)) continue;
      leaveLine(next);
      enter(next);
      return next.onTurn(undefined);
    }
    if (line.size > 0) pace = undefined;
  }

  return { refusalFor, join, leave, inside: () => inside.size, waiting: () => line.size };
}
