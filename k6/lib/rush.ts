import type { Scenario } from 'k6/options';
import { numberSetting } from './settings.ts';

/** Arrivals that rise to `peak` a second, or to RATE. Steeply, so that seats are still being given at the peak. */
export function rush({ peak, holdFor }: { peak: number; holdFor: string }): Scenario {
  const target = numberSetting('RATE', peak);
  return {
    executor: 'ramping-arrival-rate',
    startRate: 10,
    stages: [
      { target, duration: '5s' },
      { target, duration: holdFor },
    ],
    preAllocatedVUs: 300,
  };
}
