import type { ServerResponse } from 'node:http';
import { Failure } from '#server/platform/http/failure.ts';

/** Bounds the work in hand. What a cache can answer never comes here. */
export type Admission = {
  hasRoom: () => boolean;
  /** Takes a place until the response closes, or throws a 503. */
  admit: (response: ServerResponse) => void;
  inFlight: () => number;
};

export function createAdmission(limit: number, onRefusal: () => void): Admission {
  let inFlight = 0;
  const leave = (): number => inFlight--;
  return {
    hasRoom: () => inFlight < limit,
    inFlight: () => inFlight,
    admit(response) {
      if (inFlight >= limit) {
        onRefusal();
        throw new Failure('unavailable', 'The site is very busy. Please try again in a moment.');
      }
      // A response that has already closed would never give its place back.
      if (response.closed) return;
      inFlight++;
      response.once('close', leave);
    },
  };
}
