import type { ServerResponse } from 'node:http';
import { Failure } from '#server/platform/http/failure.ts';

/** Bounds the work in hand. What a cache can answer never comes here. */
export type Admission = {
  hasRoom: () => boolean;
  /** Takes a place until the response closes, or throws a 503. */
  admit: (response: ServerResponse) => void;
  /** Counts a refusal, and gives the 503 for it. */
  refuse: () => Failure;
  inFlight: () => number;
};

export function createAdmission(limit: number, onRefusal: () => void): Admission {
  let inFlight = 0;
  const leave = (): number => inFlight--;
  // One for all: under overload, even a stack trace for each is too dear.
  const busy = new Failure('unavailable', 'The site is very busy. Please try again in a moment.');

  function refuse(): Failure {
    onRefusal();
    return busy;
  }

  return {
    refuse,
    hasRoom: () => inFlight < limit,
    inFlight: () => inFlight,
    admit(response) {
      if (inFlight >= limit) throw refuse();
      // A response that has already closed would never give its place back.
      if (response.closed) return;
      inFlight++;
      response.once('close', leave);
    },
  };
}
