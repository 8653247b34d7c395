// Readers all over the site, and nobody registering.
import type { Options } from 'k6/options';
import { ALL_ARRIVE, FAST_PAGES, NO_ERRORS, numberSetting } from './lib/settings.ts';
import { anyOf, listPages } from './lib/site-map.ts';
import { openPage } from './lib/visitor.ts';

export const options: Options = {
  scenarios: {
    readers: {
      executor: 'ramping-arrival-rate',
      startRate: 10,
      stages: [
        { target: numberSetting('RATE', 500), duration: '10s' },
        { target: numberSetting('RATE', 500), duration: '20s' },
      ],
      preAllocatedVUs: 200,
    },
  },
  thresholds: { ...NO_ERRORS, ...ALL_ARRIVE, ...FAST_PAGES },
};

export function setup(): string[] {
  return listPages();
}

export default function browse(pages: string[]): void {
  openPage(anyOf(pages));
}
