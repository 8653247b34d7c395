// Steady reading and registering, for long enough to show a leak or a growing backlog.
import type { Options } from 'k6/options';
import { ALL_ARRIVE, FAST_PAGES, FAST_REGISTERING, NO_ERRORS, numberSetting } from './lib/settings.ts';
import { anyOf, listPages } from './lib/site-map.ts';
import { findEvent, openPage, visitAndRegister, type Target } from './lib/visitor.ts';

type Site = { pages: string[]; event: Target };

const steady = {
  executor: 'constant-arrival-rate',
  duration: `${numberSetting('SECONDS', 120)}s`,
  // Enough for the first seconds, in which every page is rendered for the first time.
  preAllocatedVUs: 300,
} as const;

export const options: Options = {
  scenarios: { readers: { ...steady, rate: 100, exec: 'read' }, registrants: { ...steady, rate: 20, exec: 'join' } },
  thresholds: { ...NO_ERRORS, ...ALL_ARRIVE, ...FAST_PAGES, ...FAST_REGISTERING },
};

export function setup(): Site {
  return { pages: listPages(), event: findEvent() };
}

export function read({ pages }: Site): void {
  openPage(anyOf(pages));
}

export function join({ event }: Site): void {
  visitAndRegister(event);
}
