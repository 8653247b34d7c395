// Registration opens: each arrival loads the event, checks an address and asks for one of too few seats.
import type { Options } from 'k6/options';
import { ALL_ARRIVE, FAST_PAGES, FAST_REGISTERING, NO_ERRORS, numberSetting } from './lib/settings.ts';

export { findEvent as setup, visitAndRegister as default } from './lib/visitor.ts';

const PEAK = numberSetting('RATE', 200);

export const options: Options = {
  scenarios: {
    launch: {
      executor: 'ramping-arrival-rate',
      startRate: 10,
      // Steep, so that 1,000 seats are still being given out when the peak is reached.
      stages: [
        { target: PEAK, duration: '5s' },
        { target: PEAK, duration: '25s' },
      ],
      preAllocatedVUs: 300,
    },
  },
  thresholds: {
    ...NO_ERRORS,
    ...ALL_ARRIVE,
    ...FAST_PAGES,
    ...FAST_REGISTERING,
    // Alone too, or the many quick refusals would hide slow seats.
    seated_duration: ['p(95)<250'],
    'registrations{outcome:seated}': ['count>0'],
  },
};
