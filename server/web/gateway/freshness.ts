export type Freshness = {
  /** Older than this, a copy is still served, but refreshed. */
  refreshAfter: number;
  /** Older than this, a copy is served only if core cannot give a newer one. */
  maxAge: number;
  holdsSeats: boolean;
};

// Ages run from when core was asked, and a cached page inherits them from its data, so the two caches do not add up.
// Each limit leaves a little of its promise (2 s and 5 s) for the answer to travel.
export const SEATS: Freshness = { refreshAfter: 1000, maxAge: 1800, holdsSeats: true };
export const CONTENT: Freshness = { refreshAfter: 3000, maxAge: 4500, holdsSeats: false };

/** How far ahead another web process's clock may be. */
export const CLOCK_TOLERANCE = 1000;

/** How long something made from cached data stays good, as times on the clock. */
export type Lifetime = {
  refreshAt: number;
  expiresAt: number;
  /** When its oldest seat count was read; Infinity if it shows none. */
  seatsAsOf: number;
  /** When an event in it opens, closes, begins or ends. Nobody who asks from then on is given it. */
  turnsAt?: number;
};

export function lifetimeOf(
  asOf: number,
  { refreshAfter, maxAge, holdsSeats }: Freshness,
  turnsAt = Infinity,
): Lifetime {
  return {
    refreshAt: asOf + refreshAfter,
    expiresAt: Math.min(asOf + maxAge, turnsAt),
    turnsAt,
    seatsAsOf: holdsSeats ? asOf : Number.POSITIVE_INFINITY,
  };
}

export function shortest(a: Lifetime, b: Lifetime): Lifetime {
  return {
    refreshAt: Math.min(a.refreshAt, b.refreshAt),
    expiresAt: Math.min(a.expiresAt, b.expiresAt),
    turnsAt: Math.min(a.turnsAt ?? Infinity, b.turnsAt ?? Infinity),
    seatsAsOf: Math.min(a.seatsAsOf, b.seatsAsOf),
  };
}

export function standing(lifetime: Lifetime, now: number, seatsAfter: number): 'fresh' | 'stale' | 'expired' {
  if (now >= lifetime.expiresAt || lifetime.seatsAsOf <= seatsAfter) return 'expired';
  return now >= lifetime.refreshAt ? 'stale' : 'fresh';
}

export type Demand = {
  requestId: string;
  /** Seat counts must have been read after this time. */
  seatsAfter: number;
  /** For a render in the background, which would gain nothing from a copy that is due for refreshing. */
  waitForRefresh?: boolean;
};
