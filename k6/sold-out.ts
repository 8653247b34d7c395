// The event is full and the crowd keeps coming.
import type { Options } from 'k6/options';
import { ALL_ARRIVE, FAST_PAGES, FAST_REGISTERING, NO_ERRORS, numberSetting } from './lib/settings.ts';

export { findEvent as setup, visitAndRegister as default } from './lib/visitor.ts';

const PEAK = numberSetting('RATE', 200);

export const options: Options = {
  scenarios: {
    crowd: {
      executor: 'ramping-arrival-rate',
      startRate: 10,
      stages: [
        { target: PEAK, duration: '5s' },
        { target: PEAK, duration: '15s' },
      ],
      preAllocatedVUs: 300,
    },
  },
  thresholds: {
    ...NO_ERRORS,
    ...ALL_ARRIVE,
    ...FAST_PAGES,
    ...FAST_REGISTERING,
    'registrations{outcome:seated}': ['count==0'],
  },
};
